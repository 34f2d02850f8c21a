/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pl-victory.h"

#include "rules/pl-score.h"

/* The one side in a set, or PL_NONE if it has both or neither. */
static int
sole_side (const gboolean *present)
{
  if (present[0] == present[1])
    return PL_NONE;

  return present[0] ? 0 : 1;
}

/* Guns off the table hold no ground, but reinforcements are still to come. Among figures, a vehicle
 * is only as good as its crew. */
gboolean
pl_victory_is_in_the_field (const PlRun *run, int side)
{
  const PlView *view = pl_run_view (run);
  const PlRuleSet *rules = pl_run_rules (run);

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *stand = pl_view_stand (view, i);

      if (stand->side == side && pl_stand_is_in_play (stand) && stand->post != PL_POST_OFF_BOARD
          && !(
              rules->has_figures
              && (rules->is_doomed (stand) || pl_view_type (view, stand)->kind == PL_KIND_VEHICLE)))
        return TRUE;
    }

  return FALSE;
}

gboolean
pl_victory_is_field_cleared (const PlRun *run)
{
  return !pl_victory_is_in_the_field (run, 0) || !pl_victory_is_in_the_field (run, 1);
}

static void
give_objective (PlRun *run, guint index, int side)
{
  if (side != PL_NONE && pl_run_view (run)->state->holders[index] != side)
    pl_run_emit (run, (PlEvent){ PL_EVENT_OBJECTIVE, PL_NONE, .objective = { (int) index, side } });
}

static void
take_objectives (PlRun *run, int turn)
{
  const PlView *view = pl_run_view (run);
  const PlScenario *scenario = view->setting->scenario;

  for (guint i = 0; pl_view_is_on_map (view) && i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);
      gboolean present[PL_N_SIDES] = { FALSE };

      for (int j = 0; j < view->state->n_stands; j++)
        {
          const PlStandState *stand = pl_view_stand (view, j);

          present[stand->side] |=
              pl_stand_is_present (stand) && !pl_run_rules (run)->is_doomed (stand)
              && pl_point_distance (stand->at, objective->at) <= objective->radius;
        }

      if (pl_score_is_contested (scenario, view->state, i, turn))
        give_objective (run, i, sole_side (present));
    }
}

void
pl_victory_take_objectives (PlRun *run)
{
  take_objectives (run, pl_run_view (run)->state->now.turn);
}

static void
ask_holder (PlRun *run, guint index)
{
  const PlCommonTerms *terms = &pl_run_rules (run)->terms;
  const PlScenario *scenario = pl_run_view (run)->setting->scenario;
  gboolean is_race = pl_scenario_objective (scenario, index)->goal == PL_GOAL_TAKE;
  PlQuestion question = {
    { is_race ? terms->taken_roll : terms->held_roll, .side = scenario->attacker, .stand = PL_NONE,
      .number = (int) index + 1 },
    PL_AUDIENCE_ALL,
  };
  int holder;

  for (int side = 0; side <= PL_N_SIDES; side++)
    pl_question_add_option (&question, terms->first_side_choice + side, PL_NONE);

  holder = pl_run_choose (run, &question).choice - terms->first_side_choice;
  if (holder >= PL_N_SIDES)
    holder = is_race ? pl_scenario_objective (scenario, index)->holder : PL_NONE;

  if (holder != pl_run_view (run)->state->holders[index])
    pl_run_emit (run,
                 (PlEvent){ PL_EVENT_OBJECTIVE, PL_NONE, .objective = { (int) index, holder } });
}

void
pl_victory_end_turn (PlRun *run, int turn, gboolean is_whole)
{
  const PlView *view = pl_run_view (run);
  const PlScenario *scenario = view->setting->scenario;

  take_objectives (run, turn);
  if (pl_view_is_on_map (view) || !is_whole)
    return;

  for (guint i = 0; i < scenario->objectives->len; i++)
    if ((pl_scenario_objective (scenario, i)->turn == turn || turn == scenario->turns)
        && pl_score_is_contested (scenario, view->state, i, turn))
      ask_holder (run, i);
}

PlEdge
pl_victory_ask_exit (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  const PlScenario *scenario = view->setting->scenario;
  int side = pl_view_stand (view, stand)->side;
  const PlCommonTerms *terms = &pl_run_rules (run)->terms;
  guint edges = 0;

  for (guint i = 0; i < scenario->objectives->len; i++)
    if (pl_score_is_open_exit (view, i, side))
      edges |= 1u << pl_scenario_objective (scenario, i)->edge;

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      PlEdge edge = pl_scenario_objective (scenario, i)->edge;
      PlQuestion question = { { terms->way_out_roll, .side = side, .stand = stand,
                                .number = (int) i + 1 },
                              PL_AUDIENCE_ALL };

      if (!pl_score_is_open_exit (view, i, side) || (edges & 1u << edge) == 0)
        continue;

      pl_question_add_option (&question, terms->no_choice, PL_NONE);
      pl_question_add_option (&question, terms->yes_choice, PL_NONE);
      edges &= ~(1u << edge);
      if (edges == 0 || pl_run_choose (run, &question).choice == terms->yes_choice)
        return edge;
    }

  return scenario->forces[side].edge;
}

void
pl_victory_count_exits (PlRun *run, int side, PlEdge edge, int n_stands)
{
  const PlView *view = pl_run_view (run);

  for (guint i = 0; n_stands > 0 && i < view->setting->scenario->objectives->len; i++)
    if (pl_score_is_open_exit (view, i, side)
        && pl_scenario_objective (view->setting->scenario, i)->edge == edge)
      pl_run_emit (run, (PlEvent){ PL_EVENT_OBJECTIVE, PL_NONE,
                                   .objective = { (int) i, PL_NONE,
                                                  MIN (view->state->exits[i] + n_stands,
                                                       view->state->n_stands) } });
}

static void
declare (PlRun *run, PlEnding ending, int loser)
{
  PlOutcome outcome = pl_score_outcome (pl_run_rules (run), pl_run_view (run));

  outcome.ending = ending;
  if (loser != PL_NONE)
    {
      if (outcome.winner != pl_enemy_of (loser) || outcome.grade < PL_GRADE_CLEAR)
        outcome.grade = PL_GRADE_CLEAR;
      outcome.winner = pl_enemy_of (loser);
    }

  pl_run_emit (run, (PlEvent){ PL_EVENT_ENDED, PL_NONE, .ended = outcome });
}

void
pl_victory_score_again (PlRun *run)
{
  PlOutcome before = pl_run_view (run)->state->outcome;

  if (before.ending != PL_ENDING_NONE)
    declare (run, before.ending,
             before.ending == PL_ENDING_CONCEDED && before.winner != PL_NONE
                 ? pl_enemy_of (before.winner)
                 : PL_NONE);
}

void
pl_victory_end (PlRun *run, PlEnding ending, int loser)
{
  const PlView *view = pl_run_view (run);
  gboolean present[PL_N_SIDES];

  pl_victory_take_objectives (run);

  /* Whoever is left alone on the field has all of it. */
  for (int side = 0; side < PL_N_SIDES; side++)
    present[side] = pl_victory_is_in_the_field (run, side);
  for (guint i = 0; i < view->setting->scenario->objectives->len; i++)
    if (pl_score_is_contested (view->setting->scenario, view->state, i, view->state->now.turn))
      give_objective (run, i, sole_side (present));

  declare (run, ending, loser);
}
