/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-error.h"
#include "model/pl-itinerary.h"
#include "narrate/pl-consequences.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-annals.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-loan.h"
#include "rules/campaign/pl-muster-roll.h"
#include "rules/campaign/pl-players.h"
#include "rules/campaign/pl-programme.h"
#include "rules/campaign/pl-roster-edit.h"
#include "store/pl-bundle.h"
#include "support/season.h"

static void
fight (PlCampaign *campaign, const char *expected, PlResult result)
{
  g_assert_false (pl_campaign_is_finished (campaign));
  g_assert_cmpstr (pl_campaign_current_scenario (campaign)->id, ==, expected);
  season_begin (campaign, NULL);
  season_accept (campaign, result);
}

static void
test_results_pick_the_path_and_the_ending (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);
  g_autoptr (GArray) tallies = NULL;

  fight (campaign, "hohenrode", PL_RESULT_SECOND_DECISIVE);
  g_assert_cmpint (pl_itinerary_stage (campaign, "muehlbach"), ==, PL_STAGE_PASSED);
  g_assert_cmpint (pl_itinerary_stage (campaign, "altenfeld"), ==, PL_STAGE_AHEAD);
  g_assert_cmpint (season_standing (campaign, "D/1").condition, ==, PL_CONDITION_AWAITED);
  fight (campaign, "erlenreuth", PL_RESULT_FIRST_NARROW);
  g_assert_cmpint (season_standing (campaign, "D/1").condition, ==, PL_CONDITION_READY);
  fight (campaign, "altenfeld", PL_RESULT_DRAW);
  season_reload (&campaign);

  g_assert_true (pl_campaign_is_finished (campaign));
  g_assert_cmpstr (pl_itinerary_finale (campaign)->id, ==, "stalemate");
  g_assert_cmpint (pl_annals_find_winner (campaign)->id, ==, 2);
  tallies = pl_annals_rank_sides (campaign);
  g_assert_cmpint (g_array_index (tallies, PlTally, 0).score, ==, 4 + 1);
  g_assert_cmpint (g_array_index (tallies, PlTally, 1).score, ==, 2 + 1);
}

static void
test_an_ending_can_name_its_winner (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  fight (campaign, "hohenrode", PL_RESULT_FIRST_DECISIVE);
  fight (campaign, "muehlbach", PL_RESULT_SECOND_NARROW);
  fight (campaign, "rothenreuth", PL_RESULT_SECOND_NARROW);
  g_assert_cmpint (pl_annals_find_winner (campaign)->id, ==, 2);
}

static void
pledge (PlCampaign *campaign, const char *unit, gboolean is_rested)
{
  PlScenario *scenario = pl_scenario_copy (pl_campaign_current_scenario (campaign));

  pl_force_pledge (&scenario->forces[0], season_unit (campaign, unit)->id, is_rested);
  pl_campaign_set_scenario (campaign, scenario);
}

static void
test_players_commit_and_rest_units (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("heath", NULL);

  pledge (campaign, "3rd Panzer", FALSE);
  pledge (campaign, "Panzerjäger", TRUE);
  season_reload (&campaign);
  season_begin (campaign, NULL);

  g_assert_true (season_is_in_battle (campaign, "3/1"));
  g_assert_false (season_is_in_battle (campaign, "2/1"));
  g_assert_false (season_is_in_battle (campaign, "J/1"));
}

static void
test_a_unit_is_in_only_one_open_battle (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);
  g_autoptr (GError) error = NULL;

  season_begin (campaign, "hohenrode");
  season_begin (campaign, "muehlbach");
  season_reload (&campaign);

  g_assert_false (season_is_in_battle (campaign, "A/1"));
  g_assert_true (season_is_in_battle (campaign, "C/1"));
  g_assert_null (pl_depot_merge (campaign, season_unit (campaign, "Alpha"),
                                 season_unit (campaign, "Delta"), &error));
  g_assert_error (error, PL_ERROR, PL_ERROR_REFUSED);

  season_accept (campaign, PL_RESULT_DRAW);
  g_assert_cmpstr (pl_campaign_current_scenario (campaign)->id, ==, "hohenrode");
}

