/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-stations.h"

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-standpoint.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-arrivals.h"
#include "rules/pl-run.h"
#include "survey/pl-pathfinder.h"

PlRefusal
pl_stations_check_team (const PlView *view, const PlTeam *team)
{
  gboolean is_free = pl_team_has (view, team, PL_FOF_MARKER_ARRIVED)
                     || pl_team_has (view, team, PL_FOF_MARKER_SHIFTED);

  return is_free && !pl_team_is_carried (view, team)
             ? PL_ALLOWED
             : pl_forbid (PL_FOF_REFUSAL_NOT_PLACEABLE, team->lead);
}

static PlPoint
find_origin (const PlView *view, const PlTeam *team)
{
  return pl_map_clamp (&view->setting->scenario->map,
                       (PlPoint){ pl_team_marker (view, team, PL_FOF_MARKER_FROM_X),
                                  pl_team_marker (view, team, PL_FOF_MARKER_FROM_Y) });
}

PlRefusal
pl_stations_check (const PlView *view, const PlOrder *order)
{
  PlTeam team = pl_team_of (view, order->actors[0]);
  PlRefusal refusal = pl_stations_check_team (view, &team);
  gboolean is_near = pl_team_has (view, &team, PL_FOF_MARKER_ARRIVED)
                         ? pl_arrivals_is_in_zone (view, team.lead, order->to)
                         : pl_point_distance (find_origin (view, &team), order->to)
                               <= pl_footwork_speed (view, &team, PL_PACE_TACTICAL);

  if (refusal.reason != PL_REFUSAL_NONE)
    return refusal;

  if (!pl_map_contains (&view->setting->scenario->map, order->to))
    return pl_forbid (PL_FOF_REFUSAL_OFF_TABLE, team.lead);

  return pl_refuse (is_near && pl_footwork_is_passable (view, &team, order->to)
                        ? PL_REFUSAL_NONE
                        : PL_FOF_REFUSAL_OUT_OF_ZONE,
                    team.lead);
}

void
pl_stations_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlTrack *track = &forecast->tracks[forecast->n_tracks++];
  PlPath *path =
      pl_stations_check (view, order).reason == PL_REFUSAL_NONE ? &track->legal : &track->beyond;

  track->stand = order->actors[0];
  forecast->reach = pl_view_stand (view, track->stand)->at;
  pl_path_add (path, forecast->reach);
  pl_path_add (path, order->to);
}

PlShading *
pl_stations_reach (const PlView *view, const PlTeam *team)
{
  PlTraveller traveller = pl_footwork_traveller (view, team);

  if (pl_team_has (view, team, PL_FOF_MARKER_ARRIVED))
    return pl_arrivals_zone (view, team->lead);

  return pl_pathfinder_reach (view->setting, &traveller, find_origin (view, team),
                              traveller.allowance);
}

void
pl_stations_run (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  pl_footwork_place (run, team, order->to, pl_view_stand (pl_run_view (run), team->lead)->facing);
  pl_run_note (run, team->lead, PL_FOF_NOTE_PLACED, 0);
}

/* The other teams of his squad that the squad leader in @team could go to. */
static void
list_hosts (const PlView *view, const PlTeam *team, PlLength reach, PlField *field)
{
  int leader = pl_team_find (view, team, PL_TRADE_SQUAD_LEADER);

  for (PlTeam other = { .lead = PL_NONE }; leader != PL_NONE && pl_team_next (view, &other);)
    if (other.side == team->side && other.home != team->home && other.n_standing > 0
        && other.n_members < PL_MAX_TEAM && !pl_team_is_vehicle (&other)
        && pl_view_stand (view, other.lead)->formation == pl_view_stand (view, leader)->formation
        && pl_view_stand (view, other.lead)->carrier == pl_view_stand (view, leader)->carrier
        && pl_team_find (view, &other, PL_TRADE_SQUAD_LEADER) == PL_NONE
        && (!pl_view_is_on_map (view) || pl_standpoint_range (view, team, &other) <= reach))
      pl_field_add_option (field, other.lead);
}

PlRefusal
pl_stations_check_join (const PlView *view, const PlTeam *team)
{
  PlField hosts = { 0 };

  list_hosts (view, team, pl_fof_inches (view, PL_VALUE_TACTICAL), &hosts);

  if (hosts.n_options == 0)
    return pl_forbid (PL_FOF_REFUSAL_NO_TEAM, team->lead);
  if (pl_team_has (view, team, PL_FOF_MARKER_PINNED))
    return pl_refuse (PL_FOF_REFUSAL_PINNED, team->lead);

  return pl_refuse (pl_activation_has_acted (view, team)
                            || pl_team_has (view, team, PL_FOF_MARKER_DONE)
                        ? PL_FOF_REFUSAL_ACTIVATED
                        : PL_REFUSAL_NONE,
                    team->lead);
}

void
pl_stations_forecast_join (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlTeam team = pl_team_of (view, order->actors[0]);

  list_hosts (view, &team, pl_fof_inches (view, PL_VALUE_TACTICAL),
              &forecast->fields[PL_FOF_FIELD_TEAM]);
  pl_field_settle (&forecast->fields[PL_FOF_FIELD_TEAM], order->facts[PL_FOF_FIELD_TEAM]);
}

/* He takes on the markers of his new team, but keeps his wounds and his weapon. */
static void
join (PlRun *run, int leader, int host)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *sample = pl_view_stand (view, host);
  PlTeam team = pl_team_of (view, host);

  for (int marker = 0; marker <= PL_FOF_MARKER_FROM_Y; marker++)
    if (marker != PL_FOF_MARKER_LIGHT_WOUND && marker != PL_FOF_MARKER_USED)
      pl_run_mark (run, leader, marker,
                   marker == PL_FOF_MARKER_JOINED ? team.home + 1 : sample->markers[marker]);

  pl_run_note_pair (run, leader, PL_FOF_NOTE_JOINS, host);
  team = pl_team_of (view, host);

  if (pl_team_is_on_foot (view, &team))
    pl_footwork_place (run, &team, sample->at, sample->facing);
}

void
pl_stations_join (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  const PlView *view = pl_run_view (run);
  PlField hosts = { 0 };

  list_hosts (view, team, pl_fof_inches (view, PL_VALUE_TACTICAL), &hosts);
  join (run, pl_team_find (view, team, PL_TRADE_SQUAD_LEADER),
        pl_field_settle (&hosts, order->facts[PL_FOF_FIELD_TEAM]));
}

void
pl_stations_post_leaders (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_stand_is_present (pl_view_stand (view, i))
        && pl_view_stand (view, i)->markers[PL_FOF_MARKER_JOINED] == 0
        && pl_state_unit_end (view->state, i) == pl_state_unit_start (view->state, i) + 1)
      {
        PlTeam team = pl_team_of (view, i);
        PlField hosts = { 0 };
        gboolean is_new =
            view->state->now.turn == 1 || pl_team_has (view, &team, PL_FOF_MARKER_ARRIVED);

        list_hosts (view, &team, PL_MAX_LENGTH, &hosts);

        if (is_new && hosts.n_options > 0)
          join (run, i, hosts.options[0]);
      }
}
