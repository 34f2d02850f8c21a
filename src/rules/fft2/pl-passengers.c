/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-passengers.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-contact.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-spotting.h"
#include "survey/pl-ground.h"

#define NUDGE (PL_INCH / 20)

gboolean
pl_passengers_find_footing (const PlView *view, int rider, PlPoint *spot)
{
  static const int degrees[] = { 180, 90, 270, 135, 225, 0, 45, 315 };
  const PlStandState *carrier = pl_view_stand (view, pl_fft2_host (view, rider));
  PlStandState placed = *pl_view_stand (view, rider);
  PlTraveller traveller = pl_allowance_traveller (view, &placed);

  *spot = carrier->at;
  for (gsize i = 0; i < G_N_ELEMENTS (degrees); i++)
    {
      PlAngle bearing = (carrier->facing + degrees[i] * PL_DEGREE) % PL_FULL_CIRCLE;

      placed.at = carrier->at;
      for (PlLength out = PL_INCH / 2; pl_stands_are_within (view, &placed, carrier, 0);
           out += NUDGE)
        placed.at = pl_point_offset (carrier->at, bearing, out);

      if (pl_map_contains (&view->setting->scenario->map, placed.at)
          && !pl_contact_is_occupied (view, &placed, NULL)
          && pl_route_price (view->setting, &traveller,
                             pl_point_between (carrier->at, placed.at, 0.5), placed.at)
                 != PL_NONE)
        {
          *spot = placed.at;
          return TRUE;
        }
    }

  return FALSE;
}

static void
set_down (PlRun *run, int rider)
{
  const PlView *view = pl_run_view (run);
  PlPoint spot = pl_view_stand (view, rider)->at;

  if (pl_view_is_on_map (view))
    pl_passengers_find_footing (view, rider, &spot);

  pl_run_post (run, rider, PL_POST_TABLE, 0);
  pl_run_place (run, rider, spot, pl_view_stand (view, rider)->facing);
}

void
pl_passengers_dismount (PlRun *run, int rider)
{
  const PlView *view = pl_run_view (run);
  gboolean is_towed = pl_stand_type_is_towed (pl_view_type (view, pl_view_stand (view, rider)));

  pl_run_note_pair (run, rider, is_towed ? PL_FFT2_NOTE_UNLIMBERED : PL_FFT2_NOTE_DISMOUNTED,
                    pl_fft2_host (view, rider));
  set_down (run, rider);
  pl_run_mark (run, rider, PL_FFT2_MARKER_UNLIMBERED, is_towed);
  pl_allowance_mark_moved (run, rider, FALSE);
  pl_spotting_look_around (run, rider);
}

/* What became of the carrier, or PL_STATUS_IN_PLAY if @rider has none or nothing did. */
static PlStatus
carrier_fate (const PlView *view, int rider)
{
  return pl_stand_is_carried (pl_view_stand (view, rider))
             ? pl_view_stand (view, pl_fft2_host (view, rider))->status
             : PL_STATUS_IN_PLAY;
}

static void
settle (PlRun *run, int rider, gboolean rolls)
{
  const PlView *view = pl_run_view (run);
  PlStatus fate = carrier_fate (view, rider);

  if (fate == PL_STATUS_DESTROYED)
    {
      PlRoll check =
          pl_quality_check (view, PL_FFT2_ROLL_PASSENGER_CHECK, rider, PL_FFT2_REASON_ONE_DIE, 0);

      if (!rolls || pl_run_roll (run, &check) > 0)
        {
          set_down (run, rider);
          pl_allowance_lose (run, rider, PL_MAX_LENGTH);
          pl_run_report (run, rider, PL_FFT2_RESULT_BAILS_OUT);
          pl_spotting_look_around (run, rider);
          return;
        }
    }

  if (fate == PL_STATUS_IN_PLAY || !pl_stand_is_in_play (pl_view_stand (view, rider)))
    return;

  if (fate != PL_STATUS_WITHDRAWN)
    pl_run_report (run, rider, PL_FFT2_RESULT_LOST_ABOARD);
  pl_run_set_status (run, rider, fate);
}

void
pl_passengers_settle (PlRun *run)
{
  for (int i = 0; i < pl_run_view (run)->state->n_stands; i++)
    settle (run, i, TRUE);
}

void
pl_passengers_waive (PlRun *run)
{
  for (int i = 0; i < pl_run_view (run)->state->n_stands; i++)
    settle (run, i, FALSE);
}

void
pl_passengers_list_duties (const PlView *view, GArray *duties)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_stand_is_carried (pl_view_stand (view, i))
        && (carrier_fate (view, i) != PL_STATUS_IN_PLAY
            || pl_fft2_is_doomed (pl_view_stand (view, pl_fft2_host (view, i)))))
      pl_duties_add (duties, PL_FFT2_DUTY_PASSENGER_CHECK, i);
}
