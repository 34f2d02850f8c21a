/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-victory.h"

#include "rules/fft2/pl-passengers.h"
#include "rules/fft2/pl-quality.h"

PlOutcome
pl_victory_score (const PlView *view)
{
  const PlScenario *scenario = view->setting->scenario;
  const PlState *state = view->state;
  PlOutcome outcome = { PL_ENDING_NONE, PL_NONE };

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      int enemy = pl_enemy_of (side);
      int halves = 2 * pl_state_count (state, enemy, PL_STATUS_DESTROYED)
                   + pl_state_count (state, enemy, PL_STATUS_REMOVED);

      outcome.half_points[side] = halves * scenario->forces[side].kill_points;
    }

  for (guint i = 0; i < scenario->objectives->len; i++)
    if (state->holders[i] != PL_NONE)
      outcome.half_points[state->holders[i]] += 2 * pl_scenario_objective (scenario, i)->points;

  if (outcome.half_points[0] != outcome.half_points[1])
    outcome.winner = outcome.half_points[0] > outcome.half_points[1] ? 0 : 1;

  return outcome;
}

/* The one side in a set, or PL_NONE if it has both or neither. */
static int
sole_side (const gboolean *present)
{
  if (present[0] == present[1])
    return PL_NONE;

  return present[0] ? 0 : 1;
}

/* Guns off the table hold no ground, but reinforcements are still to come. */
static gboolean
is_in_the_field (const PlState *state, int side)
{
  for (int i = 0; i < state->n_stands; i++)
    if (state->stands[i].side == side && pl_stand_is_in_play (&state->stands[i])
        && state->stands[i].post != PL_POST_OFF_BOARD)
      return TRUE;

  return FALSE;
}

gboolean
pl_victory_is_field_cleared (const PlState *state)
{
  return !is_in_the_field (state, 0) || !is_in_the_field (state, 1);
}

static void
give_objective (PlRun *run, guint index, int side)
{
  if (side != PL_NONE && pl_run_view (run)->state->holders[index] != side)
    pl_run_emit (run, (PlEvent){ PL_EVENT_OBJECTIVE, PL_NONE, .objective = { (int) index, side } });
}

void
pl_victory_take_objectives (PlRun *run)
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
              pl_stand_is_present (stand)
              && pl_point_distance (stand->at, objective->at) <= objective->radius;
        }

      give_objective (run, i, sole_side (present));
    }
}

static void
declare (PlRun *run, PlEnding ending, int loser)
{
  PlOutcome outcome = pl_victory_score (pl_run_view (run));

  outcome.ending = ending;
  if (loser != PL_NONE)
    outcome.winner = pl_enemy_of (loser);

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

  pl_quality_remove_doomed (run);
  pl_passengers_waive (run);
  pl_victory_take_objectives (run);

  /* Whoever is left alone on the field has all of it. */
  for (int side = 0; side < PL_N_SIDES; side++)
    present[side] = is_in_the_field (view->state, side);
  for (guint i = 0; i < view->setting->scenario->objectives->len; i++)
    give_objective (run, i, sole_side (present));

  declare (run, ending, loser);
}
