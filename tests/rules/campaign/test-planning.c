/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Calls, deployment, problems, and moving scenarios between campaigns. They use the starter
 * campaign's rosters. */

#include "base/pl-error.h"
#include "narrate/pl-problems.h"
#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-muster-roll.h"
#include "rules/campaign/pl-programme.h"
#include "rules/campaign/pl-transfers.h"
#include "store/pl-bundle.h"
#include "support/saved-copy.h"
#include "support/season.h"

#define BLUE 0
#define RED 1

#define ALPHA 3
#define ALPHA_1 4
#define BRAVO 7
#define WHISKEY 78
#define KEDR 32

/* Its one scenario is a bare table, and may be changed. Blue holds the west. */
static PlCampaign *
campaign_new (void)
{
  g_autoptr (PlCampaign) starter = pl_bundle_load_example ("starter", NULL);

  while (starter->scenarios->len > 0)
    season_take (&starter, pl_programme_remove (starter, 0));

  return pl_programme_add (starter, "Test");
}

static PlScenario *
plan_of (const PlCampaign *campaign)
{
  return pl_campaign_scenario (campaign, campaign->scenarios->len - 1);
}

static void
call_only (PlCampaign *campaign, int side, PlCall call)
{
  g_array_append_val (g_array_set_size (plan_of (campaign)->forces[side].calls, 0), call);
}

static void
lay (PlCampaign *campaign, const char *terrain, int west, int north, int east, int south)
{
  g_autoptr (GArray) corners = pl_polyline_new_around (
      (PlBox){ { west * PL_INCH, north * PL_INCH }, { east * PL_INCH, south * PL_INCH } });

  pl_polyline_add_to_map (corners, &plan_of (campaign)->map,
                          pl_tables_find_terrain (campaign->tables, terrain), TRUE);
}

