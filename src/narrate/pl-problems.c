/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-problems.h"

#include <glib/gi18n.h>

#include "narrate/pl-plan-words.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-access.h"
#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-strength.h"
#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-terms.h"
#include "rules/fft2/variant/pl-fire-control.h"
#include "survey/pl-ground.h"
#include "terrain/pl-region.h"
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

/* A reinforcement that has not come is no fault of the plan. */
static void
review_named_unit (const Review *self, const PlUnit *unit)
{
  g_auto (PlStrength) strength = pl_strength_of_stands (self->campaign, unit->stands);
  const PlBattle *battle = pl_engagement_find (self->campaign, unit);

  if (strength.n_fit == 0 && strength.n_awaited == 0)
    report (self, PL_CONCERN_FORCES, (PlItem){ 0 }, _ ("%s has no stands fit to fight."),
            unit->name);
  else if (battle != NULL && !g_str_equal (battle->setting.scenario->id, self->plan->id)
           && g_str_equal (pl_campaign_current_scenario (self->campaign)->id, self->plan->id))
    report (self, PL_CONCERN_FORCES, (PlItem){ 0 }, _ ("%s is still fighting in “%s”."), unit->name,
            battle->setting.scenario->title);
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

      if (call->unit != 0)
        review_named_unit (self, pl_roster_find_unit (self->campaign->roster, call->unit));
      else if (n_units < call->n_units
               || (n_units == 0 && (pl_call_arm (call) != PL_ARM_ANY || call->points > 0)))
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

/* Whether the rest of its unit has been left to set up somewhere else. */
static gboolean
is_left_alone (const Review *self, int side, const PlStand *stand, PlPoint at)
{
  PlLength reach = self->campaign->tables->qualities[stand->quality].cohesion;
  gboolean has_free_mate = FALSE;

  for (guint i = 0; i < stand->unit->stands->len; i++)
    {
      const PlPlacement *mate = pl_scenario_find_placement (
          self->deployed, side, ((const PlStand *) g_ptr_array_index (stand->unit->stands, i))->id);

      if (mate == NULL || mate->stand == stand->id || !pl_placement_is_in_sight (mate))
        continue;
      if (pl_point_distance (mate->at, at) <= reach + PL_INCH)
        return FALSE;
      has_free_mate |= mate->is_free;
    }

  return has_free_mate && !stand->assignment.is_recon;
}

/* Both sides may well have an A/1. */
static char *
name_with_side (const Review *self, int side, const char *name)
{
  return g_strdup_printf (C_ ("a stand or unit, and its side", "%s of %s"), name,
                          name_side (self, side));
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
  g_autofree char *stand_name = name_with_side (self, side, stand->name);
  g_autofree char *unit_name = name_with_side (self, side, stand->unit->name);

  if (!pl_stand_type_serves_in (type, year))
    report (self, PL_CONCERN_PERIOD, item, _ ("%s is out of period in %d."), type->name, year);

  if (placement->arrives > self->plan->turns)
    report (self, PL_CONCERN_FORCES, item, _ ("%s is due on turn %d, after the battle has ended."),
            unit_name, placement->arrives);
  else if (placement->off_board && !has_artillery (self, stand->unit))
    report (self, PL_CONCERN_FORCES, item,
            _ ("%s is off the board, where only artillery can fire."), unit_name);
  else if (!pl_map_contains (&self->plan->map, placement->at))
    report (self, PL_CONCERN_FORCES, item, _ ("%s starts off the table."), stand_name);
  else if (pl_deployment_lacks_room (self->campaign, self->deployed, side, placement))
    report (self, PL_CONCERN_FORCES, item,
            _ ("%s cannot deploy: there is too little ground that it can stand on."), unit_name);
  else if (pl_placement_is_in_sight (placement)
           && ground->cost[type->mobility] == PL_COST_IMPASSABLE
           && pl_ground_route_at (&setting, placement->at) == NULL
           && !(ground->swimming_cost > 0 && (type->traits & PL_TRAIT_AMPHIBIOUS)))
    report (self, PL_CONCERN_FORCES, item,
            _ ("%s cannot deploy in terrain that it cannot enter: %s."), stand_name,
            pl_words_terrain (ground));
  else if (pl_placement_is_in_sight (placement) && !placement->is_free && type->profile == NULL
           && is_left_alone (self, side, stand, placement->at))
    report (self, PL_CONCERN_FORCES, item,
            _ ("%s is set out of cohesion with the rest of its unit."), stand_name);
}

static gboolean
can_be_called (const PlFireControl *control, int gun)
{
  for (int i = 0; i < control->view->state->n_stands; i++)
    {
      const PlStandState *caller = pl_view_stand (control->view, i);

      if (caller->side == control->side && caller->post != PL_POST_OFF_BOARD
          && pl_fire_control_size (control, i, gun) != PL_NONE)
        return TRUE;
    }

  return FALSE;
}

static void
review_guns (const Review *self, int side)
{
  const PlSetting setting = pl_campaign_setting (self->campaign, self->deployed);
  g_auto (PlView)
      view = { &setting, pl_engagement_muster (self->campaign, self->deployed, PL_MODE_TABLE) };
  PlFireControl control = pl_fire_control_make (&view, side);
  const GArray *points = self->plan->forces[side].fire_plan.points;
  gboolean has_artillery_battalion = FALSE;

  for (int i = 0; i < view.state->n_stands; i++)
    has_artillery_battalion |= pl_battery_is_gun (pl_view_type (&view, pl_view_stand (&view, i)))
                               && !pl_view_stand (&view, i)->assignment.is_organic;
  if (!has_artillery_battalion)
    report (
        self, PL_CONCERN_FORCES, (PlItem){ 0 },
        _ ("The artillery variant is on, but neither side has more than its own mortars. Raise some guns."));

  for (int i = 0; i < view.state->n_stands; i++)
    if (pl_fire_control_has_gun (&control, i)
        && pl_fire_control_allocate (&control, i).task != PL_TASK_COUNTER_BATTERY
        && !can_be_called (&control, i))
      report (
          self, PL_CONCERN_GUNS, (PlItem){ 0 },
          control.observers == PL_OBSERVERS_EASTERN
              ? _ (
                  "Nobody may call the fire of %s. Give it a forward observer on the Forces page, or another task.")
              : _ (
                  "Nobody may call the fire of %s. Give it another task, or other troops to support."),
          pl_stand_state_unit (pl_view_stand (&view, i), self->campaign->roster)->name);

  for (guint i = 0; i < points->len; i++)
    if (!pl_map_contains (&self->plan->map, g_array_index (points, PlPoint, i)))
      report (self, PL_CONCERN_GUNS, (PlItem){ 0 },
              _ ("A registered point of %s is off the table."), name_side (self, side));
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
  if (pl_rule_set_of (self->campaign) == &pl_fft2
      && pl_scenario_has_option (self->plan, PL_FFT2_OPTION_ARTILLERY_VARIANT))
    review_guns (self, side);
}

static void
review_zones (const Review *self)
{
  g_autoptr (GPtrArray) regions = pl_regions_new ();
  g_autoptr (PlRegion) both = NULL;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      const PlForce *force = &self->deployed->forces[side];
      g_autoptr (GArray) ring =
          force->zone.n_points > 0
              ? pl_polyline_new_from (&force->zone)
              : pl_polyline_new_around (pl_scenario_zone_bounds (self->plan, side));

      if (!pl_force_sets_up_freely (force))
        return;
      g_ptr_array_add (regions, pl_region_new_inside (ring));
    }

  both = pl_regions_unite (regions);
  if (pl_region_area (regions->pdata[0]) + pl_region_area (regions->pdata[1])
      > pl_region_area (both) + 1)
    report (self, PL_CONCERN_FORCES,
            (PlItem){ PL_ITEM_ZONE, self->plan->forces[1].zone.n_points > 0 },
            _ ("The two sides’ zones overlap."));
}

