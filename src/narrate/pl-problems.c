/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-problems.h"

#include <glib/gi18n.h>

#include "narrate/pl-plan-words.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-access.h"
#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-deployment.h"
#include "survey/pl-ground.h"
#include "terrain/pl-terrain-box.h"

typedef struct
{
  const PlCampaign *campaign;
  const PlScenario *plan;
  const PlScenario *deployed;
  GArray *problems;
} Review;

static void
clear_problem (gpointer data)
{
  g_free (((PlProblem *) data)->text);
}

static void report (const Review *self, PlConcern concern, PlItem item, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* What is true of several stands of one unit is said once. */
static void
report (const Review *self, PlConcern concern, PlItem item, const char *format, ...)
{
  PlProblem problem = { concern, item };
  va_list arguments;

  va_start (arguments, format);
  problem.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  for (guint i = 0; i < self->problems->len; i++)
    if (g_str_equal (g_array_index (self->problems, PlProblem, i).text, problem.text))
      {
        g_free (problem.text);
        return;
      }

  g_array_append_val (self->problems, problem);
}

static const char *
name_side (const Review *self, int side)
{
  return pl_campaign_side (self->campaign, self->plan, side)->name;
}

static void
review_calls (const Review *self, int side)
{
  const PlForce *force = &self->plan->forces[side];
  g_autoptr (GArray) answers = pl_call_up (self->campaign, self->plan, side);

  for (guint i = 0; i < force->calls->len; i++)
    {
      const PlCall *call = pl_force_call (force, i);
      g_autofree char *name = pl_plan_words_call (self->campaign, call);
      int n_units = 0;

      for (guint j = 0; j < answers->len; j++)
        n_units += g_array_index (answers, PlAnswered, j).call == i
                   && pl_call_up_price (self->campaign, g_array_index (answers, PlAnswered, j).unit)
                          != PL_NONE;

      if (call->unit != 0 && n_units == 0)
        report (self, PL_CONCERN_FORCES, (PlItem){ 0 }, _ ("%s has no stands fit to fight."), name);
      else if (n_units < call->n_units
               || (n_units == 0 && (call->arm != PL_ARM_ANY || call->points > 0)))
        report (self, PL_CONCERN_FORCES, (PlItem){ 0 },
                _ ("%s has too few units to fill the slot “%s”."), name_side (self, side), name);
    }
}

static gboolean
has_artillery (const Review *self, const PlUnit *unit)
{
  for (guint i = 0; i < unit->stands->len; i++)
    if (pl_catalogue_get (self->campaign->catalogue,
                          ((const PlStand *) g_ptr_array_index (unit->stands, i))->type)
            ->reach
        > 0)
      return TRUE;

  return FALSE;
}

static void
review_place (const Review *self, int side, const PlPlacement *placement)
{
  PlSetting setting = pl_campaign_setting (self->campaign, self->deployed);
  const PlStand *stand = pl_roster_find_stand (self->campaign->roster, placement->stand);
  const PlStandType *type = pl_catalogue_get (self->campaign->catalogue, stand->type);
  const PlTerrain *ground = pl_ground_at (&setting, placement->at);
  PlItem item = { PL_ITEM_STAND, stand->id };
  int year = pl_campaign_year_of (self->campaign, self->plan);

  if (!pl_stand_type_serves_in (type, year))
    report (self, PL_CONCERN_PERIOD, item, _ ("%s is out of period in %d."), type->name, year);

  if (placement->arrives > self->plan->turns)
    report (self, PL_CONCERN_FORCES, item, _ ("%s is due on turn %d, after the battle has ended."),
            stand->unit->name, placement->arrives);
  else if (placement->off_board && !has_artillery (self, stand->unit))
    report (self, PL_CONCERN_FORCES, item,
            _ ("%s is off the board, where only artillery can fire."), stand->unit->name);
  else if (!pl_map_contains (&self->plan->map, placement->at))
    report (self, PL_CONCERN_FORCES, item, _ ("%s starts off the table."), stand->name);
  else if (pl_deployment_lacks_room (self->deployed, side, placement))
    report (self, PL_CONCERN_FORCES, item,
            _ ("%s cannot deploy: there is too little ground that it can stand on."),
            stand->unit->name);
  else if (pl_placement_is_in_sight (placement)
           && ground->cost[type->mobility] == PL_COST_IMPASSABLE
           && pl_ground_route_at (&setting, placement->at) == NULL
           && !(ground->swimming_cost > 0 && (type->traits & PL_TRAIT_AMPHIBIOUS)))
    report (self, PL_CONCERN_FORCES, item,
            _ ("%s cannot deploy in terrain that it cannot enter: %s."), stand->name,
            pl_words_terrain (ground));
}

static void
review_force (const Review *self, int side)
{
  const PlForce *force = &self->deployed->forces[side];

  if (force->placements->len == 0)
    report (self, PL_CONCERN_FORCES, (PlItem){ 0 }, _ ("%s has no stands."),
            name_side (self, side));
  else
    review_calls (self, side);

  for (guint i = 0; i < force->placements->len; i++)
    review_place (self, side, pl_force_placement (force, i));
}

static void
review_objective (const Review *self, guint index)
{
  const PlObjective *objective = pl_scenario_objective (self->plan, index);
  PlItem item = { PL_ITEM_OBJECTIVE, (int) index };

  if (objective->turn > self->plan->turns)
    report (self, PL_CONCERN_VICTORY, item, _ ("“%s” names turn %d, after the battle has ended."),
            objective->name, objective->turn);

  if (pl_objective_is_area (objective) && !pl_map_contains (&self->plan->map, objective->at))
    {
      report (self, PL_CONCERN_VICTORY, item, _ ("“%s” is off the table."), objective->name);
      return;
    }

  for (int side = 0; side < PL_N_SIDES; side++)
    if ((pl_objective_is_area (objective) ? objective->holder != side
                                          : objective->goal == PL_GOAL_EXIT)
        && pl_objective_is_open_to (objective, side)
        && self->deployed->forces[side].placements->len > 0
        && !pl_access_is_possible (self->campaign, self->deployed, side, objective))
      report (self, PL_CONCERN_VICTORY, item, _ ("%s cannot reach “%s” in time."),
              name_side (self, side), objective->name);
}

static void
review_victory (const Review *self)
{
  for (int side = 0; side < PL_N_SIDES; side++)
    {
      int points = self->plan->forces[side].kill_points;

      for (guint i = 0; i < self->plan->objectives->len; i++)
        if (pl_objective_is_open_to (pl_scenario_objective (self->plan, i), side))
          points += pl_scenario_objective (self->plan, i)->points;

      if (points == 0)
        report (self, PL_CONCERN_VICTORY, (PlItem){ 0 }, _ ("%s has no way to score."),
                name_side (self, side));
    }

  for (guint i = 0; i < self->plan->objectives->len; i++)
    review_objective (self, i);
}

static void
review_box (const Review *self, const GArray *box)
{
  g_autoptr (GArray) shortages =
      pl_terrain_box_list_shortages (box, &self->plan->map, self->campaign->tables);

  for (guint i = 0; i < shortages->len; i++)
    {
      const PlShortage *shortage = &g_array_index (shortages, PlShortage, i);
      const char *name =
          pl_words_terrain (pl_tables_terrain (self->campaign->tables, shortage->terrain));
      g_autofree char *needed = pl_words_measure (self->plan, shortage->needed);
      g_autofree char *held = pl_words_measure (self->plan, shortage->held);
      PlItem item = { PL_ITEM_FEATURE, shortage->first };

      if (shortage->n_areas > 0)
        report (self, PL_CONCERN_MAP, item,
                ngettext ("%s: the map has %d area more than the terrain box can cover.",
                          "%s: the map has %d areas more than the terrain box can cover.",
                          shortage->n_areas),
                name, shortage->n_areas);
      else
        report (self, PL_CONCERN_MAP, item,
                _ ("%s: the map needs %s, and the terrain box holds %s."), name, needed, held);
    }
}

GArray *
pl_problems_list (const PlCampaign *campaign, const PlScenario *plan, const GArray *box)
{
  g_autoptr (PlScenario) deployed = pl_deployment_make (campaign, plan);
  const Review review = { campaign, plan, deployed,
                          g_array_new (FALSE, FALSE, sizeof (PlProblem)) };

  g_array_set_clear_func (review.problems, clear_problem);
  for (int side = 0; side < PL_N_SIDES; side++)
    review_force (&review, side);
  review_victory (&review);
  if (box != NULL && box->len > 0)
    review_box (&review, box);

  return review.problems;
}
