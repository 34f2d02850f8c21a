/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The artillery variant's tables and fire plans: as they are typed, stored and carried about. */

#include "narrate/pl-problems.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-programme.h"
#include "rules/fft2/pl-terms.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"
#include "support/season.h"

static void
test_cells_as_they_are_typed (void)
{
  static const struct
  {
    PlFireChart chart;
    const char *typed, *read;
  } cases[] = {
    { PL_CHART_CALLS, " 1 / 5 ", "1/5" },     { PL_CHART_CALLS, "–/3*", "-/3" },
    { PL_CHART_CALLS, "−1/4", "-1/4" },       { PL_CHART_CALLS, "Not allowed", "no" },
    { PL_CHART_CALLS, "5/5", NULL },          { PL_CHART_CALLS, "4", NULL },
    { PL_CHART_EFFECTS, "n 6+ q", "N 6+ Q" }, { PL_CHART_EFFECTS, "— 5 N†", "-- 5+ N" },
    { PL_CHART_EFFECTS, "N 7+ Q", NULL },     { PL_CHART_EFFECTS, "N 5+ D", NULL },
    { PL_CHART_RADIUS, "1½″", "1.5" },        { PL_CHART_RADIUS, "2,25", "2.25" },
    { PL_CHART_RADIUS, "nan", NULL },         { PL_CHART_RADIUS, "", NULL },
    { PL_CHART_MODIFIERS, "2", "+2" },        { PL_CHART_MODIFIERS, "−2", "-2" },
    { PL_CHART_INDEX, "29", NULL },           { PL_CHART_ROCKETS, "0", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PlCell cell = { 0 };
      g_autofree char *read = pl_cell_parse (&cell, cases[i].chart, cases[i].typed)
                                  ? pl_cell_format (&cell, cases[i].chart)
                                  : NULL;

      g_assert_cmpstr (read, ==, cases[i].read);
    }
}

static void
test_only_one_cell_of_the_call_table_is_printed (void)
{
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings ("fft2");

  for (int row = 0; row < pl_fire_chart_count_rows (PL_CHART_CALLS); row++)
    for (int size = 0; size < pl_fire_chart_count_columns (PL_CHART_CALLS); size++)
      g_assert_cmpint (ratings->tables->fire.cells[PL_CHART_CALLS][row][size].origin, ==,
                       row == 0 && size == PL_CALL_SIZE_GROUP ? PL_ORIGIN_PRINTED : PL_ORIGIN_OURS);
}

static PlFirePlan *
get_plan (const PlCampaign *campaign, guint scenario, int side)
{
  return &pl_campaign_scenario (campaign, scenario)->forces[side].fire_plan;
}

static void
test_edits_and_plans_survive_a_file (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("gunners", NULL);
  PlFireTables edited;
  PlAllocation abbots;

  campaign->tables->fire.cells[PL_CHART_EFFECTS][27][2] =
      (PlCell){ 2, 0, PL_EFFECT_DESTROYED, PL_ORIGIN_EDITED };
  edited = campaign->tables->fire;
  get_plan (campaign, 0, 1)->doctrine = PL_DOCTRINE_THIRD_WORLD;
  season_reload (&campaign);

  abbots = pl_fire_plan_get (get_plan (campaign, 0, 0),
                             season_unit (campaign, "Next Brigade’s Abbots")->id);
  g_assert_cmpmem (&campaign->tables->fire, sizeof edited, &edited, sizeof edited);
  g_assert_cmpint (get_plan (campaign, 0, 1)->doctrine, ==, PL_DOCTRINE_THIRD_WORLD);
  g_assert_cmpint (abbots.task, ==, PL_TASK_DIRECT);
  g_assert_cmpint (abbots.supports, ==, PL_ELSEWHERE);
  g_assert_cmpuint (get_plan (campaign, 0, 0)->points->len, ==, 3);
}

static void
test_a_damaged_chart_or_plan_is_refused (void)
{
  static const char *const cases[][3] = {
    { "<row>1 | 3 | 6 | 8 | 14</row>", "<row>1 | 3 | 6 | 8</row>", "wrong number of cells" },
    { "<row>1 | 3 | 6 | 8 | 14</row>", "<row>1 | 3 | 6 | 8 | 29</row>", "“29” is not a cell" },
    { "<row>1 | 3 | 6 | 8 | 14</row>", "", "“row” is missing" },
    { "supports=\"4\"", "supports=\"3\"", "3 is not on this side" },
  };
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("gunners", NULL);
  g_autoptr (GBytes) sound = pl_campaign_to_bytes (campaign);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GString *text =
          g_string_new_len (g_bytes_get_data (sound, NULL), (gssize) g_bytes_get_size (sound));
      g_autoptr (GBytes) damaged = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
      damaged = g_string_free_to_bytes (text);
      g_assert_null (pl_campaign_from_bytes (damaged, &error));
      g_assert_nonnull (strstr (error->message, cases[i][2]));
    }
}

