/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-manoeuvre.h"

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-casualties.h"
#include "rules/fof/pl-chain.h"
#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-score.h"
#include "rules/pl-victory.h"
#include "survey/pl-pathfinder.h"

typedef struct
{
  GArray *steps;
  int n_legal;
  int n_taken;
  PlLength allowance;
  PlPace pace;
} Way;

static void
way_clear (Way *self)
{
  g_array_unref (self->steps);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Way, way_clear)

static const PlStep *
step_at (const Way *self, int index)
{
  return &g_array_index (self->steps, PlStep, index);
}

static Way
plan_way (const PlView *view, const PlTeam *team, const PlOrder *order)
{
  PlTraveller traveller = pl_footwork_traveller (view, team);
  Way self = { .allowance = pl_footwork_speed (view, team, pl_activation_best_pace (view, team)) };
  PlPath path = { 0 };

  pl_path_add (&path, pl_view_stand (view, team->lead)->at);

  for (int i = 0; i <= order->n_waypoints; i++)
    pl_pathfinder_extend (view->setting, &traveller, &path,
                          pl_map_clamp (&view->setting->scenario->map,
                                        i < order->n_waypoints ? order->waypoints[i] : order->to),
                          self.allowance);

  self.steps = pl_route_walk (view->setting, &traveller, &path);

  while (self.n_legal < (int) self.steps->len && step_at (&self, self.n_legal)->bar == PL_BAR_NONE
         && step_at (&self, self.n_legal)->cost <= self.allowance)
    self.n_legal++;

  self.n_taken = order->is_partial ? self.n_legal : (int) self.steps->len;
  self.pace = self.n_taken > 0 && step_at (&self, self.n_taken - 1)->cost > traveller.allowance
                  ? PL_PACE_RAPID
                  : PL_PACE_TACTICAL;

  return self;
}

PlRefusal
pl_manoeuvre_check (const PlView *view, const PlOrder *order)
{
  PlTeam team = pl_team_of (view, order->actors[0]);
  PlRefusal refusal = pl_activation_check_move (view, &team);
  g_auto (Way) way = plan_way (view, &team, order);

  if (!pl_map_contains (&view->setting->scenario->map, order->to))
    return pl_forbid (PL_FOF_REFUSAL_OFF_TABLE, team.lead);

  if (refusal.reason != PL_REFUSAL_NONE || way.n_legal == (int) way.steps->len
      || (order->is_partial && way.n_legal > 0))
    return refusal;

  return pl_refuse (step_at (&way, way.n_legal)->bar != PL_BAR_NONE ? PL_FOF_REFUSAL_IMPASSABLE
                                                                    : PL_FOF_REFUSAL_TOO_FAR,
                    team.lead);
}

void
pl_manoeuvre_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlTeam team = pl_team_of (view, order->actors[0]);
  g_auto (Way) way = plan_way (view, &team, order);
  PlTrack *track = &forecast->tracks[forecast->n_tracks++];

  track->stand = team.lead;
  forecast->reach = way.n_legal > 0 ? step_at (&way, way.n_legal - 1)->at
                                    : pl_view_stand (view, order->actors[0])->at;
  pl_path_add (&track->legal, pl_view_stand (view, team.lead)->at);
  pl_path_add (&track->beyond, forecast->reach);

  for (int i = 0; i < (int) way.steps->len; i++)
    if (step_at (&way, i)->ends_leg || i == way.n_legal - 1)
      pl_path_add (i < way.n_legal ? &track->legal : &track->beyond, step_at (&way, i)->at);

  forecast->cost = way.n_taken > 0 ? step_at (&way, way.n_taken - 1)->cost : 0;
  forecast->allowance =
      way.pace == PL_PACE_RAPID ? way.allowance : pl_footwork_speed (view, &team, PL_PACE_TACTICAL);
  pl_field_add_option (&forecast->fields[PL_FOF_FIELD_PACE], PL_FOF_FACT_STILL + (int) way.pace);
  pl_field_settle (&forecast->fields[PL_FOF_FIELD_PACE], PL_NONE);
}

PlShading *
pl_manoeuvre_reach (const PlView *view, const PlTeam *team)
{
  PlTraveller traveller = pl_footwork_traveller (view, team);

  return pl_pathfinder_reach (view->setting, &traveller, pl_view_stand (view, team->lead)->at,
                              traveller.allowance);
}

void
pl_manoeuvre_move (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  const PlView *view = pl_run_view (run);
  g_auto (Way) way = plan_way (view, team, order);
  PlChain chain;

  pl_activation_begin (run, team);
  pl_activation_set_off (run, team, way.pace);

  if (pl_chain_open (&chain, run,
                     &(PlAction){ team->lead, NULL, PL_FOF_DUTY_MOVE, PL_NONE,
                                  (const PlStep *) (gpointer) way.steps->data, way.n_taken }))
    {
      PlTeam arrived = pl_team_of (view, team->lead);

      pl_casualties_capture_nearby (run, &arrived);
    }

  pl_chain_close (&chain);
  pl_activation_review (run, team->lead, FALSE);
}

/* A move on the table. */
typedef struct
{
  PlPace pace;
  PlFofCover crossing, position;
} Account;

