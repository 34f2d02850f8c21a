/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-reinforcements.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-contact.h"
#include "rules/pl-arrivals.h"
#include "survey/pl-ground.h"

gboolean
pl_reinforcements_can_deploy (const PlView *view, int stand)
{
  return pl_stand_is_on_table (pl_view_stand (view, stand))
         && pl_fft2_has (pl_view_stand (view, stand), PL_FFT2_MARKER_ARRIVED);
}

/* Where the order puts @stand. The first that can deploy goes to its point, and the rest keep
 * their places relative to that one. */
static PlStandState
deployed (const PlView *view, const PlOrder *order, int stand)
{
  PlStandState moved = *pl_view_stand (view, stand);
  int i = 0;

  while (!pl_reinforcements_can_deploy (view, order->actors[i]))
    i++;

  moved.at.x += order->to.x - pl_view_stand (view, order->actors[i])->at.x;
  moved.at.y += order->to.y - pl_view_stand (view, order->actors[i])->at.y;

  return moved;
}

static PlRefusal
check_place (const PlView *view, const PlOrder *order, int stand)
{
  const PlScenario *scenario = view->setting->scenario;
  PlStandState moved = deployed (view, order, stand);
  PlTraveller traveller = pl_allowance_traveller (view, &moved);

  if (!pl_map_contains (&scenario->map, moved.at))
    return pl_forbid (PL_FFT2_REFUSAL_OFF_TABLE, stand);
  if (!pl_arrivals_is_in_zone (view, stand, moved.at))
    return pl_refuse (pl_arrivals_is_setting_up (view, stand) ? PL_FFT2_REFUSAL_OUT_OF_ZONE
                                                              : PL_FFT2_REFUSAL_OFF_EDGE,
                      stand);
  if (pl_ground_at (view->setting, moved.at)->cost[traveller.mobility] == PL_COST_IMPASSABLE
      && pl_ground_route_at (view->setting, moved.at) == NULL)
    return pl_refuse (PL_FFT2_REFUSAL_IMPASSABLE, stand);

  return pl_refuse (pl_contact_is_occupied (view, &moved, order) ? PL_FFT2_REFUSAL_OCCUPIED
                                                                 : PL_REFUSAL_NONE,
                    stand);
}

PlRefusal
pl_reinforcements_check (const PlView *view, const PlOrder *order)
{
  PlRefusal worst = PL_ALLOWED;
  int n_deploying = 0;

  for (int i = 0; i < order->n_actors; i++)
    if (pl_reinforcements_can_deploy (view, order->actors[i]))
      {
        PlRefusal refusal = check_place (view, order, order->actors[i]);

        if (worst.reason == PL_REFUSAL_NONE || refusal.firm)
          worst = refusal;
        n_deploying++;
      }

  return n_deploying > 0 ? worst : pl_forbid (PL_FFT2_REFUSAL_NOT_ARRIVING, order->actors[0]);
}

void
pl_reinforcements_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  forecast->reach = pl_view_stand (view, order->actors[0])->at;
  for (int i = 0; i < order->n_actors && forecast->n_tracks < PL_MAX_TRACKS; i++)
    if (pl_reinforcements_can_deploy (view, order->actors[i]))
      {
        PlTrack *track = &forecast->tracks[forecast->n_tracks++];
        PlPath *path = check_place (view, order, order->actors[i]).reason == PL_REFUSAL_NONE
                           ? &track->legal
                           : &track->beyond;

        track->stand = order->actors[i];
        pl_path_add (path, pl_view_stand (view, track->stand)->at);
        pl_path_add (path, deployed (view, order, track->stand).at);
        forecast->n_actors++;
      }
}

void
pl_reinforcements_deploy (PlRun *run, const PlOrder *order)
{
  g_auto (PlView) before = pl_run_side_view (run, order->side);

  for (int i = 0; i < order->n_actors; i++)
    if (pl_reinforcements_can_deploy (&before, order->actors[i]))
      {
        PlStandState moved = deployed (&before, order, order->actors[i]);

        pl_run_place (run, order->actors[i], moved.at, moved.facing);
        pl_run_note (run, order->actors[i], PL_FFT2_NOTE_DEPLOYED, 0);
      }
}

void
pl_reinforcements_list_duties (const PlView *view, GArray *duties)
{
  gboolean is_told = FALSE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      if (!pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_ARRIVED))
        continue;

      if (!pl_arrivals_is_setting_up (view, i))
        pl_duties_add (duties, PL_FFT2_DUTY_ARRIVAL, i);
      else if (!is_told)
        pl_duties_add (duties, PL_FFT2_DUTY_SET_UP, PL_NONE);

      is_told |= pl_arrivals_is_setting_up (view, i);
      i = pl_state_unit_end (view->state, i) - 1;
    }
}