static void
assert_no_merge (const PlCampaign *home, const PlCampaign *loan, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pl_loan_merge (home, loan, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_an_exported_battle_is_merged_exactly_once (void)
{
  g_autoptr (PlCampaign) home = pl_bundle_load_example ("heath", NULL);
  g_autoptr (PlCampaign) loan = NULL;
  g_autoptr (PlCampaign) recalled = NULL;

  home->policy.recovery_needs = 0;
  season_begin (home, "sonnheim");
  season_begin (home, "muehlrode");
  loan = pl_loan_export (home, 77);
  season_reload (&loan);
  assert_no_merge (home, home, "not an exported battle");
  assert_no_merge (home, loan, "has not ended");

  season_set_fate (loan, "3/1", PL_STATUS_DESTROYED);
  season_end (loan, PL_RESULT_FIRST_CLEAR);
  season_reload (&loan);

  recalled = pl_campaign_copy (home);
  pl_loan_recall (recalled);
  assert_no_merge (recalled, loan, "not waiting");

  /* The other table finishes first. */
  home->focus = NULL;
  season_accept (home, PL_RESULT_DRAW);
  season_take (&home, pl_loan_merge (home, loan, NULL));
  assert_no_merge (home, loan, "already been merged");
  pl_aftermath_accept (home);
  season_reload (&home);
  assert_no_merge (home, loan, "already been merged");

  g_assert_cmpint (pl_campaign_battles_fought (home), ==, 2);
  g_assert_cmpint (season_standing (home, "3/1").condition, ==, PL_CONDITION_DESTROYED);
  g_assert_cmpint (season_standing (home, "H/1").condition, ==, PL_CONDITION_READY);
}

static void
set_players (PlCampaign **campaign, const char *typed)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (*campaign);

  pl_players_set (edit, pl_roster_edit_find (edit, 1).side, typed);
  pl_players_share_units (pl_roster_edit_find (edit, 1).side);
  season_take (campaign, pl_roster_edit_finish (edit));
}

static void
test_a_player_keeps_their_record_when_respelt (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);
  g_autoptr (GArray) tallies = NULL;

  set_players (&campaign, " First ;Second,, First");
  season_begin (campaign, NULL);
  season_claim (campaign, PL_CLAIM_KILLS, "A/1", 3);
  season_set_fate (campaign, "B/1", PL_STATUS_DESTROYED);
  season_accept (campaign, PL_RESULT_FIRST_CLEAR);
  set_players (&campaign, "Premier, Second");
  season_reload (&campaign);

  tallies = pl_annals_rank_players (campaign);
  g_assert_cmpuint (tallies->len, ==, 2);
  g_assert_cmpstr (season_unit (campaign, "Alpha")->player, ==, "Premier");
  g_assert_cmpint (g_array_index (tallies, PlTally, 0).kills, ==, 3);
  g_assert_cmpint (g_array_index (tallies, PlTally, 0).score, ==, 3);
  g_assert_cmpint (g_array_index (tallies, PlTally, 1).losses, ==, 1);
}

static void
test_a_correction_keeps_later_battles_whole (void)
{
  g_autoptr (PlCampaign) before = season_new (PL_PRESET_SEASONED);
  g_autoptr (PlCampaign) after = NULL;
  g_autoptr (GPtrArray) lines = NULL;
  g_autofree char *told = NULL;

  season_begin (before, NULL);
  season_set_fate (before, "A/1", PL_STATUS_DESTROYED);
  season_accept (before, PL_RESULT_FIRST_CLEAR);
  season_begin (before, NULL);
  season_claim (before, PL_CLAIM_KILLS, "A/2", 2);
  season_accept (before, PL_RESULT_DRAW);

  after = pl_campaign_copy (before);
  pl_aftermath_begin_correction (after, 1);
  season_set_fate (after, "A/1", PL_STATUS_IN_PLAY);
  season_set_fate (after, "A/2", PL_STATUS_DESTROYED);
  season_accept (after, PL_RESULT_SECOND_CLEAR);
  pl_aftermath_end_correction (after, before, 1, "Wrong tank");
  g_assert_true (pl_campaign_battle (after, 1) == pl_campaign_battle (before, 1));
  season_reload (&after);

  g_assert_true (pl_standing_is_fit (season_standing (after, "A/1")));
  g_assert_true (pl_standing_is_lost (season_standing (after, "A/2")));
  g_assert_cmpint (season_standing (after, "A/2").kills, ==, 2);
  g_assert_cmpint (pl_ledger_balance (after->ledger, 1), ==, 0);
  g_assert_cmpint (pl_ledger_balance (after->ledger, 2), ==, 60);
  g_assert_cmpstr (pl_campaign_current_scenario (after)->id, ==, "altenfeld");
  g_assert_cmpint (pl_itinerary_stage (after, "erlenreuth"), ==, PL_STAGE_PASSED);

  lines = pl_consequences_list (before, after, 1);
  g_ptr_array_add (lines, NULL);
  told = g_strjoinv ("\n", (GStrv) lines->pdata);
  g_assert_nonnull (strstr (told, "A/1 of Task Force Sabre: Destroyed → Veteran"));
  g_assert_nonnull (
      strstr (told, "A/2 of Task Force Sabre went on to fight in “The Mühlbach Crossings”"));
  g_assert_nonnull (strstr (told, "Replacement points of Task Force Sabre: 60 → 0"));
  g_assert_nonnull (strstr (told, "keeps to its path"));
}

