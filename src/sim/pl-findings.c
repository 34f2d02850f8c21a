/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-findings.h"

#include "rules/campaign/pl-deeds.h"
#include "rules/pl-score.h"

PlFindings *
pl_findings_new (const PlScenario *scenario, int n_stands)
{
  PlFindings *self = g_new0 (PlFindings, 1);

  self->n_stands = n_stands;
  self->stands = g_new0 (PlShowing, n_stands + 1);
  self->columns = scenario->map.width / PL_HEAT_CELL + 1;
  self->rows = scenario->map.height / PL_HEAT_CELL + 1;
  for (int result = 0; result < PL_N_RESULTS; result++)
    self->samples[result] = PL_NONE;
  for (int side = 0; side < PL_N_SIDES; side++)
    {
      self->half_points[side] = pl_spread_new ();
      self->losses[side] = pl_spread_new ();
      self->heat[side] = g_new0 (int, (gsize) self->columns *(gsize) self->rows);
    }

  return self;
}

void
pl_findings_free (PlFindings *self)
{
  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_array_unref (self->half_points[side]);
      g_array_unref (self->losses[side]);
      g_free (self->heat[side]);
    }
  g_free (self->stands);
  g_free (self);
}

static void
add_sample (PlFindings *self, int result, int game)
{
  if (game != PL_NONE && (self->samples[result] == PL_NONE || game < self->samples[result]))
    self->samples[result] = game;
}

static gboolean
is_holding (const PlBattle *battle, const PlStandState *stand)
{
  const PlScenario *scenario = battle->setting.scenario;

  for (guint i = 0; pl_stand_is_present (stand) && i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);

      if (pl_objective_has_place (objective)
          && (objective->goal == PL_GOAL_TARGET ? objective->side : battle->state->holders[i])
                 == stand->side
          && pl_point_distance (stand->at, objective->at) <= objective->radius)
        return TRUE;
    }

  return FALSE;
}

void
pl_findings_add (PlFindings *self, const PlRuleSet *rules, const PlBattle *battle, int game)
{
  const PlScenario *scenario = battle->setting.scenario;
  g_autofree PlDeeds *deeds = pl_deeds_list (rules, battle);
  guint losses[PL_N_SIDES] = { 0 };

  self->n_games++;
  self->results[pl_battle_result (battle)]++;
  add_sample (self, (int) pl_battle_result (battle), game);

  for (int i = 0; i < self->n_stands; i++)
    {
      const PlStandState *stand = &battle->state->stands[i];
      PlPoint at = pl_map_clamp (&scenario->map, stand->at);

      self->stands[i].kills += deeds[i].kills;
      self->stands[i].holds += is_holding (battle, stand);
      if (!pl_stand_is_lost (stand))
        continue;

      self->stands[i].losses++;
      losses[stand->side]++;
      if (stand->post == PL_POST_TABLE || stand->post == PL_POST_CARRIED)
        self->heat[stand->side][at.y / PL_HEAT_CELL * self->columns + at.x / PL_HEAT_CELL]++;
    }

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      pl_spread_add (self->half_points[side], (guint) battle->state->outcome.half_points[side], 1);
      pl_spread_add (self->losses[side], losses[side], 1);
      for (guint i = 0; i < scenario->objectives->len; i++)
        self->holds[i][side] += pl_score_objective (scenario, battle->state, i, side) > 0;
    }
}

void
pl_findings_merge (PlFindings *self, const PlFindings *other)
{
  self->n_games += other->n_games;
  for (int result = 0; result < PL_N_RESULTS; result++)
    {
      self->results[result] += other->results[result];
      add_sample (self, result, other->samples[result]);
    }

  for (int i = 0; i < self->n_stands; i++)
    {
      self->stands[i].kills += other->stands[i].kills;
      self->stands[i].losses += other->stands[i].losses;
      self->stands[i].holds += other->stands[i].holds;
    }

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      pl_spread_merge (self->half_points[side], other->half_points[side]);
      pl_spread_merge (self->losses[side], other->losses[side]);
      for (int i = 0; i < PL_MAX_OBJECTIVES; i++)
        self->holds[i][side] += other->holds[i][side];
      for (int i = 0; i < self->columns * self->rows; i++)
        self->heat[side][i] += other->heat[side][i];
    }
}

int
pl_findings_count_wins (const PlFindings *self, int side)
{
  int count = 0;

  for (PlResult result = 0; result < PL_N_RESULTS; result++)
    if (pl_result_winner (result) == side)
      count += self->results[result];
  return count;
}

PlRate
pl_findings_rate_wins (const PlFindings *self, int side)
{
  return pl_rate_of (pl_findings_count_wins (self, side),
                     self->n_games - pl_findings_count_wins (self, PL_NONE));
}

PlShowing
pl_findings_sum_unit (const PlFindings *self, const PlState *opening, int first)
{
  PlShowing sum = { 0 };

  for (int i = first; i < pl_state_unit_end (opening, first); i++)
    sum = (PlShowing){ sum.kills + self->stands[i].kills, sum.losses + self->stands[i].losses,
                       sum.holds + self->stands[i].holds };
  return sum;
}
