/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-spotting.h"

#include "survey/pl-sight.h"

static gboolean
can_see (const PlView *view, const PlStandState *a, const PlStandState *b)
{
  PlLookout from;
  PlLookout to;

  if (a->side == b->side || !pl_stand_is_in_play (a) || !pl_stand_is_in_play (b))
    return FALSE;

  from = pl_lookout_of (view, a);
  to = pl_lookout_of (view, b);
  return pl_sight_is_clear (view->setting, &from, &to, NULL);
}

static gboolean
is_in_sight (const PlView *view, int stand)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (can_see (view, pl_view_stand (view, i), pl_view_stand (view, stand)))
      return TRUE;

  return FALSE;
}

static void
set_spotted (PlRun *run, int stand, gboolean spotted)
{
  if (pl_view_stand (pl_run_view (run), stand)->spotted != spotted)
    pl_run_emit (run, (PlEvent){ PL_EVENT_SPOTTED, stand, .spotted = spotted });
}

void
pl_spotting_look (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    if (!pl_view_stand (view, i)->spotted && is_in_sight (view, i))
      set_spotted (run, i, TRUE);
}

void
pl_spotting_look_around (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *mover = pl_view_stand (view, stand);

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *other = pl_view_stand (view, i);

      if (!(other->spotted && mover->spotted) && can_see (view, mover, other))
        {
          set_spotted (run, i, TRUE);
          set_spotted (run, stand, TRUE);
        }
    }
}

void
pl_spotting_refresh (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    if (pl_stand_is_in_play (pl_view_stand (view, i)))
      set_spotted (run, i, is_in_sight (view, i));
}