static void
assert_answers (const PlCampaign *campaign, int side, const char *expected)
{
  g_autoptr (GArray) answers = pl_call_up (campaign, plan_of (campaign), side);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < answers->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "|" : "",
                            g_array_index (answers, PlAnswered, i).unit->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_problems (const PlCampaign *campaign, const char *expected)
{
  g_autoptr (GArray) problems = pl_problems_list (campaign, plan_of (campaign), NULL);
  g_autoptr (GString) texts = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (texts, "%s%s", i > 0 ? "|" : "",
                            g_array_index (problems, PlProblem, i).text);
  g_assert_cmpstr (texts->str, ==, expected);
}

static void
destroy_unit (PlCampaign *campaign, PlId id)
{
  const GPtrArray *stands = pl_roster_find_unit (campaign->roster, id)->stands;

  for (guint i = 0; i < stands->len; i++)
    pl_ledger_append (
        pl_campaign_edit_ledger (campaign),
        &(PlEntry){ PL_ENTRY_RULING, 0, ((const PlStand *) g_ptr_array_index (stands, i))->id,
                    .ruled = PL_RULED_CONDITION, .condition = PL_CONDITION_DESTROYED });
}

static void
test_a_slot_is_filled_from_the_roster_as_it_stands (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();

  call_only (campaign, BLUE, (PlCall){ .arm = PL_ARM_TANKS, .n_units = 1 });
  assert_answers (campaign, BLUE, "Alpha Company");
  destroy_unit (campaign, ALPHA);
  assert_answers (campaign, BLUE, "Delta Company");
}

static void
test_a_points_cap_is_kept_to_the_point (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  int price = pl_call_up_price (campaign, pl_roster_find_unit (campaign->roster, WHISKEY));

  call_only (campaign, BLUE, (PlCall){ .arm = PL_ARM_ARTILLERY, .points = price });
  assert_answers (campaign, BLUE, "Whiskey Artillery");
  call_only (campaign, BLUE, (PlCall){ .arm = PL_ARM_ARTILLERY, .points = price - 1 });
  assert_answers (campaign, BLUE, "Heavy Mortar Platoon");
  call_only (campaign, BLUE, (PlCall){ .n_units = 1, .off_board = TRUE });
  assert_answers (campaign, BLUE, "Whiskey Artillery");
}

static void
test_free_stands_deploy_apart_on_passable_ground_in_their_zone (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (PlScenario) deployed = NULL;
  const PlForce *force;
  int n_riders = 0;

  lay (campaign, "river", 0, 0, 12, 20);
  deployed = pl_deployment_make (campaign, plan_of (campaign));
  force = &deployed->forces[BLUE];
  g_assert_cmpuint (force->placements->len + deployed->forces[RED].placements->len, ==,
                    pl_roster_count_stands (campaign->roster));

  for (guint i = 0; i < force->placements->len; i++)
    {
      const PlPlacement *placement = pl_force_placement (force, i);

      n_riders += placement->carrier != 0;
      g_assert_cmpint (placement->at.x, <=, 12 * PL_INCH);
      g_assert_cmpint (placement->at.y, >=, 20 * PL_INCH);
      for (guint j = 0; j < i; j++)
        if (placement->carrier == 0 && pl_force_placement (force, j)->carrier == 0)
          g_assert_cmpint (pl_point_distance (placement->at, pl_force_placement (force, j)->at), >,
                           PL_INCH);
    }

  /* Bravo and Charlie have three stands of infantry each. */
  g_assert_cmpint (n_riders, ==, 6);
}

static void
test_setting_a_position_names_the_unit_and_keeps_the_rest (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (PlScenario) before = pl_deployment_make (campaign, plan_of (campaign));
  g_autoptr (PlScenario) after = NULL;
  const PlPlacement *set;

  pl_muster_roll_set_position (campaign, plan_of (campaign), ALPHA_1, (PlPoint){ 30000, 9000 },
                               450);
  after = pl_deployment_make (campaign, plan_of (campaign));
  set = pl_scenario_find_placement (after, BLUE, ALPHA_1);

  g_assert_cmpuint (after->forces[BLUE].placements->len, ==, before->forces[BLUE].placements->len);
  g_assert_true (pl_point_equal (set->at, (PlPoint){ 30000, 9000 }) && set->facing == 450
                 && !set->is_free);

  pl_muster_roll_unset_position (campaign, plan_of (campaign), ALPHA_1);
  g_assert_cmpuint (plan_of (campaign)->forces[BLUE].placements->len, ==, 0);

  call_only (campaign, BLUE, (PlCall){ .n_units = 1 });
  g_assert_false (pl_muster_roll_can_set (campaign, plan_of (campaign), ALPHA_1));
}

static void
test_a_set_position_gives_way_to_its_call (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (PlScenario) deployed = NULL;

  call_only (campaign, BLUE, (PlCall){ ALPHA });
  pl_muster_roll_set_position (campaign, plan_of (campaign), ALPHA_1, (PlPoint){ 30000, 20000 }, 0);
  call_only (campaign, BLUE, (PlCall){ ALPHA, .arrives = 2, .approach = PL_APPROACH_SOUTH });
  deployed = pl_deployment_make (campaign, plan_of (campaign));
  g_assert_cmpint (pl_scenario_find_placement (deployed, BLUE, ALPHA_1)->at.y, >, 42 * PL_INCH);

  call_only (campaign, BLUE, (PlCall){ ALPHA });
  destroy_unit (campaign, ALPHA);
  assert_problems (campaign, "Task Force Sabre has no stands.");
}

static void
test_a_set_stand_that_changes_unit_leaves_that_unit_in_the_battle (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (GArray) ids =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (PlId)), &(PlId){ ALPHA_1 }, 1);
  g_autoptr (PlRosterEdit) edit = NULL;
  g_autoptr (PlCampaign) changed = NULL;

  pl_muster_roll_set_position (campaign, plan_of (campaign), ALPHA_1, (PlPoint){ 30000, 20000 }, 0);
  edit = pl_roster_edit_new (campaign);
  g_assert_true (pl_transfers_move (edit, ids, BRAVO, NULL));
  changed = pl_roster_edit_finish (edit);
  g_assert_nonnull (pl_call_up_find (changed, plan_of (changed), BLUE,
                                     pl_roster_find_unit (changed->roster, BRAVO)));
}

