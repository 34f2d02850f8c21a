/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-event.h"

static const PlTerm kinds[] = {
  [PL_EVENT_PHASE] = { "phase" },     [PL_EVENT_MOVED] = { "moved" },
  [PL_EVENT_MARKER] = { "marker" },   [PL_EVENT_STATUS] = { "status" },
  [PL_EVENT_QUALITY] = { "quality" }, [PL_EVENT_SPOTTED] = { "spotted" },
  [PL_EVENT_OBJECTIVE] = { "held" },  [PL_EVENT_MODE] = { "mode" },
  [PL_EVENT_ENDED] = { "ended" },     [PL_EVENT_ATTACKED] = { "attacked" },
  [PL_EVENT_ROLLED] = { "rolled" },   [PL_EVENT_RESULT] = { "result" },
  [PL_EVENT_NOTE] = { "note" },       [PL_EVENT_OVERRULED] = { "overruled" },
};

const PlVocabulary pl_event_kinds = PL_VOCABULARY (kinds);

gboolean
pl_event_kind_needs_stand (PlEventKind kind)
{
  return kind != PL_EVENT_PHASE && kind != PL_EVENT_OBJECTIVE && kind != PL_EVENT_MODE
         && kind != PL_EVENT_ENDED && kind != PL_EVENT_NOTE && kind != PL_EVENT_OVERRULED;
}

void
pl_event_apply (const PlEvent *self, PlState *state)
{
  g_assert (!pl_event_kind_needs_stand (self->kind)
            || (self->stand >= 0 && self->stand < state->n_stands));

  switch (self->kind)
    {
    case PL_EVENT_PHASE:
      state->now = self->phase;
      break;
    case PL_EVENT_MOVED:
      state->stands[self->stand].at = self->moved.to;
      state->stands[self->stand].facing = self->moved.facing;
      break;
    case PL_EVENT_MARKER:
      state->stands[self->stand].markers[self->marker.marker] = self->marker.value;
      break;
    case PL_EVENT_STATUS:
      state->stands[self->stand].status = self->status;
      break;
    case PL_EVENT_QUALITY:
      state->stands[self->stand].quality = self->quality;
      break;
    case PL_EVENT_SPOTTED:
      state->stands[self->stand].spotted = self->spotted;
      break;
    case PL_EVENT_OBJECTIVE:
      state->holders[self->objective.index] = self->objective.holder;
      break;
    case PL_EVENT_MODE:
      state->mode = self->mode;
      break;
    case PL_EVENT_ENDED:
      state->outcome = self->ended;
      break;
    case PL_EVENT_ATTACKED:
    case PL_EVENT_ROLLED:
    case PL_EVENT_RESULT:
    case PL_EVENT_NOTE:
    case PL_EVENT_OVERRULED:
      break;
    }
}
