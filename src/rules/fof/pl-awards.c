/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-awards.h"

#include "rules/fof/pl-casualties.h"
#include "rules/fof/pl-fof-terms.h"
#include "rules/pl-run.h"

/* A unit in no squad counts as one, if its side has none. */
static PlId
find_squad (const PlView *view, const PlStandState *stand)
{
  for (int i = 0; stand->formation == 0 && i < view->state->n_stands; i++)
    if (pl_view_stand (view, i)->side == stand->side && pl_view_stand (view, i)->formation != 0)
      return 0;

  return stand->formation != 0 ? stand->formation : stand->unit;
}

typedef struct
{
  int n_figures, n_fit, n_inside;
} Count;

/* @target may be NULL. */
static Count
count_squad (const PlView *view, PlId squad, const PlObjective *target)
{
  Count count = { 0 };

  for (int i = 0; squad != 0 && i < view->state->n_stands; i++)
    {
      const PlStandState *stand = pl_view_stand (view, i);
      gboolean is_fit = !pl_stand_is_lost (stand) && !pl_casualties_is_down (stand);

      if (find_squad (view, stand) != squad || pl_view_type (view, stand)->kind == PL_KIND_VEHICLE)
        continue;

      count.n_figures++;
      count.n_fit += is_fit;
      count.n_inside += is_fit && target != NULL && pl_stand_is_on_table (stand)
                        && pl_point_distance (stand->at, target->at) <= target->radius;
    }

  return count;
}

static gboolean
are_strong_enough (const PlView *view, int side, int share)
{
  for (int i = 0; i < view->state->n_stands; i = pl_state_unit_end (view->state, i))
    {
      Count count = count_squad (view, find_squad (view, pl_view_stand (view, i)), NULL);

      if (pl_view_stand (view, i)->side == side && 100 * count.n_fit < share * count.n_figures)
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_occupied (PlRun *run, guint index)
{
  const PlView *view = pl_run_view (run);
  const PlObjective *target = pl_scenario_objective (view->setting->scenario, index);
  PlQuestion question = { { PL_FOF_ROLL_IN_TARGET, .side = target->side, .stand = PL_NONE,
                            .number = (int) index + 1 },
                          PL_AUDIENCE_ALL };

  if (!pl_view_is_on_map (view))
    {
      pl_question_add_option (&question, PL_FOF_CHOICE_YES, PL_NONE);
      pl_question_add_option (&question, PL_FOF_CHOICE_NO, PL_NONE);
      return pl_run_choose (run, &question).choice == PL_FOF_CHOICE_YES;
    }

  for (int i = 0; i < view->state->n_stands; i = pl_state_unit_end (view->state, i))
    {
      Count count = count_squad (view, find_squad (view, pl_view_stand (view, i)), target);

      if (pl_view_stand (view, i)->side == target->side && 2 * count.n_inside > count.n_fit)
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_reached (PlRun *run, int side)
{
  const PlScenario *scenario = pl_run_view (run)->setting->scenario;

  for (guint i = 0; i < scenario->objectives->len; i++)
    if (pl_scenario_objective (scenario, i)->goal == PL_GOAL_TARGET
        && pl_scenario_objective (scenario, i)->side == side && !is_occupied (run, i))
      return FALSE;

  return TRUE;
}

static gboolean
has_won_award (const PlView *view, int side)
{
  const PlScenario *scenario = view->setting->scenario;

  for (guint i = 0; i < scenario->objectives->len; i++)
    if (pl_scenario_objective (scenario, i)->goal == PL_GOAL_REACH
        && view->state->holders[i] == side)
      return TRUE;
  return FALSE;
}

/* @reached says of each side whether it has, or is PL_NONE until that has been asked. */
static void
settle (PlRun *run, int first_turn, int last_turn, int *reached)
{
  const PlView *view = pl_run_view (run);
  const PlScenario *scenario = view->setting->scenario;

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *award = pl_scenario_objective (scenario, i);
      int turn = award->turn > 0 ? MIN (award->turn, scenario->turns) : scenario->turns;
      int runner = award->goal == PL_GOAL_REACH ? award->side : pl_enemy_of (award->side);

      if (award->goal < PL_GOAL_REACH || turn < first_turn || turn > last_turn
          || (runner != award->side && has_won_award (view, runner)))
        continue;

      if (reached[runner] == PL_NONE)
        reached[runner] = has_reached (run, runner);

      if (award->goal == PL_GOAL_REACH
              ? reached[runner] && are_strong_enough (view, runner, award->share)
              : !reached[runner])
        pl_run_emit (
            run, (PlEvent){ PL_EVENT_OBJECTIVE, PL_NONE, .objective = { (int) i, award->side } });
    }
}

void
pl_awards_end_turn (PlRun *run, int turn)
{
  settle (run, turn, turn, (int[]){ PL_NONE, PL_NONE });
}

void
pl_awards_walk_over (PlRun *run, int winner)
{
  settle (run, pl_run_view (run)->state->now.turn, PL_MAX_TURNS,
          (int[]){ winner == 0, winner == 1 });
}
