/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-founding.h"

#include <glib/gi18n.h>

#include "rules/campaign/pl-levy.h"
#include "rules/campaign/pl-players.h"
#include "rules/campaign/pl-programme.h"
#include "rules/campaign/pl-roster-edit.h"
#include "rules/campaign/pl-strength.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/fft2/pl-terms.h"
#include "rules/pl-rule-set.h"
#include "store/pl-bundle.h"

#define USUAL_TOP_UP 50
#define N_OBJECTIVES 3
#define N_SQUADS 2 /* that a side of figures starts with */
#define OBJECTIVE_POINTS 5
#define OBJECTIVE_RADIUS (4 * PL_INCH)
#define MOST_KILL_POINTS 3

GPtrArray *
pl_founding_list_forces (const GPtrArray *armies)
{
  GPtrArray *forces = g_ptr_array_new ();

  for (guint i = 0; i < armies->len; i++)
    {
      const GPtrArray *patterns = ((const PlArmy *) g_ptr_array_index (armies, i))->patterns;

      for (guint j = 0; j < patterns->len; j++)
        if (((const PlPattern *) g_ptr_array_index (patterns, j))->use == PL_USE_FORMATION)
          g_ptr_array_add (forces, g_ptr_array_index (patterns, j));
    }

  return forces;
}

void
pl_founding_clear (PlFounding *self)
{
  g_clear_pointer (&self->title, g_free);
  for (int i = 0; i < PL_MAX_FOUNDERS; i++)
    {
      g_clear_pointer (&self->sides[i].name, g_free);
      g_clear_pointer (&self->sides[i].players, g_free);
    }
}

static PlCampaign *
raise_sides (const PlFounding *self, const GPtrArray *forces)
{
  g_autoptr (PlCampaign) blank =
      pl_bundle_new_campaign (self->title, pl_rule_set_at (self->rules)->id, self->year);
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings (pl_rule_set_at (self->rules)->id);
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (blank);

  for (int i = 0; i < self->n_sides; i++)
    {
      const PlFounder *founder = &self->sides[i];
      const PlPattern *pattern =
          founder->force != PL_NONE ? g_ptr_array_index (forces, founder->force) : NULL;
      g_autofree char *name = pl_roster_edit_take_name (edit, NULL, founder->name);
      PlSide *side = pl_roster_edit_add_side (
          edit, name, pattern != NULL ? pattern->army->colour : (PlColour) (i % 2));

      /* Two sides must be told apart on the map, whatever their armies. */
      if (i == 1 && self->n_sides == 2)
        side->colour =
            1 - ((const PlSide *) g_ptr_array_index (edit->campaign->roster->sides, 0))->colour;
      side->is_blooded = founder->is_blooded;
      for (int j = 0; pattern != NULL && j < (blank->tables->has_values ? N_SQUADS : 1); j++)
        {
          PlElement parent = pl_element_of_side (side);
          g_autofree char *title = pl_roster_edit_take_name (edit, &parent, pattern->name);

          pl_levy_raise_formation (&(PlLevy){ ratings->catalogue, self->year,
                                              pattern->grade != NULL
                                                  ? pattern->grade
                                                  : g_ptr_array_index (pattern->army->grades, 0) },
                                   edit, side, pattern, title);
        }
      pl_players_set (edit, side, founder->players);
      pl_players_share_units (side);
    }

  return pl_roster_edit_finish (edit);
}

/* Named places on the defender's side of the middle, and failing those some open ground. */
static void
add_objectives (PlScenario *scenario)
{
  const char *const names[N_OBJECTIVES] = { _ ("North flank"), _ ("Centre"), _ ("South flank") };
  const PlMap *map = &scenario->map;
  int defender = pl_enemy_of (scenario->attacker);

  for (int i = 0; i < N_OBJECTIVES; i++)
    {
      int tenths = defender == 0 ? 4 + i % 2 : 6 - i % 2;
      PlObjective objective = { NULL,
                                { map->width / 10 * tenths,
                                  map->height / (2 * N_OBJECTIVES) * (2 * i + 1) },
                                OBJECTIVE_RADIUS,
                                OBJECTIVE_POINTS,
                                defender,
                                PL_GOAL_HOLD,
                                PL_NONE };

      for (guint j = 0; objective.name == NULL && j < map->labels->len; j++)
        {
          const PlLabel *label = &g_array_index (map->labels, PlLabel, j);

          if (label->kind != PL_LABEL_WATER && ABS (label->at.x - objective.at.x) < map->width / 8
              && ABS (label->at.y - objective.at.y) < map->height / (2 * N_OBJECTIVES))
            {
              objective.name = g_strdup (label->text);
              objective.at = label->at;
            }
        }

      if (objective.name == NULL)
        objective.name = g_strdup (names[i]);
      g_array_append_val (scenario->objectives, objective);
    }
}

