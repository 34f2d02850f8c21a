/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pl-score.h"

int
pl_score_losses (const PlRuleSet *rules, const PlScenario *scenario, const PlState *state, int side)
{
  const PlForce *force = &scenario->forces[side];
  int enemy = pl_enemy_of (side);
  int n_kills = pl_state_count (state, enemy, PL_STATUS_DESTROYED)
                + pl_state_count (state, enemy, PL_STATUS_WOUNDED);
  int n_removed = rules->scores_removed ? pl_state_count (state, enemy, PL_STATUS_REMOVED) : 0;

  return force->kill_points * (2 * n_kills + n_removed)
         + 2 * force->capture_points * pl_state_count (state, enemy, PL_STATUS_CAPTURED);
}

int
pl_score_strength (const PlState *state, int side)
{
  int n_stands = 0;
  int n_left = 0;

  for (int i = 0; i < state->n_stands; i++)
    if (state->stands[i].side == side)
      {
        n_stands++;
        n_left += !pl_stand_is_lost (&state->stands[i]);
      }

  return 100 * n_left / MAX (n_stands, 1);
}

static gboolean
is_outdone (const PlScenario *scenario, const PlState *state, guint index, int side)
{
  int points = pl_scenario_objective (scenario, index)->points;

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *other = pl_scenario_objective (scenario, i);

      if (other->goal == PL_GOAL_REACH && state->holders[i] == side
          && (other->points > points || (other->points == points && i < index)))
        return TRUE;
    }

  return FALSE;
}

/* An enemy that has reached its targets by some turn was not kept from them until then or later. */
static gboolean
is_belied (const PlScenario *scenario, const PlState *state, const PlObjective *denial)
{
  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *other = pl_scenario_objective (scenario, i);

      if (other->goal == PL_GOAL_REACH && state->holders[i] == pl_enemy_of (denial->side)
          && (denial->turn == 0 || (other->turn != 0 && other->turn <= denial->turn)))
        return TRUE;
    }

  return FALSE;
}

int
pl_score_objective (const PlScenario *scenario, const PlState *state, guint index, int side)
{
  const PlObjective *objective = pl_scenario_objective (scenario, index);

  if (!pl_objective_is_open_to (objective, side) || objective->goal == PL_GOAL_TARGET
      || (objective->goal == PL_GOAL_REACH && is_outdone (scenario, state, index, side))
      || (objective->goal == PL_GOAL_DENY && is_belied (scenario, state, objective)))
    return 0;
  if (objective->goal == PL_GOAL_EXIT)
    return objective->points * state->exits[index];
  if (objective->goal == PL_GOAL_PRESERVE)
    return pl_score_strength (state, side) >= objective->share ? objective->points : 0;

  return state->holders[index] == side ? objective->points : 0;
}

static PlVictoryGrade
grade (const PlScenario *scenario, int half_lead)
{
  if (half_lead <= 2 * scenario->draw_lead)
    return PL_GRADE_DRAW;
  if (half_lead >= 2 * scenario->decisive_lead)
    return PL_GRADE_DECISIVE;

  return half_lead >= 2 * scenario->clear_lead ? PL_GRADE_CLEAR : PL_GRADE_NARROW;
}

PlOutcome
pl_score_outcome (const PlRuleSet *rules, const PlView *view)
{
  const PlScenario *scenario = view->setting->scenario;
  PlOutcome outcome = { PL_ENDING_NONE, PL_NONE };
  int lead;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      outcome.half_points[side] = pl_score_losses (rules, scenario, view->state, side);
      for (guint i = 0; i < scenario->objectives->len; i++)
        outcome.half_points[side] += 2 * pl_score_objective (scenario, view->state, i, side);
    }

  lead = outcome.half_points[0] - outcome.half_points[1];
  outcome.grade = grade (scenario, ABS (lead));
  if (outcome.grade != PL_GRADE_DRAW)
    outcome.winner = lead > 0 ? 0 : 1;

  return outcome;
}

static gboolean
has_lapsed (const PlObjective *objective, int turn)
{
  return objective->turn != 0 && turn > objective->turn;
}

gboolean
pl_score_is_contested (const PlScenario *scenario, const PlState *state, guint index, int turn)
{
  const PlObjective *objective = pl_scenario_objective (scenario, index);
  int holder = state->holders[index];
  gboolean is_taken = objective->goal == PL_GOAL_TAKE && holder != objective->holder
                      && pl_objective_is_open_to (objective, holder);

  return pl_objective_is_area (objective) && !is_taken && !has_lapsed (objective, turn);
}

gboolean
pl_score_is_open_exit (const PlView *view, guint index, int side)
{
  const PlObjective *objective = pl_scenario_objective (view->setting->scenario, index);

  return objective->goal == PL_GOAL_EXIT && objective->side == side
         && !has_lapsed (objective, view->state->now.turn);
}

int
pl_score_find_exit (const PlView *view, const PlStandState *stand)
{
  const PlScenario *scenario = view->setting->scenario;
  PlLength least = G_MAXINT32;
  int nearest = PL_NONE;

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      PlLength gap = pl_map_edge_distance (&scenario->map,
                                           pl_scenario_objective (scenario, i)->edge, stand->at);

      if (pl_score_is_open_exit (view, i, stand->side) && gap < least)
        {
          least = gap;
          nearest = (int) i;
        }
    }

  return nearest;
}
