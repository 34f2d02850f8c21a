/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-view.h"

/* Without positions the program cannot tell what is hidden: the models are there for all to see. */
static gboolean
is_hidden (const PlState *state, const PlStandState *stand)
{
  return state->mode == PL_MODE_MAP && pl_stand_is_in_play (stand) && !stand->spotted;
}

PlView
pl_view_make (const PlSetting *setting, PlState *state, int side)
{
  PlView view = { setting,
                  side == PL_REFEREE ? g_atomic_rc_box_acquire (state) : pl_state_copy (state) };

  for (int i = 0; side != PL_REFEREE && i < state->n_stands; i++)
    {
      const PlStandState *stand = &state->stands[i];

      if (stand->side != side && is_hidden (state, stand))
        view.state->stands[i] = (PlStandState){
          .id = stand->id, .unit = stand->unit, .side = stand->side, .status = PL_STATUS_UNSEEN
        };
    }

  for (int i = 0; side != PL_REFEREE && i < PL_MAX_TOKENS; i++)
    if (state->tokens[i].is_secret && state->tokens[i].side != side)
      view.state->tokens[i] = pl_token_disguise (&state->tokens[i]);

  return view;
}

void
pl_view_clear (PlView *self)
{
  g_clear_pointer (&self->state, pl_state_unref);
}

PlAudience
pl_event_audience (const PlEvent *event, const PlState *state)
{
  if (event->kind == PL_EVENT_TOKEN && event->token.is.is_secret)
    return PL_AUDIENCE_OF (event->token.is.side);

  /* Losses are public, and so is being fired at, even from hiding. */
  if (event->stand == PL_NONE || event->kind == PL_EVENT_SPOTTED || event->kind == PL_EVENT_STATUS
      || event->kind == PL_EVENT_ATTACKED || !is_hidden (state, &state->stands[event->stand]))
    return PL_AUDIENCE_ALL;

  return PL_AUDIENCE_OF (state->stands[event->stand].side);
}
