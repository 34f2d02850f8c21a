/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-intelligence.h"

static void
note (PlIntelligence *self, int index)
{
  const PlStandState *stand = pl_view_stand (&self->view, index);

  if (!pl_stand_is_unseen (stand))
    self->sightings[index] = (PlLastSeen){ self->view.state->now.turn, *stand };
}

PlIntelligence *
pl_intelligence_gather (const PlBattle *battle, int side, guint n_records, guint n_events)
{
  g_autoptr (PlState) state = pl_state_copy (battle->opening);
  PlIntelligence *self = g_malloc0 (sizeof *self + state->n_stands * sizeof (PlLastSeen));

  self->view = pl_view_make (&battle->setting, state, side);

  for (guint i = 0; i < n_records + (n_events > 0); i++)
    {
      const PlRecord *record = pl_battle_record (battle, i);

      for (guint j = 0; j < (i < n_records ? record->events->len : n_events); j++)
        {
          const PlEvent *event = pl_record_event (record, j);

          if (event->stand != PL_NONE && event->kind != PL_EVENT_MARKER)
            note (self, event->stand);

          pl_event_apply (event, state);
          pl_view_follow (&self->view, state, side, event);
        }
    }

  for (int i = 0; i < state->n_stands; i++)
    note (self, i);

  return self;
}

void
pl_intelligence_free (PlIntelligence *self)
{
  pl_view_clear (&self->view);
  g_free (self);
}

gboolean
pl_intelligence_has_lost (const PlIntelligence *self, int stand)
{
  return pl_stand_is_unseen (pl_view_stand (&self->view, stand)) && self->sightings[stand].turn > 0
         && pl_stand_is_on_table (&self->sightings[stand].stand);
}