/* The defender sets up among its objectives. */
static void
add_defence_zone (PlScenario *scenario)
{
  int defender = pl_enemy_of (scenario->attacker);
  PlLength back = defender == 0 ? 0 : scenario->map.width;
  PlLength front = scenario->map.width / 2;
  const PlPoint corners[] = {
    { back, 0 }, { front, 0 }, { front, scenario->map.height }, { back, scenario->map.height }
  };

  pl_outline_replace (&scenario->forces[defender].zone, corners, G_N_ELEMENTS (corners));
}

/* A side scores more for each stand of an enemy whose stands are dearer, and the stronger side must
 * leave at home what it has over the weaker. */
static void
level_the_odds (const PlCampaign *campaign, PlScenario *scenario)
{
  int points[PL_N_SIDES];
  int prices[PL_N_SIDES];

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      PlElement whole = pl_element_of_side (pl_campaign_side (campaign, scenario, side));
      g_auto (PlStrength) strength = pl_strength_of (campaign, &whole);

      if (strength.n_fit == 0)
        return;
      points[side] = strength.points;
      prices[side] = MAX (strength.points / strength.n_fit, 1);
    }

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      PlForce *force = &scenario->forces[side];
      int cap = points[pl_enemy_of (side)] * (side == scenario->attacker ? 3 : 2) / 2;

      force->kill_points = CLAMP ((prices[pl_enemy_of (side)] + prices[side] / 2) / prices[side], 1,
                                  MOST_KILL_POINTS);
      if (force->capture_points > 0)
        force->capture_points = 2 * force->kill_points;

      if (points[side] > cap * 5 / 4)
        pl_force_call (force, 0)->points = MIN (MAX (cap, points[side] / 2), PL_MAX_SLOT_POINTS);
    }
}

PlCampaign *
pl_founding_add_battle (const PlCampaign *campaign,
                        const char *title,
                        const PlId sides[PL_N_SIDES],
                        int attacker,
                        const PlRecipe *recipe)
{
  PlCampaign *copy = pl_programme_add (campaign, title);
  PlScenario *scenario = pl_campaign_scenario (copy, copy->scenarios->len - 1);

  scenario->attacker = attacker;
  for (int side = 0; side < PL_N_SIDES; side++)
    scenario->forces[side].side = sides[side];

  if (recipe != NULL)
    {
      scenario->forces[pl_enemy_of (attacker)].ready = pl_rule_set_of (copy)->has_player_turns;
      add_defence_zone (scenario);
      pl_generator_make (recipe, copy->tables, &scenario->map);
      add_objectives (scenario);
      level_the_odds (copy, scenario);
    }

  return copy;
}

typedef struct
{
  const PlFounding *founding;
  PlCampaign *campaign;
  guint32 seed;
} Layout;

static PlSide *
get_side (const Layout *self, int index)
{
  return g_ptr_array_index (self->campaign->roster->sides, index);
}

/* Each side meets every other in turn. */
static void
pair_sides (const Layout *self, int round, PlId sides[PL_N_SIDES])
{
  int count = MAX (self->founding->n_sides, PL_N_SIDES);
  int turn = round % (count * (count - 1) / 2);
  int first = turn % count;
  int second = (first + 1 + turn / count) % count;

  sides[0] = get_side (self, MIN (first, second))->id;
  sides[1] = get_side (self, MAX (first, second))->id;
}

/* Takes @title, and returns the battle's id. */
static const char *
add_battle (Layout *self, char *title, int round, int attacker)
{
  g_autoptr (PlCampaign) before = self->campaign;
  PlId sides[PL_N_SIDES];

  pair_sides (self, round, sides);
  self->campaign = pl_founding_add_battle (
      before, title, sides, attacker,
      &(PlRecipe){ self->founding->climate, PL_USUAL_DENSITY, self->seed++ });
  g_free (title);

  return g_intern_string (pl_campaign_scenario (self->campaign, before->scenarios->len)->id);
}

