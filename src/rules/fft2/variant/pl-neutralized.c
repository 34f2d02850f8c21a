/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/variant/pl-neutralized.h"

#include "survey/pl-base.h"

gboolean
pl_neutralized_applies (const PlView *view, int stand)
{
  return pl_fft2_has (pl_view_stand (view, stand), PL_FFT2_MARKER_NEUTRALIZED)
         || pl_fft2_has (pl_view_stand (view, pl_fft2_host (view, stand)),
                         PL_FFT2_MARKER_NEUTRALIZED);
}

void
pl_neutralized_mark (PlRun *run, int stand)
{
  pl_run_report (run, stand, PL_FFT2_RESULT_NEUTRALIZED);
  pl_run_mark (run, stand, PL_FFT2_MARKER_NEUTRALIZED, TRUE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_OVERWATCH, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_HOLD_FIRE, FALSE);
}

void
pl_neutralized_recover (PlRun *run, int stand)
{
  const PlStandState *state = pl_view_stand (pl_run_view (run), stand);

  if (pl_stand_is_in_play (state) && pl_fft2_has (state, PL_FFT2_MARKER_NEUTRALIZED))
    pl_run_note (run, stand, PL_FFT2_NOTE_RALLIED, 0);
  pl_run_mark (run, stand, PL_FFT2_MARKER_NEUTRALIZED, FALSE);
}

void
pl_neutralized_lapse (PlRun *run, int stand)
{
  if (!pl_fft2_has (pl_view_stand (pl_run_view (run), stand), PL_FFT2_MARKER_UNDER_FIRE))
    pl_neutralized_recover (run, stand);
}

/* From @point to the nearest enemy of @side, or PL_NONE. */
static PlLength
measure_to_enemy (const PlView *view, int side, PlPoint point)
{
  PlLength least = PL_NONE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *enemy = pl_view_stand (view, i);

      if (enemy->side != side && pl_stand_is_on_table (enemy) && enemy->spotted
          && (least == PL_NONE || pl_point_distance (point, enemy->at) < least))
        least = pl_point_distance (point, enemy->at);
    }

  return least;
}

gboolean
pl_neutralized_is_advancing (const PlView *view, const PlStandState *stand, PlPoint to)
{
  const PlScenario *scenario = view->setting->scenario;
  PlEdge edge = scenario->forces[stand->side].edge;
  PlLength range;

  if (!pl_fft2_has (stand, PL_FFT2_MARKER_NEUTRALIZED))
    return FALSE;

  range = measure_to_enemy (view, stand->side, stand->at);
  if (range != PL_NONE)
    return measure_to_enemy (view, stand->side, to) + PL_TOUCHING < range;

  return pl_map_edge_distance (&scenario->map, edge, to)
         > pl_map_edge_distance (&scenario->map, edge, stand->at) + PL_TOUCHING;
}