static void
test_naming_the_examples_units_changes_no_battle (void)
{
  g_auto (GStrv) ids = pl_bundle_list_examples ();

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (PlCampaign) campaign = pl_bundle_load_example (*id, NULL);

      for (guint i = 0; i < campaign->scenarios->len; i++)
        {
          PlScenario *plan = pl_campaign_scenario (campaign, i);
          g_autoptr (PlScenario) unnamed = pl_deployment_make (campaign, plan);
          g_autoptr (PlState) before = pl_engagement_muster (campaign, unnamed, PL_MODE_MAP);
          g_autoptr (PlScenario) deployed = NULL;
          g_autoptr (PlState) after = NULL;

          for (int side = 0; side < PL_N_SIDES; side++)
            pl_muster_roll_name_set_units (campaign, plan, side, FALSE);
          deployed = pl_deployment_make (campaign, plan);
          after = pl_engagement_muster (campaign, deployed, PL_MODE_MAP);

          g_assert_cmpuint (plan->forces[BLUE].calls->len, >, 0);
          g_assert_cmpmem (before->stands, before->n_stands * sizeof (PlStandState), after->stands,
                           after->n_stands * sizeof (PlStandState));
        }
    }
}

static void
test_a_unit_that_cannot_deploy_is_a_problem (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();

  assert_problems (campaign, "");
  call_only (campaign, BLUE, (PlCall){ ALPHA });
  lay (campaign, "forest", 0, 0, 13, 48);
  assert_problems (
      campaign,
      "Alpha Company of Task Force Sabre cannot deploy: there is too little ground that it can stand on.");

  call_only (campaign, BLUE, (PlCall){ ALPHA, .arrives = 11 });
  assert_problems (
      campaign, "Alpha Company of Task Force Sabre is due on turn 11, after the battle has ended.");
  call_only (campaign, BLUE, (PlCall){ ALPHA, .off_board = TRUE });
  assert_problems (
      campaign,
      "Alpha Company of Task Force Sabre is off the board, where only artillery can fire.");
  call_only (campaign, BLUE, (PlCall){ .arm = PL_ARM_TANKS, .points = 1 });
  assert_problems (campaign, "Task Force Sabre has no stands.");
}

static void
test_an_objective_out_of_reach_is_a_problem (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  PlObjective bridgehead = {
    g_strdup ("Far Bank"), { 50 * PL_INCH, 24 * PL_INCH }, PL_INCH, 5, PL_NONE, PL_GOAL_HOLD, BLUE
  };
  const PlPoint road[] = { { 28 * PL_INCH, 4 * PL_INCH }, { 36 * PL_INCH, 4 * PL_INCH } };

  call_only (campaign, BLUE, (PlCall){ ALPHA });
  g_array_append_val (plan_of (campaign)->objectives, bridgehead);
  assert_problems (campaign, "");

  lay (campaign, "river", 30, -1, 34, 49);
  assert_problems (campaign, "Task Force Sabre cannot reach “Far Bank” in time.");
  pl_map_add_feature (&plan_of (campaign)->map, pl_tables_find_terrain (campaign->tables, "road"),
                      road, 2, FALSE);
  assert_problems (campaign, "");

  /* It is 37″ beyond the zone, and no tank makes 13″ a turn. */
  plan_of (campaign)->turns = 2;
  assert_problems (campaign, "Task Force Sabre cannot reach “Far Bank” in time.");
}

static void
test_a_muddled_plan_is_a_problem (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();

  call_only (campaign, BLUE, (PlCall){ ALPHA });
  pl_muster_roll_set_position (campaign, plan_of (campaign), ALPHA_1, (PlPoint){ 30000, 20000 }, 0);
  plan_of (campaign)->forces[RED].edge = PL_EDGE_NORTH;
  plan_of (campaign)->draw_lead = 50;
  lay (campaign, "town", 80, 10, 90, 20);
  assert_problems (
      campaign, "A/1 of Task Force Sabre is set out of cohesion with the rest of its unit.|"
                "The two sides’ zones overlap.|"
                "The leads for a draw, a clear victory and a decisive one are not in rising order.|"
                "1 piece of terrain is off the table.");
}