/* For one side's victory or, with PL_NONE, for whichever leads the standings. */
static const char *
add_finale (Layout *self, int winner)
{
  g_autoptr (PlCampaign) before = self->campaign;
  g_autofree char *title =
      winner != PL_NONE ? g_strdup_printf (_ ("Victory for %s"), get_side (self, winner)->name)
                        : g_strdup (_ ("Final Standings"));
  PlFinale *finale;

  self->campaign = pl_programme_add_finale (before, title);
  finale = pl_course_finale (self->campaign->course, before->course->finales->len);
  finale->winner = winner != PL_NONE ? get_side (self, winner)->id : 0;

  return finale->id;
}

/* A draw counts for the defender. */
static void
link_battle (const Layout *self,
             const char *from,
             const char *after_first,
             const char *after_second)
{
  int attacker = pl_campaign_scenario_of (self->campaign, from)->attacker;
  PlFork *fork = pl_course_edit_fork (pl_campaign_edit_course (self->campaign), from);

  for (PlResult result = 0; result < PL_N_RESULTS; result++)
    fork->sequels[result].next =
        (result == PL_RESULT_DRAW ? pl_enemy_of (attacker) : pl_result_winner (result)) == 0
            ? after_first
            : after_second;
}

static void
lay_out_ladder (Layout *self)
{
  int n_rounds = MIN (self->founding->n_rounds, PL_MAX_LADDER_ROUNDS);
  const char *last = NULL;

  for (int round = 0; round <= n_rounds; round++)
    {
      const char *id = round < n_rounds
                           ? add_battle (self, g_strdup_printf (_ ("Battle %d"), round + 1), round,
                                         (round + 1) % 2)
                           : add_finale (self, PL_NONE);

      if (last != NULL)
        link_battle (self, last, id, id);
      last = id;
    }
}

/* Each round has a battle for each number of victories that the second side may have by then.
 * Short of a clean sweep the score decides, so that the last battle always matters. */
static void
lay_out_tree (Layout *self)
{
  int n_rounds = MIN (self->founding->n_rounds, PL_MAX_TREE_ROUNDS);
  const char *ids[PL_MAX_TREE_ROUNDS + 1][PL_MAX_TREE_ROUNDS + 1] = { { NULL } };
  const char *finales[PL_N_SIDES + 1] = { NULL };

  for (int round = 0; round < n_rounds; round++)
    for (int wins = 0; wins <= round; wins++)
      ids[round][wins] =
          add_battle (self,
                      round == 0 ? g_strdup_printf (_ ("Battle %d"), 1)
                                 : g_strdup_printf (_ ("Battle %d%c"), round + 1, 'A' + wins),
                      round, 2 * wins >= round);

  for (int wins = 0; wins <= n_rounds; wins++)
    {
      int winner = self->founding->n_sides > PL_N_SIDES || (wins > 0 && wins < n_rounds) ? PL_NONE
                                                                                         : wins > 0;

      if (finales[winner + 1] == NULL)
        finales[winner + 1] = add_finale (self, winner);
      ids[n_rounds][wins] = finales[winner + 1];
    }

  for (int round = 0; round < n_rounds; round++)
    for (int wins = 0; wins <= round; wins++)
      link_battle (self, ids[round][wins], ids[round + 1][wins], ids[round + 1][wins + 1]);
}

static void
lay_out_open_round (Layout *self)
{
  int count = self->founding->n_sides;

  for (int round = 0; round < (count > PL_N_SIDES ? count : 1); round++)
    add_battle (self, g_strdup_printf (_ ("Battle %d"), round + 1), round, 1);
  pl_campaign_edit_course (self->campaign)->is_open_ended = TRUE;
}

PlCampaign *
pl_founding_make (const PlFounding *self, const GPtrArray *forces, guint32 seed)
{
  Layout layout = { self, raise_sides (self, forces), seed };

  if (pl_rule_set_at (self->rules)->has_figures)
    {
      layout.campaign->policy = pl_policy_make_for_figures ();
    }
  else
    {
      layout.campaign->policy = pl_policy_make_usual ();
      pl_policy_apply_preset (&layout.campaign->policy, self->preset);
    }

  layout.campaign->policy.top_up = self->has_top_up ? USUAL_TOP_UP : 0;

  if (self->shape == PL_SHAPE_LADDER)
    lay_out_ladder (&layout);
  else if (self->shape == PL_SHAPE_TREE)
    lay_out_tree (&layout);
  else
    lay_out_open_round (&layout);

  for (guint i = 0; pl_rule_set_at (self->rules) == &pl_fft2 && i < layout.campaign->scenarios->len;
       i++)
    pl_scenario_set_option (pl_campaign_scenario (layout.campaign, i),
                            PL_FFT2_OPTION_ARTILLERY_VARIANT, self->uses_variant);

  return layout.campaign;
}
