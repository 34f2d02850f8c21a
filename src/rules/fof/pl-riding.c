/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-riding.h"

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-chain.h"
#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

static int
count_free_seats (const PlView *view, int vehicle)
{
  PlTeam crew = pl_team_of (view, vehicle);
  int n_free = pl_fof_profile (view, vehicle)->seats + crew.n_members;

  for (int i = 0; i < view->state->n_stands; i++)
    n_free -= pl_stand_is_carried (pl_view_stand (view, i))
              && pl_view_stand (view, i)->carrier == pl_view_stand (view, vehicle)->id;

  return n_free;
}

static gboolean
has_moved (const PlView *view, int vehicle)
{
  const int *markers = pl_view_stand (view, vehicle)->markers;

  return markers[PL_FOF_MARKER_MOVED] != 0 || markers[PL_FOF_MARKER_DODGED] != 0;
}

/* Those that have not moved, and have room for all of @team, within its move. */
static void
list_carriers (const PlView *view, const PlTeam *team, PlField *field)
{
  PlLength reach = pl_footwork_speed (view, team, pl_activation_best_pace (view, team));

  for (PlTeam other = { .lead = PL_NONE };
       pl_team_is_on_foot (view, team) && pl_team_next (view, &other);)
    if (other.side == team->side && pl_team_is_vehicle (&other) && !has_moved (view, other.vehicle)
        && count_free_seats (view, other.vehicle) >= team->n_members
        && (!pl_view_is_on_map (view) || pl_standpoint_range (view, team, &other) <= reach))
      pl_field_add_option (field, other.vehicle);
}

PlRefusal
pl_riding_check_mount (const PlView *view, const PlTeam *team)
{
  PlField carriers = { 0 };

  list_carriers (view, team, &carriers);

  return carriers.n_options > 0 ? pl_activation_check_move (view, team)
                                : pl_forbid (PL_FOF_REFUSAL_NO_CARRIER, team->lead);
}

void
pl_riding_forecast_mount (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlTeam team = pl_team_of (view, order->actors[0]);

  list_carriers (view, &team, &forecast->fields[PL_FOF_FIELD_CARRIER]);
  pl_field_settle (&forecast->fields[PL_FOF_FIELD_CARRIER], order->facts[PL_FOF_FIELD_CARRIER]);
}

static void
board (PlRun *run, int stand, int vehicle)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *carrier = pl_view_stand (view, vehicle);
  PlTeam team = pl_team_of (view, stand);

  if (!pl_stand_is_on_table (carrier))
    return;

  pl_run_note_pair (run, team.lead, PL_FOF_NOTE_MOUNTS, vehicle);
  pl_run_mark (run, vehicle, PL_FOF_MARKER_LOADING, TRUE);
  pl_team_mark (run, &team, PL_FOF_MARKER_DONE, TRUE);

  for (int i = 0; i < team.n_members; i++)
    {
      pl_run_place (run, team.members[i], carrier->at, carrier->facing);
      pl_run_post (run, team.members[i], PL_POST_CARRIED, carrier->id);
    }
}

void
pl_riding_mount (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  const PlView *view = pl_run_view (run);
  PlField carriers = { 0 };
  PlTeam vehicle;
  PlChain chain;

  list_carriers (view, team, &carriers);
  vehicle = pl_team_of (view, pl_field_settle (&carriers, order->facts[PL_FOF_FIELD_CARRIER]));
  pl_activation_begin (run, team);
  pl_activation_set_off (run, team,
                         pl_view_is_on_map (view)
                                 && pl_standpoint_range (view, team, &vehicle)
                                        > pl_footwork_speed (view, team, PL_PACE_TACTICAL)
                             ? PL_PACE_RAPID
                             : PL_PACE_TACTICAL);

  if (pl_chain_open (&chain, run, &(PlAction){ team->lead, NULL, PL_FOF_DUTY_MOVE, PL_NONE }))
    board (run, team->lead, vehicle.lead);

  pl_chain_close (&chain);
}

PlRefusal
pl_riding_check_dismount (const PlView *view, const PlTeam *team)
{
  int carrier = pl_fof_carrier (view, team->lead);

  if (carrier == PL_NONE)
    return pl_forbid (PL_FOF_REFUSAL_NOT_CARRIED, team->lead);

  if (has_moved (view, carrier))
    return pl_refuse (PL_FOF_REFUSAL_CARRIER_MOVED, carrier);

  return pl_activation_check (view, team);
}

/* Behind the vehicle. */
static void
get_out (PlRun *run, const PlTeam *team, int vehicle)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *carrier = pl_view_stand (view, vehicle);
  PlTeam on_foot = *team;

  on_foot.vehicle = PL_NONE;
  on_foot.lead = team->members[0];
  on_foot.home = pl_fof_home (view, on_foot.lead);

  for (int i = 0; i < team->n_members; i++)
    pl_run_post (run, team->members[i], PL_POST_TABLE, 0);

  pl_footwork_place (
      run, &on_foot,
      pl_map_clamp (
          &view->setting->scenario->map,
          pl_point_offset (carrier->at, carrier->facing + PL_FULL_CIRCLE / 2, 3 * PL_INCH / 2)),
      carrier->facing);
  pl_team_mark (run, &on_foot, PL_FOF_MARKER_DISMOUNTED, TRUE);
  pl_team_mark (run, &on_foot, PL_FOF_MARKER_COVER, PL_FOF_COVER_OPEN);
}

void
pl_riding_dismount (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  int vehicle = pl_fof_carrier (pl_run_view (run), team->lead);

  pl_activation_begin (run, team);
  pl_run_note_pair (run, team->lead, PL_FOF_NOTE_DISMOUNTS, vehicle);
  pl_run_mark (run, vehicle, PL_FOF_MARKER_LOADING, TRUE);
  get_out (run, team, vehicle);
}

void
pl_riding_abandon (PlRun *run, int vehicle)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_stand_is_carried (pl_view_stand (view, i)) && pl_fof_carrier (view, i) == vehicle)
      {
        PlTeam team = pl_team_of (view, i);

        if (pl_view_stand (view, vehicle)->status == PL_STATUS_WITHDRAWN)
          {
            pl_team_remove (run, &team, PL_STATUS_WITHDRAWN);
            continue;
          }

        get_out (run, &team, vehicle);
        team = pl_team_of (view, i);
        pl_team_mark (run, &team, PL_FOF_MARKER_DONE, TRUE);
      }
}

PlRefusal
pl_riding_check_smoke (const PlView *view, const PlTeam *team)
{
  if (!pl_fof_profile (view, team->lead)->has_smoke)
    return pl_forbid (PL_FOF_REFUSAL_NO_SMOKE, team->lead);

  return pl_refuse (pl_team_has (view, team, PL_FOF_MARKER_SMOKE_USED) ? PL_FOF_REFUSAL_NO_SMOKE
                                                                       : PL_REFUSAL_NONE,
                    team->lead);
}

void
pl_riding_discharge_smoke (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  pl_team_mark (run, team, PL_FOF_MARKER_SMOKE, TRUE);
  pl_team_mark (run, team, PL_FOF_MARKER_SMOKE_USED, TRUE);
  pl_run_note (run, team->lead, PL_FOF_NOTE_DISCHARGES, 0);
}