static void
test_a_unit_deploys_on_one_bank_of_a_river (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (PlScenario) deployed = NULL;
  const PlForce *force;

  call_only (campaign, BLUE, (PlCall){ ALPHA, .arrives = 2, .approach = PL_APPROACH_NORTH });
  lay (campaign, "river", 35, 0, 37, 48);
  deployed = pl_deployment_make (campaign, plan_of (campaign));
  force = &deployed->forces[BLUE];
  for (guint i = 1; i < force->placements->len; i++)
    g_assert_cmpint (pl_force_placement (force, i)->at.x < 36000, ==,
                     pl_force_placement (force, 0)->at.x < 36000);
}

static void
test_a_type_out_of_period_is_a_problem (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (GArray) problems = NULL;

  call_only (campaign, BLUE, (PlCall){ ALPHA });
  plan_of (campaign)->year = 1960;
  problems = pl_problems_list (campaign, plan_of (campaign), NULL);
  g_assert_cmpstr (g_array_index (problems, PlProblem, 0).text, ==,
                   "M1A1 is out of period in 1960.");
}

static void
test_the_whole_plan_survives_the_file (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (PlCampaign) read = NULL;
  PlScenario *plan = plan_of (campaign);
  const PlCall call = { 0, PL_ARM_RECON, 2, 150, 3, 4, PL_APPROACH_SOUTH, FALSE, TRUE };
  const PlPoint zone[] = { { 0, 0 }, { 9000, 0 }, { 0, 9000 } };
  const PlScenario *copy;

  call_only (campaign, RED, call);
  pl_outline_replace (&plan->forces[RED].zone, zone, 3);
  g_free (plan->forces[RED].secret);
  plan->forces[RED].secret = g_strdup ("<b>Feint</b> & wait\nThen go");
  plan->map.units = PL_UNITS_METRES;
  for (PlGoal goal = PL_GOAL_HOLD; goal <= PL_GOAL_CONDITION; goal++)
    g_array_append_vals (
        plan->objectives,
        &(PlObjective){
            g_strdup ("Goal"), { 5, 6 }, 7, 8, PL_NONE, goal, RED, 4, PL_EDGE_WEST, 60 },
        1);

  read = saved_copy (campaign);
  copy = plan_of (read);
  g_assert_cmpmem (pl_force_call (&copy->forces[RED], 0), sizeof call, &call, sizeof call);
  g_assert_true (pl_outline_equal (&copy->forces[RED].zone, &plan->forces[RED].zone));
  g_assert_cmpstr (copy->forces[RED].secret, ==, plan->forces[RED].secret);
  g_assert_cmpint (copy->map.units, ==, PL_UNITS_METRES);
  g_assert_cmpint (pl_scenario_objective (copy, PL_GOAL_EXIT)->edge, ==, PL_EDGE_WEST);
  g_assert_cmpint (pl_scenario_objective (copy, PL_GOAL_PRESERVE)->share, ==, 60);
  g_assert_cmpint (pl_scenario_objective (copy, PL_GOAL_TAKE)->turn, ==, 4);
}

static void
test_a_scenario_on_its_own_has_the_same_stands_in_the_same_places (void)
{
  g_autoptr (PlCampaign) starter = pl_bundle_load_example ("starter", NULL);
  g_autoptr (PlCampaign) extracted = pl_programme_extract (starter, 1);
  g_autoptr (PlCampaign) alone = saved_copy (extracted);
  g_autoptr (PlState) before =
      pl_engagement_muster (starter, pl_campaign_scenario (starter, 1), PL_MODE_MAP);
  g_autoptr (PlState) after = pl_engagement_muster (alone, plan_of (alone), PL_MODE_MAP);

  g_assert_cmpuint (alone->scenarios->len, ==, 1);
  g_assert_cmpint (after->n_stands, ==, before->n_stands);
  g_assert_cmpuint (pl_roster_count_stands (alone->roster), ==, before->n_stands);
  for (int i = 0; i < before->n_stands; i++)
    {
      g_assert_cmpstr (pl_roster_find_stand (alone->roster, after->stands[i].id)->name, ==,
                       pl_roster_find_stand (starter->roster, before->stands[i].id)->name);
      g_assert_true (pl_point_equal (after->stands[i].at, before->stands[i].at));
      g_assert_cmpint (after->stands[i].post, ==, before->stands[i].post);
      g_assert_cmpint (after->stands[i].quality, ==, before->stands[i].quality);
    }
}

