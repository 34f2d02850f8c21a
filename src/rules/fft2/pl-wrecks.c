/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-wrecks.h"

#include "rules/fft2/pl-allowance.h"
#include "survey/pl-memo.h"

gboolean
pl_wreck_blocks_road (const PlView *view, const PlStandState *stand)
{
  return stand->status == PL_STATUS_DESTROYED && stand->post == PL_POST_TABLE
         && pl_view_type (view, stand)->kind == PL_KIND_VEHICLE
         && !pl_fft2_has (stand, PL_FFT2_MARKER_CLEARED) && pl_memo_is_on_route (view, stand);
}

static gboolean
is_too_heavy (const PlView *view, int wreck, int pusher)
{
  return (pl_view_traits (view, wreck) & PL_TRAIT_MBT)
         && !(pl_view_traits (view, pusher) & PL_TRAIT_MBT);
}

/* One that @stand can shift, if there is a choice. */
static int
find_wreck (const PlView *view, int stand)
{
  const PlStandState *pusher = pl_view_stand (view, stand);
  int found = PL_NONE;

  for (int i = 0; pl_view_type (view, pusher)->kind == PL_KIND_VEHICLE && i < view->state->n_stands;
       i++)
    if (pl_wreck_blocks_road (view, pl_view_stand (view, i))
        && pl_stands_are_within (view, pusher, pl_view_stand (view, i), PL_WRECK_RADIUS)
        && (found == PL_NONE || is_too_heavy (view, found, stand)))
      found = i;

  return found;
}

PlRefusal
pl_wreck_check_push (const PlView *view, int stand)
{
  int wreck = find_wreck (view, stand);

  if (wreck == PL_NONE)
    return pl_forbid (PL_FFT2_REFUSAL_NO_WRECK, stand);
  if (is_too_heavy (view, wreck, stand))
    return pl_refuse (PL_FFT2_REFUSAL_TOO_LIGHT, stand);

  return pl_allowance_check_half (view, stand);
}

void
pl_wreck_push (PlRun *run, const PlOrder *order, int stand)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *pusher = pl_view_stand (view, stand);
  int wreck = find_wreck (view, stand);
  const PlStandState *hulk = pl_view_stand (view, wreck);
  PlAngle aside = (pl_point_bearing (pusher->at, hulk->at) + PL_FULL_CIRCLE / 4) % PL_FULL_CIRCLE;

  pl_allowance_spend (run, stand, pl_allowance_full (view, pusher) / 2);
  pl_run_mark (run, wreck, PL_FFT2_MARKER_CLEARED, TRUE);
  pl_run_place (run, wreck, pl_point_offset (hulk->at, aside, PL_INCH), hulk->facing);
  pl_run_note_pair (run, stand, PL_FFT2_NOTE_PUSHED, wreck);
}
