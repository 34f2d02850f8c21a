/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-view.h"

/* Without positions the program cannot tell what has been spotted, and the models on the table are
 * there for all to see. */
static gboolean
is_hidden (const PlState *state, const PlStandState *stand)
{
  if (state->mode == PL_MODE_RESULT_ONLY || !pl_stand_is_in_play (stand))
    return FALSE;

  return state->mode == PL_MODE_MAP ? !stand->spotted : !pl_stand_is_present (stand);
}

static void
copy_stand (PlView *self, const PlState *state, int side, int index)
{
  const PlStandState *stand = &state->stands[index];

  self->state->stands[index] = stand->side != side && is_hidden (state, stand)
                                   ? (PlStandState){ .id = stand->id,
                                                     .unit = stand->unit,
                                                     .side = stand->side,
                                                     .status = PL_STATUS_UNSEEN }
                                   : *stand;
}

static void
copy_token (PlView *self, const PlState *state, int side, int index)
{
  const PlToken *token = &state->tokens[index];

  self->state->tokens[index] =
      token->is_secret && token->side != side ? pl_token_disguise (token) : *token;
}

PlView
pl_view_make (const PlSetting *setting, PlState *state, int side)
{
  PlView view = { setting,
                  side == PL_REFEREE ? g_atomic_rc_box_acquire (state) : pl_state_copy (state) };

  for (int i = 0; side != PL_REFEREE && i < state->n_stands; i++)
    if (state->stands[i].side != side && is_hidden (state, &state->stands[i]))
      copy_stand (&view, state, side, i);
  for (int i = 0; side != PL_REFEREE && i < state->n_tokens; i++)
    copy_token (&view, state, side, i);

  return view;
}

void
pl_view_follow (PlView *self, const PlState *state, int side, const PlEvent *event)
{
  const PlStandState *stand = event->stand != PL_NONE ? &state->stands[event->stand] : NULL;

  if (side == PL_REFEREE)
    {
      g_assert (self->state == state);
    }
  else if (event->kind == PL_EVENT_MODE)
    {
      pl_view_clear (self);
      *self = pl_view_make (self->setting, (PlState *) state, side);
    }
  else if (event->kind == PL_EVENT_TOKEN)
    {
      copy_token (self, state, side, event->token.index);
      self->state->n_tokens = state->n_tokens;
    }
  else if (stand == NULL)
    {
      pl_event_apply (event, self->state);
    }
  else if (event->kind == PL_EVENT_MOVED)
    {
      for (int i = 0; i < state->n_stands; i++)
        if (i == event->stand || state->stands[i].carrier == stand->id)
          copy_stand (self, state, side, i);
    }
  else if (event->kind != PL_EVENT_MARKER)
    {
      copy_stand (self, state, side, event->stand);
    }
  else if (!pl_stand_is_unseen (&self->state->stands[event->stand]))
    {
      self->state->stands[event->stand].markers[event->marker.marker] =
          stand->markers[event->marker.marker];
    }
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

  /* Blind shelling must not count the stands that it falls on. */
  if (event->kind == PL_EVENT_ATTACKED && is_hidden (state, &state->stands[event->attacked.target]))
    return PL_AUDIENCE_OF (state->stands[event->attacked.target].side);

  /* Losses are public, and so is being fired at, even from hiding. */
  if (event->stand == PL_NONE || event->kind == PL_EVENT_SPOTTED || event->kind == PL_EVENT_STATUS
      || event->kind == PL_EVENT_ATTACKED || !is_hidden (state, &state->stands[event->stand]))
    return PL_AUDIENCE_ALL;

  return PL_AUDIENCE_OF (state->stands[event->stand].side);
}