static void
test_an_imported_scenario_keeps_its_fire_plan (void)
{
  g_autoptr (PlCampaign) source = pl_bundle_load_example ("gunners", NULL);
  g_autoptr (PlCampaign) home = pl_bundle_load_example ("crossing", NULL);
  g_autoptr (PlCampaign) campaign = pl_programme_import (home, source, 0, (PlId[]){ 0, 0 }, NULL);
  PlAllocation attached;

  season_reload (&campaign);
  attached =
      pl_fire_plan_get (get_plan (campaign, 1, 1), season_unit (campaign, "Attached 2S3s")->id);
  g_assert_cmpint (attached.task, ==, PL_TASK_DIRECT);
  g_assert_cmpint (attached.supports, ==,
                   season_unit (campaign, "1st Tank Battalion")->formation->id);
}

static void
test_a_campaign_changes_system_but_for_battles_begun (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("heath", NULL);

  season_begin (campaign, "sonnheim");
  season_take (&campaign,
               pl_programme_set_option (campaign, PL_FFT2_OPTION_ARTILLERY_VARIANT, TRUE));
  season_take (&campaign, pl_programme_add (campaign, "Later"));

  for (guint i = 0; i < campaign->scenarios->len; i++)
    g_assert_cmpint (pl_scenario_has_option (pl_campaign_scenario (campaign, i),
                                             PL_FFT2_OPTION_ARTILLERY_VARIANT),
                     ==, i > 0);
}

static void
test_observers_of_off_board_guns_are_on_the_table (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("gunners", NULL);
  g_autoptr (PlScenario) deployed =
      pl_deployment_make (campaign, pl_campaign_scenario (campaign, 0));
  const PlPlacement *observer =
      pl_scenario_find_placement (deployed, 1, season_stand (campaign, "G1/FO")->id);

  g_assert_true (
      pl_scenario_find_placement (deployed, 1, season_stand (campaign, "G1/1")->id)->off_board);
  g_assert_false (observer->off_board);
  g_assert_true (pl_scenario_is_in_zone (deployed, 1, observer->at));
}

static void
test_guns_that_nobody_can_call_are_a_problem (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("gunners", NULL);
  g_autoptr (GArray) before = pl_problems_list (campaign, pl_campaign_scenario (campaign, 0), NULL);
  g_autoptr (GArray) after = NULL;

  get_plan (campaign, 0, 0)->doctrine = PL_DOCTRINE_CENTRAL_EUROPEAN;
  after = pl_problems_list (campaign, pl_campaign_scenario (campaign, 0), NULL);

  g_assert_cmpuint (before->len, ==, 0);
  g_assert_cmpuint (after->len, ==, 1);
  g_assert_cmpstr (
      g_array_index (after, PlProblem, 0).text, ==,
      "Nobody may call the fire of Next Brigade’s Abbots. Give it another task, or other troops to support.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/artillery-file/cells-as-they-are-typed", test_cells_as_they_are_typed);
  g_test_add_func ("/artillery-file/only-one-cell-of-the-call-table-is-printed",
                   test_only_one_cell_of_the_call_table_is_printed);
  g_test_add_func ("/artillery-file/edits-and-plans-survive-a-file",
                   test_edits_and_plans_survive_a_file);
  g_test_add_func ("/artillery-file/a-damaged-chart-or-plan-is-refused",
                   test_a_damaged_chart_or_plan_is_refused);
  g_test_add_func ("/artillery-file/an-imported-scenario-keeps-its-fire-plan",
                   test_an_imported_scenario_keeps_its_fire_plan);
  g_test_add_func ("/artillery-file/a-campaign-changes-system-but-for-battles-begun",
                   test_a_campaign_changes_system_but_for_battles_begun);
  g_test_add_func ("/artillery-file/observers-of-off-board-guns-are-on-the-table",
                   test_observers_of_off_board_guns_are_on_the_table);
  g_test_add_func ("/artillery-file/guns-that-nobody-can-call-are-a-problem",
                   test_guns_that_nobody_can_call_are_a_problem);

  return g_test_run ();
}
