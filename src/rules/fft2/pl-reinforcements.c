/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-reinforcements.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-contact.h"
#include "survey/pl-ground.h"

#define ENTRY_DEPTH (6 * PL_INCH)

static const PlPlacement *
find_placement (const PlView *view, int stand)
{
  const PlStandState *state = pl_view_stand (view, stand);

  return pl_scenario_find_placement (view->setting->scenario, state->side, state->id);
}

/* Returns NULL unless @stand comes on at @moment. A passenger comes when its carrier does. */
static const PlPlacement *
find_arrival (const PlView *view, int stand, PlMoment moment)
{
  const PlStandState *state = pl_view_stand (view, stand);
  int carrier = pl_state_find (view->state, state->carrier);
  const PlPlacement *placement;

  if (moment.phase != PL_FFT2_PHASE_COMMAND || state->side != moment.side
      || !pl_stand_is_in_play (state) || state->post != PL_POST_RESERVE)
    return NULL;

  placement = find_placement (view, carrier != PL_NONE ? carrier : stand);

  return placement != NULL && placement->arrives <= moment.turn ? placement : NULL;
}

gboolean
pl_reinforcements_are_due (const PlView *view, PlMoment moment)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (find_arrival (view, i, moment) != NULL)
      return TRUE;

  return FALSE;
}

static void
bring_on (PlRun *run, int stand, const PlPlacement *placement)
{
  const PlView *view = pl_run_view (run);
  PlId carrier = pl_view_stand (view, stand)->carrier;

  if (placement->off_board)
    pl_run_post (run, stand, PL_POST_OFF_BOARD, 0);
  else
    pl_run_post (run, stand,
                 pl_state_find (view->state, carrier) != PL_NONE ? PL_POST_CARRIED : PL_POST_TABLE,
                 carrier);

  pl_run_mark (run, stand, PL_FFT2_MARKER_ARRIVED, TRUE);
  pl_run_note (run, stand, PL_FFT2_NOTE_ARRIVED, 0);
}

/* A unit that is not certain to come rolls once each turn. */
void
pl_reinforcements_arrive (PlRun *run, PlMoment moment)
{
  const PlView *view = pl_run_view (run);
  g_autofree gboolean *comes = g_new0 (gboolean, view->state->n_stands + 1);
  PlId rolled_for = 0;
  gboolean has_passed = FALSE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *stand = pl_view_stand (view, i);
      const PlPlacement *placement = find_arrival (view, i, moment);

      if (placement == NULL || placement->stand != stand->id)
        continue;

      if (placement->needs > 0 && stand->unit != rolled_for)
        {
          PlRoll roll =
              pl_fft2_single_roll (PL_FFT2_ROLL_ARRIVAL, stand->side, i,
                                   pl_working_start (PL_FFT2_REASON_SCENARIO, placement->needs));

          rolled_for = stand->unit;
          has_passed = pl_run_roll (run, &roll) > 0;
        }

      comes[i] = placement->needs == 0 || has_passed;
    }

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlPlacement *placement = find_arrival (view, i, moment);
      int leader = placement != NULL ? pl_state_find (view->state, placement->stand) : PL_NONE;

      if (leader != PL_NONE
          && (comes[leader] || pl_view_stand (view, leader)->post != PL_POST_RESERVE
              || (leader != i && !pl_stand_is_in_play (pl_view_stand (view, leader)))))
        bring_on (run, i, placement);
    }
}

static gboolean
is_setting_up (const PlView *view, int stand)
{
  const PlPlacement *placement = find_placement (view, stand);

  return placement != NULL && placement->is_free && placement->arrives == 0;
}

void
pl_reinforcements_set_up (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    if (pl_stand_is_on_table (pl_view_stand (view, i)) && is_setting_up (view, i))
      pl_run_mark (run, i, PL_FFT2_MARKER_ARRIVED, TRUE);
}

static gboolean
is_in_zone (const PlView *view, int stand, PlPoint point)
{
  const PlScenario *scenario = view->setting->scenario;
  const PlPlacement *placement = find_placement (view, stand);
  int side = pl_view_stand (view, stand)->side;
  PlEdge edge = pl_force_entry_edge (&scenario->forces[side],
                                     placement != NULL ? placement->approach : PL_APPROACH_OWN);

  if (is_setting_up (view, stand))
    return pl_scenario_is_in_zone (scenario, side, point);

  return pl_map_edge_distance (&scenario->map, edge, point) <= ENTRY_DEPTH;
}

PlShading *
pl_reinforcements_zone (const PlView *view, int stand)
{
  const PlScenario *scenario = view->setting->scenario;
  PlShading *zone = pl_shading_new ((PlPoint){ PL_INCH / 2, PL_INCH / 2 }, PL_INCH,
                                    scenario->map.width / PL_INCH, scenario->map.height / PL_INCH);

  for (int i = 0; i < zone->columns * zone->rows; i++)
    zone->is_in[i] = is_in_zone (view, stand, pl_shading_point (zone, i));

  return zone;
}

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
  if (!is_in_zone (view, stand, moved.at))
    return pl_refuse (is_setting_up (view, stand) ? PL_FFT2_REFUSAL_OUT_OF_ZONE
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

      if (!is_setting_up (view, i))
        pl_duties_add (duties, PL_FFT2_DUTY_ARRIVAL, i);
      else if (!is_told)
        pl_duties_add (duties, PL_FFT2_DUTY_SET_UP, PL_NONE);

      is_told |= is_setting_up (view, i);
      i = pl_state_unit_end (view->state, i) - 1;
    }
}