static void
test_an_import_turns_named_units_into_slots (void)
{
  g_autoptr (PlCampaign) source = campaign_new ();
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (PlCampaign) imported = NULL;
  g_autoptr (PlCampaign) read = NULL;
  g_autoptr (GError) error = NULL;
  PlTables *tables = pl_tables_copy (source->tables);
  PlTerrain bocage = *pl_tables_terrain (tables, pl_tables_find_terrain (tables, "rough"));

  bocage.id = bocage.name = (char *) "bocage";
  pl_tables_add_terrain (tables, &bocage);
  pl_campaign_set_tables (source, tables);
  lay (source, "bocage", 20, 20, 30, 30);
  call_only (source, BLUE, (PlCall){ BRAVO, .arrives = 2 });
  call_only (source, RED, (PlCall){ KEDR });

  g_assert_null (pl_programme_import (campaign, source, 0, (const PlId[]){ 1, 1 }, &error));
  g_assert_error (error, PL_ERROR, PL_ERROR_REFUSED);

  imported = pl_programme_import (campaign, source, 0, (const PlId[]){ 1, 0 }, NULL);
  read = saved_copy (imported);
  g_assert_cmpstr (plan_of (read)->title, ==, "Test 2");
  g_assert_cmpmem (pl_force_call (&plan_of (read)->forces[BLUE], 0), sizeof (PlCall),
                   (&(PlCall){ 0, PL_ARM_INFANTRY, 1, .arrives = 2 }), sizeof (PlCall));
  g_assert_cmpuint (read->roster->sides->len, ==, 3);
  assert_answers (read, RED, "Kedr Tank Battalion");
  g_assert_cmpstr (
      pl_tables_terrain (read->tables, pl_map_feature (&plan_of (read)->map, 0)->terrain)->id, ==,
      "bocage");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/campaign/planning/a-slot-is-filled-from-the-roster-as-it-stands",
                   test_a_slot_is_filled_from_the_roster_as_it_stands);
  g_test_add_func ("/campaign/planning/a-points-cap-is-kept-to-the-point",
                   test_a_points_cap_is_kept_to_the_point);
  g_test_add_func ("/campaign/planning/free-stands-deploy-apart-on-passable-ground-in-their-zone",
                   test_free_stands_deploy_apart_on_passable_ground_in_their_zone);
  g_test_add_func ("/campaign/planning/setting-a-position-names-the-unit-and-keeps-the-rest",
                   test_setting_a_position_names_the_unit_and_keeps_the_rest);
  g_test_add_func ("/campaign/planning/naming-the-examples-units-changes-no-battle",
                   test_naming_the_examples_units_changes_no_battle);
  g_test_add_func ("/campaign/planning/a-unit-that-cannot-deploy-is-a-problem",
                   test_a_unit_that_cannot_deploy_is_a_problem);
  g_test_add_func ("/campaign/planning/an-objective-out-of-reach-is-a-problem",
                   test_an_objective_out_of_reach_is_a_problem);
  g_test_add_func ("/campaign/planning/a-type-out-of-period-is-a-problem",
                   test_a_type_out_of_period_is_a_problem);
  g_test_add_func ("/campaign/planning/the-whole-plan-survives-the-file",
                   test_the_whole_plan_survives_the_file);
  g_test_add_func (
      "/campaign/planning/a-scenario-on-its-own-has-the-same-stands-in-the-same-places",
      test_a_scenario_on_its_own_has_the_same_stands_in_the_same_places);
  g_test_add_func ("/campaign/planning/an-import-turns-named-units-into-slots",
                   test_an_import_turns_named_units_into_slots);

  g_test_add_func ("/campaign/planning/a-set-position-gives-way-to-its-call",
                   test_a_set_position_gives_way_to_its_call);
  g_test_add_func (
      "/campaign/planning/a-set-stand-that-changes-unit-leaves-that-unit-in-the-battle",
      test_a_set_stand_that_changes_unit_leaves_that_unit_in_the_battle);

  g_test_add_func ("/campaign/planning/a-muddled-plan-is-a-problem",
                   test_a_muddled_plan_is_a_problem);
  g_test_add_func ("/campaign/planning/a-unit-deploys-on-one-bank-of-a-river",
                   test_a_unit_deploys_on_one_bank_of_a_river);

  return g_test_run ();
}
