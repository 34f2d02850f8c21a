/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-event.h"

static const PlTerm kinds[] = {
  [PL_EVENT_PHASE] = { "phase" },     [PL_EVENT_MOVED] = { "moved" },
  [PL_EVENT_MARKER] = { "marker" },   [PL_EVENT_STATUS] = { "status" },
  [PL_EVENT_QUALITY] = { "quality" }, [PL_EVENT_SPOTTED] = { "spotted" },
  [PL_EVENT_POSTED] = { "posted" },   [PL_EVENT_TOKEN] = { "token" },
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
         && kind != PL_EVENT_ENDED && kind != PL_EVENT_NOTE && kind != PL_EVENT_OVERRULED
         && kind != PL_EVENT_TOKEN && kind != PL_EVENT_ROLLED;
}

static void
move (PlState *state, const PlStandState *mover, PlPoint to, PlAngle facing)
{
  for (int i = 0; i < state->n_stands; i++)
    if (&state->stands[i] == mover || state->stands[i].carrier == mover->id)
      {
        state->stands[i].at = to;
        state->stands[i].facing = facing;
      }
}

static void
set_token (PlState *state, int index, const PlToken *token)
{
  state->tokens[index] = *token;
  state->n_tokens = MAX (state->n_tokens, index + 1);
  while (state->n_tokens > 0 && state->tokens[state->n_tokens - 1].kind == PL_TOKEN_NONE)
    state->n_tokens--;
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
      move (state, &state->stands[self->stand], self->moved.to, self->moved.facing);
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
    case PL_EVENT_POSTED:
      state->stands[self->stand].post = self->posted.post;
      state->stands[self->stand].carrier = self->posted.carrier;
      break;
    case PL_EVENT_TOKEN:
      set_token (state, self->token.index, &self->token.is);
      break;
    case PL_EVENT_OBJECTIVE:
      state->holders[self->objective.index] = self->objective.holder;
      state->exits[self->objective.index] = self->objective.exits;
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