static Account
read_account (const PlView *view, const PlOrder *order, const PlTeam *team, PlField *fields)
{
  PlField *pace = &fields[PL_FOF_FIELD_PACE];
  Account self = { PL_PACE_STILL };

  if (order->kind == PL_FOF_ORDER_MOVED)
    {
      pl_field_add_options (pace, PL_FOF_FACT_TACTICAL,
                            PL_FOF_FACT_STILL + (int) pl_activation_best_pace (view, team));
      self.pace =
          (PlPace) (pl_field_settle (pace, order->facts[PL_FOF_FIELD_PACE]) - PL_FOF_FACT_STILL);
      self.crossing =
          pl_standpoint_ask_cover (&fields[PL_FOF_FIELD_CROSSING],
                                   order->facts[PL_FOF_FIELD_CROSSING], team, PL_FOF_COVER_OPEN);
    }

  self.position =
      pl_standpoint_ask_cover (&fields[PL_FOF_FIELD_POSITION], order->facts[PL_FOF_FIELD_POSITION],
                               team, pl_standpoint_cover (view, team, NULL));

  return self;
}

void
pl_manoeuvre_forecast_account (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlTeam team = pl_team_of (view, order->actors[0]);

  read_account (view, order, &team, forecast->fields);
}

void
pl_manoeuvre_take_account (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  PlField fields[PL_MAX_FIELDS] = { 0 };
  Account account = read_account (pl_run_view (run), order, team, fields);
  PlChain chain;

  if (account.pace == PL_PACE_STILL)
    {
      pl_team_mark (run, team, PL_FOF_MARKER_COVER, (int) account.position);
      return;
    }

  pl_activation_begin (run, team);
  pl_activation_set_off (run, team, account.pace);
  pl_team_mark (run, team, PL_FOF_MARKER_COVER, (int) account.crossing);

  if (pl_chain_open (&chain, run, &(PlAction){ team->lead, NULL, PL_FOF_DUTY_MOVE, PL_NONE }))
    pl_team_mark (run, team, PL_FOF_MARKER_COVER, (int) account.position);

  pl_chain_close (&chain);
  pl_activation_review (run, team->lead, FALSE);
}

static PlRefusal
check_leaving (const PlView *view, const PlTeam *team, PlEdge edge)
{
  PlLength gap = pl_map_edge_distance (&view->setting->scenario->map, edge,
                                       pl_view_stand (view, team->lead)->at);
  PlRefusal refusal = pl_activation_check_move (view, team);

  if (refusal.reason == PL_REFUSAL_NONE && pl_view_is_on_map (view)
      && gap > pl_footwork_speed (view, team, pl_activation_best_pace (view, team)))
    return pl_refuse (PL_FOF_REFUSAL_FAR_FROM_EDGE, team->lead);

  return refusal;
}

PlRefusal
pl_manoeuvre_check_withdrawal (const PlView *view, const PlTeam *team)
{
  return check_leaving (view, team, view->setting->scenario->forces[team->side].edge);
}

static PlEdge
find_exit_edge (const PlView *view, const PlTeam *team)
{
  return pl_scenario_objective (view->setting->scenario,
                                pl_score_find_exit (view, pl_view_stand (view, team->lead)))
      ->edge;
}

PlRefusal
pl_manoeuvre_check_exit (const PlView *view, const PlTeam *team)
{
  if (pl_score_find_exit (view, pl_view_stand (view, team->lead)) == PL_NONE)
    return pl_forbid (PL_REFUSAL_NOT_ON_OFFER, PL_NONE);

  return check_leaving (view, team, find_exit_edge (view, team));
}

static void
take_off_table (PlRun *run, const PlTeam *team, PlEdge edge)
{
  const PlView *view = pl_run_view (run);
  int n_before = pl_state_count (view->state, team->side, PL_STATUS_WITHDRAWN);
  g_auto (PlView) before = { view->setting, pl_state_copy (view->state) };

  pl_run_note (run, team->lead, PL_FOF_NOTE_WITHDRAWS, 0);
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_stand_is_present (pl_view_stand (view, i)))
      {
        PlTeam own = pl_team_of (&before, i);

        if (!pl_team_equal (&before, &own, team) && pl_fof_carrier (view, i) != team->lead)
          continue;
        if (pl_casualties_is_down (pl_view_stand (view, i)))
          pl_casualties_treat (run, i, pl_team_find (&before, &own, PL_TRADE_MEDIC) != PL_NONE);
        if (pl_stand_is_in_play (pl_view_stand (view, i)))
          pl_run_set_status (run, i, PL_STATUS_WITHDRAWN);
      }
  pl_victory_count_exits (run, team->side, edge,
                          pl_state_count (view->state, team->side, PL_STATUS_WITHDRAWN) - n_before);
}

/* The enemy reacts to it where it starts from. */
void
pl_manoeuvre_leave (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  const PlView *view = pl_run_view (run);
  const PlScenario *scenario = view->setting->scenario;
  PlEdge edge = scenario->forces[team->side].edge;
  gboolean is_far;
  PlChain chain;

  if (order->kind == PL_FOF_ORDER_EXIT)
    edge = pl_view_is_on_map (view) ? find_exit_edge (view, team)
                                    : pl_victory_ask_exit (run, team->lead);
  is_far = pl_view_is_on_map (view)
           && pl_map_edge_distance (&scenario->map, edge, pl_view_stand (view, team->lead)->at)
                  > pl_footwork_speed (view, team, PL_PACE_TACTICAL);

  pl_activation_begin (run, team);
  pl_activation_set_off (run, team, is_far ? PL_PACE_RAPID : PL_PACE_TACTICAL);
  if (pl_chain_open (&chain, run, &(PlAction){ team->lead, NULL, PL_FOF_DUTY_MOVE, PL_NONE }))
    {
      PlTeam leaving = pl_team_of (view, team->lead);

      take_off_table (run, &leaving, edge);
    }
  pl_chain_close (&chain);
}
