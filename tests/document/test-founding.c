/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-founding.h"
#include "model/pl-army.h"
#include "narrate/pl-problems.h"
#include "narrate/pl-warnings.h"
#include "rules/campaign/pl-annals.h"
#include "store/pl-bundle.h"
#include "support/season.h"
#include "terrain/pl-climate.h"

static PlCampaign *
found (PlCourseShape shape, int n_rounds, int n_sides)
{
  static const char *const keys[] = { "british/armoured-regiment", "soviet/tank-regiment",
                                      "french/armoured-regiment" };
  g_autoptr (GPtrArray) armies = pl_bundle_load_armies ("fft2");
  g_autoptr (GPtrArray) forces = pl_founding_list_forces (armies);
  PlFounding founding = { g_strdup ("Club"),  1988, 0,      shape, n_rounds, PL_CLIMATE_DESERT,
                          PL_PRESET_SEASONED, TRUE, n_sides };
  PlCampaign *campaign;

  for (int i = 0; i < n_sides; i++)
    {
      guint force = 0;

      g_assert_true (g_ptr_array_find (forces, pl_armies_find_pattern (armies, keys[i]), &force));
      founding.sides[i] = (PlFounder){ g_strdup ("Side"),
                                       g_strdup_printf ("North %d, South %d", i, i), (int) force };
    }

  campaign = pl_founding_make (&founding, forces, 1);
  pl_founding_clear (&founding);
  season_reload (&campaign);

  for (guint i = 0; i < campaign->scenarios->len; i++)
    {
      g_autoptr (GArray) problems =
          pl_problems_list (campaign, pl_campaign_scenario (campaign, i), NULL);

      g_assert_cmpstr (problems->len > 0 ? g_array_index (problems, PlProblem, 0).text : NULL, ==,
                       NULL);
    }

  return campaign;
}

/* Bit n of @wins: the second side wins battle n. Returns how many there were. */
static int
play_out (PlCampaign *campaign, guint wins)
{
  int count = 0;

  for (; pl_campaign_current_scenario (campaign) != NULL; count++)
    {
      season_begin (campaign, NULL);
      season_accept (campaign,
                     (wins >> count & 1) != 0 ? PL_RESULT_SECOND_NARROW : PL_RESULT_FIRST_NARROW);
    }

  return count;
}

static void
test_a_tree_is_won_by_the_best_of_three (void)
{
  g_autoptr (PlCampaign) tree = found (PL_SHAPE_TREE, 3, 2);

  g_assert_cmpuint (tree->scenarios->len, ==, 1 + 2 + 3);
  for (guint wins = 0; wins < 8; wins++)
    {
      g_autoptr (PlCampaign) campaign = pl_campaign_copy (tree);

      g_assert_cmpint (play_out (campaign, wins), ==, 3);
      g_assert_true (pl_annals_find_winner (campaign)
                     == g_ptr_array_index (campaign->roster->sides, wins == 3 || wins >= 5));
    }
}

static void
test_in_a_ladder_every_side_meets_every_other (void)
{
  g_autoptr (PlCampaign) campaign = found (PL_SHAPE_LADDER, 3, 3);
  g_autoptr (GArray) tallies = NULL;

  g_assert_cmpint (play_out (campaign, 0), ==, 3);
  g_assert_true (pl_campaign_is_finished (campaign));
  tallies = pl_annals_rank_sides (campaign);
  for (int i = 0; i < 3; i++)
    {
      g_assert_cmpint (g_array_index (tallies, PlTally, i).won, ==, 2 - i);
      g_assert_cmpint (g_array_index (tallies, PlTally, i).lost, ==, i);
    }
}

static void
test_an_open_ended_campaign_does_not_finish (void)
{
  g_autoptr (PlCampaign) campaign = found (PL_SHAPE_OPEN_ENDED, 3, 2);
  const PlSide *side = g_ptr_array_index (campaign->roster->sides, 1);

  g_assert_cmpint (play_out (campaign, 0), ==, 1);
  g_assert_false (pl_campaign_is_finished (campaign));
  g_assert_cmpstr (side->name, ==, "Side 2");
  g_assert_cmpstr (((const PlUnit *) g_ptr_array_index (side->units, 1))->player, ==, "South 1");
}

static void
test_a_campaign_of_figures_is_ready_to_fight (void)
{
  g_autoptr (GPtrArray) armies = pl_bundle_load_armies ("fof");
  g_autoptr (GPtrArray) forces = pl_founding_list_forces (armies);
  PlFounding founding = { g_strdup ("Club"),
                          2004,
                          1,
                          PL_SHAPE_LADDER,
                          3,
                          PL_CLIMATE_CITY,
                          .n_sides = 2,
                          .sides = { { g_strdup ("Blue"), g_strdup (""), 1 },
                                     { g_strdup ("Red"), g_strdup (""), 2 } } };
  g_autoptr (PlCampaign) campaign = pl_founding_make (&founding, forces, 1);
  g_autoptr (GArray) warnings = NULL;

  pl_founding_clear (&founding);
  season_reload (&campaign);
  warnings = pl_warnings_of_campaign (campaign, armies);

  /* Two squads of nine with a vehicle and its two men, and two bands of fifteen. */
  g_assert_cmpuint (pl_roster_count_stands (campaign->roster), ==, 2 * 12 + 2 * 15);
  g_assert_cmpstr (warnings->len > 0 ? g_array_index (warnings, PlWarning, 0).text : "", ==, "");
  g_assert_cmpint (play_out (campaign, 1), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/founding/a-tree-is-won-by-the-best-of-three",
                   test_a_tree_is_won_by_the_best_of_three);
  g_test_add_func ("/founding/in-a-ladder-every-side-meets-every-other",
                   test_in_a_ladder_every_side_meets_every_other);
  g_test_add_func ("/founding/an-open-ended-campaign-does-not-finish",
                   test_an_open_ended_campaign_does_not_finish);

  g_test_add_func ("/founding/a-campaign-of-figures-is-ready-to-fight",
                   test_a_campaign_of_figures_is_ready_to_fight);

  return g_test_run ();
}
