/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-footwork.h"

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-standpoint.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"
#include "survey/pl-ground.h"

#define PITCH (9 * PL_INCH / 10)
#define RINGS 4
#define BEARINGS 16

PlLength
pl_footwork_speed (const PlView *view, const PlTeam *team, PlPace pace)
{
  if (!pl_team_is_vehicle (team))
    return pl_fof_inches (view, pace == PL_PACE_RAPID ? PL_VALUE_RAPID : PL_VALUE_TACTICAL);

  return pl_fof_inches (view,
                        pace == PL_PACE_RAPID ? PL_VALUE_VEHICLE_RAPID : PL_VALUE_VEHICLE_TACTICAL)
         / (pl_team_has (view, team, PL_FOF_MARKER_SLOWED) ? 2 : 1);
}

PlTraveller
pl_footwork_traveller (const PlView *view, const PlTeam *team)
{
  return (PlTraveller){ pl_view_type (view, pl_view_stand (view, team->lead))->mobility,
                        pl_footwork_speed (view, team, PL_PACE_TACTICAL), .slowness = 1 };
}

gboolean
pl_footwork_is_passable (const PlView *view, const PlTeam *team, PlPoint point)
{
  PlMobility mobility = pl_view_type (view, pl_view_stand (view, team->lead))->mobility;

  return pl_map_contains (&view->setting->scenario->map, point)
         && (pl_ground_at (view->setting, point)->cost[mobility] != PL_COST_IMPASSABLE
             || pl_ground_route_at (view->setting, point) != NULL);
}

static gboolean
is_taken (
    const PlView *view, const PlTeam *team, PlPoint point, const PlPoint *places, int n_places)
{
  for (int i = 0; i < n_places; i++)
    if (pl_point_equal (places[i], point))
      return TRUE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *other = pl_view_stand (view, i);

      if (pl_stand_is_on_table (other) && pl_point_distance (other->at, point) < PITCH - PL_TOUCHING
          && (pl_view_type (view, other)->kind == PL_KIND_VEHICLE
              || pl_fof_home (view, i) != team->home))
        return TRUE;
    }

  return FALSE;
}

/* The nearest free place to @centre. One on the same ground counts as an inch and a half nearer, so
 * that a team that enters a building stays inside it. */
static PlPoint
find_place (
    const PlView *view, const PlTeam *team, PlPoint centre, const PlPoint *places, int n_places)
{
  const PlTerrain *ground = pl_ground_at (view->setting, centre);
  PlLength least = PL_MAX_LENGTH;
  PlPoint best = centre;

  for (int row = -RINGS; row <= RINGS; row++)
    for (int column = -RINGS; column <= RINGS; column++)
      {
        PlPoint point = { centre.x + column * PITCH, centre.y + row * PITCH };
        PlLength gap = pl_point_distance (centre, point);

        if (gap < least && pl_ground_at (view->setting, point) != ground)
          gap += 3 * PL_INCH / 2;

        if (gap < least && pl_footwork_is_passable (view, team, point)
            && !is_taken (view, team, point, places, n_places))
          {
            least = gap;
            best = point;
          }
      }

  return best;
}

/* Fills in one move for each model, and returns how many. */
static int
list_moves (const PlView *view, const PlTeam *team, PlPoint centre, PlAngle facing, PlEvent *moves)
{
  PlPoint places[PL_MAX_TEAM];

  if (pl_team_is_vehicle (team))
    {
      moves[0] = (PlEvent){ PL_EVENT_MOVED, team->vehicle, .moved = { centre, facing } };
      return 1;
    }

  for (int i = 0; i < team->n_members; i++)
    {
      places[i] = find_place (view, team, centre, places, i);
      moves[i] = (PlEvent){ PL_EVENT_MOVED, team->members[i], .moved = { places[i], facing } };
    }

  return team->n_members;
}

void
pl_footwork_place (PlRun *run, const PlTeam *team, PlPoint centre, PlAngle facing)
{
  PlEvent moves[PL_MAX_TEAM];
  int n_moves = pl_view_is_on_map (pl_run_view (run))
                    ? list_moves (pl_run_view (run), team, centre, facing, moves)
                    : 0;

  for (int i = 0; i < n_moves; i++)
    pl_run_emit (run, moves[i]);
}