static void
test_a_correction_changes_the_path_if_nothing_has_followed (void)
{
  g_autoptr (PlCampaign) before = season_new (PL_PRESET_SEASONED);
  g_autoptr (PlCampaign) after = NULL;

  fight (before, "hohenrode", PL_RESULT_DRAW);
  after = pl_campaign_copy (before);
  pl_aftermath_begin_correction (after, 1);
  season_accept (after, PL_RESULT_SECOND_NARROW);
  pl_aftermath_end_correction (after, before, 1, NULL);
  g_assert_cmpstr (pl_campaign_current_scenario (after)->id, ==, "erlenreuth");
}

static GPtrArray *
correct (PlCampaign **campaign, const char *destroyed)
{
  g_autoptr (PlCampaign) before = pl_campaign_copy (*campaign);

  pl_aftermath_begin_correction (*campaign, 1);
  if (destroyed != NULL)
    season_set_fate (*campaign, destroyed, PL_STATUS_DESTROYED);
  pl_aftermath_accept (*campaign);
  pl_aftermath_end_correction (*campaign, before, 1, NULL);

  return pl_consequences_list (before, *campaign, 1);
}

static void
test_a_correction_of_nothing_changes_nothing (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);
  const PlStandType *tank =
      pl_catalogue_get (campaign->catalogue, season_stand (campaign, "A/1")->type);
  g_autoptr (GPtrArray) lines = NULL;

  campaign->policy.top_up = 50;
  season_begin (campaign, NULL);
  season_set_fate (campaign, "A/1 A/2 K/1", PL_STATUS_DESTROYED);
  season_accept (campaign, PL_RESULT_DRAW);
  season_take (&campaign, pl_depot_award (campaign, 1, 2000, NULL));
  season_take (&campaign, pl_depot_buy (campaign, season_stand (campaign, "A/1"), tank, NULL));
  season_take (&campaign, pl_depot_refit (campaign, season_unit (campaign, "Echo"),
                                          season_stand (campaign, "E/1")->type, tank, NULL));
  season_begin (campaign, "erlenreuth");
  season_reload (&campaign);

  lines = correct (&campaign, NULL);
  g_assert_cmpstr (lines->len > 0 ? g_ptr_array_index (lines, 0) : NULL, ==, NULL);
}

static void
test_a_ruling_decides_only_what_it_names (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  season_take (&campaign, pl_depot_rule (campaign, season_unit (campaign, "Alpha")->stands,
                                         &(PlRuling){ PL_NONE, PL_NONE, 1, PL_NONE }, NULL));
  fight (campaign, "hohenrode", PL_RESULT_DRAW);
  season_take (&campaign, pl_depot_rule (campaign, season_unit (campaign, "Alpha")->stands,
                                         &(PlRuling){ PL_NONE, PL_NONE, PL_NONE, FALSE }, NULL));
  season_reload (&campaign);
  g_ptr_array_unref (correct (&campaign, "A/1"));

  g_assert_true (pl_standing_is_lost (season_standing (campaign, "A/1")));
  g_assert_cmpint (season_standing (campaign, "A/2").quality, ==, PL_QUALITY_VETERAN);
  g_assert_cmpint (season_standing (campaign, "A/2").experience, ==, 1 + 2);
}