static void
review_map (const Review *self)
{
  const PlMap *map = &self->plan->map;
  PlItem first = { PL_ITEM_NONE };
  int count = 0;

  for (guint i = 0; i < map->features->len; i++)
    if (!pl_map_shows (map, pl_map_feature (map, i)) && count++ == 0)
      first = (PlItem){ PL_ITEM_FEATURE, (int) i };

  if (count > 0)
    report (self, PL_CONCERN_MAP, first,
            ngettext ("%d piece of terrain is off the table.",
                      "%d pieces of terrain are off the table.", count),
            count);
}

static gboolean
has_targets (const PlScenario *plan, int side)
{
  for (guint i = 0; i < plan->objectives->len; i++)
    if (pl_scenario_objective (plan, i)->goal == PL_GOAL_TARGET
        && pl_scenario_objective (plan, i)->side == side)
      return TRUE;

  return FALSE;
}

static void
review_objective (const Review *self, guint index)
{
  const PlObjective *objective = pl_scenario_objective (self->plan, index);
  PlItem item = { PL_ITEM_OBJECTIVE, (int) index };

  if (objective->turn > self->plan->turns)
    report (self, PL_CONCERN_VICTORY, item, _ ("“%s” names turn %d, after the battle has ended."),
            objective->name, objective->turn);

  if (objective->goal > PL_GOAL_TARGET
      && !has_targets (self->plan, objective->goal == PL_GOAL_REACH
                                       ? objective->side
                                       : pl_enemy_of (objective->side)))
    report (self, PL_CONCERN_VICTORY, item,
            _ ("“%s” is about targets, and the side that is to reach them has none."),
            objective->name);

  if (pl_objective_has_place (objective) && !pl_map_contains (&self->plan->map, objective->at))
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

  if (self->plan->draw_lead >= self->plan->clear_lead
      || self->plan->clear_lead > self->plan->decisive_lead)
    report (
        self, PL_CONCERN_VICTORY, (PlItem){ 0 },
        _ ("The leads for a draw, a clear victory and a decisive one are not in rising order."));

  for (guint i = 0; i < self->plan->objectives->len; i++)
    review_objective (self, i);
}

/* The kinds that the box has none of are one problem. */
static void
review_box (const Review *self, const GArray *box)
{
  g_autoptr (GString) lacking = g_string_new (NULL);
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

      if (pl_terrain_box_measure (box, self->campaign->tables, shortage->terrain) == 0)
        g_string_append_printf (lacking, "%s%s", lacking->len > 0 ? ", " : "", name);
      else if (shortage->n_areas > 0)
        report (self, PL_CONCERN_MAP, item,
                ngettext ("%s: the map has %d area more than the terrain box can cover.",
                          "%s: the map has %d areas more than the terrain box can cover.",
                          shortage->n_areas),
                name, shortage->n_areas);
      else
        report (self, PL_CONCERN_MAP, item,
                _ ("%s: the map needs %s, and the terrain box holds %s."), name, needed, held);
    }

  if (lacking->len > 0)
    report (self, PL_CONCERN_MAP, (PlItem){ 0 }, _ ("The terrain box has none of these: %s."),
            lacking->str);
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
  review_zones (&review);
  review_victory (&review);
  review_map (&review);
  if (box != NULL && box->len > 0)
    review_box (&review, box);

  return review.problems;
}