PlView
pl_footwork_imagine (const PlView *view, const PlTeam *team, const PlStep *step)
{
  PlView then = { view->setting, pl_state_copy (view->state) };
  PlEvent moves[PL_MAX_TEAM];
  int n_moves = list_moves (view, team, step->at, step->heading, moves);

  for (int i = 0; i < n_moves; i++)
    pl_event_apply (&moves[i], then.state);

  return then;
}

void
pl_footwork_close_with (PlRun *run, const PlTeam *team, const PlTeam *other)
{
  const PlView *view = pl_run_view (run);
  PlPoint to = pl_view_stand (view, other->lead)->at;

  pl_footwork_place (
      run, team,
      pl_map_clamp (&view->setting->scenario->map,
                    pl_point_offset (
                        to, pl_point_bearing (to, pl_view_stand (view, team->lead)->at), PL_INCH)),
      pl_view_stand (view, team->lead)->facing);
}

static PlLength
measure_to_enemy (const PlView *view, int side, PlPoint point)
{
  PlLength least = PL_MAX_LENGTH;

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_view_stand (view, i)->side != side && pl_stand_is_on_table (pl_view_stand (view, i)))
      least = MIN (least, pl_point_distance (point, pl_view_stand (view, i)->at));

  return least;
}

/* Higher is better. Cover comes first, and then a short way to it or a long way from the enemy. */
static PlLength
rate_refuge (const PlView *view, const PlTeam *team, PlFlight flight, PlPoint point)
{
  PlPoint from = pl_view_stand (view, team->lead)->at;
  PlLength gain =
      measure_to_enemy (view, team->side, point) - measure_to_enemy (view, team->side, from);
  gboolean is_cover =
      !pl_team_is_vehicle (team)
      && pl_standpoint_terrain_cover (pl_ground_at (view->setting, point)) >= PL_FOF_COVER_LIGHT;

  if (flight == PL_FLIGHT_PULL_BACK)
    return gain + (is_cover && gain > 0 ? 3 * PL_INCH : 0);

  return (is_cover ? PL_MAX_LENGTH : 0) + gain / 2 - pl_point_distance (from, point);
}

static PlPoint
find_refuge (const PlView *view, const PlTeam *team, PlFlight flight)
{
  PlTraveller traveller = pl_footwork_traveller (view, team);
  PlPoint from = pl_view_stand (view, team->lead)->at;
  PlLength most = rate_refuge (view, team, flight, from);
  PlPoint best = from;

  for (PlLength distance = PL_INCH; distance <= traveller.allowance; distance += PL_INCH)
    for (int i = 0; i < BEARINGS; i++)
      {
        PlPoint point = pl_point_offset (from, i * PL_FULL_CIRCLE / BEARINGS, distance);
        PlLength rating = rate_refuge (view, team, flight, point);
        PlLength price;

        if (rating <= most || !pl_footwork_is_passable (view, team, point)
            || is_taken (view, team, point, NULL, 0))
          continue;

        price = pl_route_price (view->setting, &traveller, from, point);

        if (price != PL_NONE && price <= traveller.allowance + PL_TOUCHING)
          {
            most = rating;
            best = point;
          }
      }

  return best;
}

void
pl_footwork_flee (PlRun *run, const PlTeam *team, PlFlight flight)
{
  const PlView *view = pl_run_view (run);
  PlStandState lead = *pl_view_stand (view, team->lead);
  PlPoint refuge;

  if (!pl_team_is_fit (view, team) || pl_team_is_carried (view, team)
      || pl_team_has (view, team, PL_FOF_MARKER_IMMOBILE)
      || pl_team_has (view, team, PL_FOF_MARKER_LOADING))
    return;

  if (!pl_view_is_on_map (view))
    {
      if (!pl_team_is_vehicle (team))
        pl_team_mark (run, team, PL_FOF_MARKER_COVER,
                      MAX ((int) pl_standpoint_cover (view, team, NULL), PL_FOF_COVER_LIGHT));
      return;
    }

  refuge = find_refuge (view, team, flight);

  if (pl_point_equal (refuge, lead.at))
    return;

  pl_footwork_place (run, team, refuge, lead.facing);
  pl_team_mark (run, team, PL_FOF_MARKER_SHIFTED, TRUE);
  pl_team_mark (run, team, PL_FOF_MARKER_FROM_X, lead.at.x);
  pl_team_mark (run, team, PL_FOF_MARKER_FROM_Y, lead.at.y);
}