static void
test_the_course_closes_over_a_deleted_battle (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  season_take (&campaign, pl_programme_remove (campaign, 1));
  fight (campaign, "hohenrode", PL_RESULT_FIRST_NARROW);
  fight (campaign, "altenfeld", PL_RESULT_FIRST_NARROW);
}

static void
test_swapping_sides_keeps_each_ones_sequels (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("heath", NULL);
  PlScenario *scenario;

  pledge (campaign, "Panzerjäger", TRUE);
  scenario = pl_scenario_copy (pl_campaign_current_scenario (campaign));
  pl_muster_roll_set_side (scenario, 0, 2);
  pl_campaign_set_scenario (campaign, scenario);
  pl_course_swap_sides (pl_campaign_edit_course (campaign), "sonnheim");
  season_reload (&campaign);

  /* The Germans are now the second force. */
  fight (campaign, "sonnheim", PL_RESULT_SECOND_NARROW);
  g_assert_cmpint (pl_itinerary_stage (campaign, "rothenheim"), ==, PL_STAGE_READY);
  g_assert_cmpint (pl_ledger_balance (campaign->ledger, 1), ==, 0);
}

static void
test_the_census_follows_losses_and_arrivals (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_BY_THE_BOOK);
  PlElement side = pl_element_of_side (pl_roster_find_side (campaign->roster, 1));
  g_autoptr (GArray) census = NULL;

  season_begin (campaign, NULL);
  season_set_fate (campaign, "A/1 A/2", PL_STATUS_DESTROYED);
  season_accept (campaign, PL_RESULT_DRAW);
  fight (campaign, "muehlbach", PL_RESULT_DRAW);

  /* 15 stands are left of the 17 that fought first, and 8 had not fought yet. */
  census = pl_annals_take_census (campaign, &side);
  g_assert_cmpuint (census->len, ==, 3);
  g_assert_cmpint (g_array_index (census, PlCensus, 0).n_stands, ==, 25);
  g_assert_cmpint (g_array_index (census, PlCensus, 1).n_stands, ==, 23);
  g_assert_cmpfloat_with_epsilon (g_array_index (census, PlCensus, 1).level, (15 * 2 + 8) / 23.0,
                                  1e-9);
  g_assert_cmpint (g_array_index (census, PlCensus, 2).n_stands, ==, 26);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/campaign/course/results-pick-the-path-and-the-ending",
                   test_results_pick_the_path_and_the_ending);
  g_test_add_func ("/campaign/course/an-ending-can-name-its-winner",
                   test_an_ending_can_name_its_winner);
  g_test_add_func ("/campaign/course/players-commit-and-rest-units",
                   test_players_commit_and_rest_units);
  g_test_add_func ("/campaign/course/a-unit-is-in-only-one-open-battle",
                   test_a_unit_is_in_only_one_open_battle);
  g_test_add_func ("/campaign/course/an-exported-battle-is-merged-exactly-once",
                   test_an_exported_battle_is_merged_exactly_once);
  g_test_add_func ("/campaign/course/a-player-keeps-their-record-when-respelt",
                   test_a_player_keeps_their_record_when_respelt);
  g_test_add_func ("/campaign/course/a-correction-keeps-later-battles-whole",
                   test_a_correction_keeps_later_battles_whole);
  g_test_add_func ("/campaign/course/a-correction-changes-the-path-if-nothing-has-followed",
                   test_a_correction_changes_the_path_if_nothing_has_followed);
  g_test_add_func ("/campaign/course/a-correction-of-nothing-changes-nothing",
                   test_a_correction_of_nothing_changes_nothing);
  g_test_add_func ("/campaign/course/a-ruling-decides-only-what-it-names",
                   test_a_ruling_decides_only_what_it_names);
  g_test_add_func ("/campaign/course/the-course-closes-over-a-deleted-battle",
                   test_the_course_closes_over_a_deleted_battle);
  g_test_add_func ("/campaign/course/swapping-sides-keeps-each-ones-sequels",
                   test_swapping_sides_keeps_each_ones_sequels);
  g_test_add_func ("/campaign/course/the-census-follows-losses-and-arrivals",
                   test_the_census_follows_losses_and_arrivals);

  return g_test_run ();
}
