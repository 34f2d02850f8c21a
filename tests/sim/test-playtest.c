/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Balance runs, and the changes that they suggest. */

#include "rules/campaign/pl-aftermath.h"
#include "sim/pl-balance.h"
#include "sim/pl-settlement.h"
#include "store/pl-bundle.h"
#include "support/arena.h"

static PlCampaign *
make_duel (const char *first, const char *second)
{
  return arena_make (
      &(Arena){ "fft2", { first, second }, { PL_QUALITY_AVERAGE, PL_QUALITY_AVERAGE }, 2 });
}

static gboolean
stop_at_once (double fraction, gpointer data)
{
  return FALSE;
}

/* As Newcombe (1998) gives them, in his table of examples. */
static void
test_intervals_are_wilsons (void)
{
  g_assert_cmpfloat_with_epsilon (pl_rate_of (81, 263).low, 0.2553, 5e-5);
  g_assert_cmpfloat_with_epsilon (pl_rate_of (81, 263).high, 0.3662, 5e-5);
  g_assert_cmpfloat_with_epsilon (pl_rate_of (0, 20).high, 0.1611, 5e-5);
  g_assert_cmpfloat_with_epsilon (pl_rate_of (0, 0).high - pl_rate_of (0, 0).low, 1, 1e-9);
}

static void
test_percentiles_count_from_below (void)
{
  g_autoptr (GArray) spread = pl_spread_new ();

  pl_spread_add (spread, 2, 1);
  pl_spread_add (spread, 5, 8);
  pl_spread_add (spread, 9, 1);
  g_assert_cmpint (pl_spread_percentile (spread, 10), ==, 2);
  g_assert_cmpint (pl_spread_percentile (spread, 90), ==, 5);
  g_assert_cmpint (pl_spread_percentile (spread, 91), ==, 9);
}

static void
test_findings_are_those_of_the_games_on_any_threads (void)
{
  g_autoptr (PlCampaign) campaign = make_duel ("4 m60a3", "4 t-72a");
  g_autoptr (PlPlaytest) playtest =
      pl_playtest_new (campaign, pl_campaign_scenario (campaign, 0), 7);
  g_autoptr (PlFindings) findings = pl_playtest_run (playtest, 9, 3, &(PlMeter){ 0 });
  int results[PL_N_RESULTS] = { 0 };
  int n_unmapped = 0;

  for (int game = 8; game >= 0; game--)
    {
      g_autoptr (PlStaff) staff = pl_playtest_hire_staff (playtest);
      g_autoptr (PlBattle) battle = pl_playtest_play (playtest, staff, game);

      results[pl_battle_result (battle)]++;
      g_assert_cmpint (findings->samples[pl_battle_result (battle)], <=, game);
      n_unmapped += pl_state_count (battle->state, 1, PL_STATUS_DESTROYED)
                    + pl_state_count (battle->state, 1, PL_STATUS_REMOVED);
    }

  g_assert_cmpmem (results, sizeof results, findings->results, sizeof results);
  g_assert_cmpint (pl_findings_sum_unit (findings, playtest->opening, 4).losses, ==, n_unmapped);
  g_assert_cmpint (n_unmapped, >, 0);
  for (int i = 0; i < findings->columns * findings->rows; i++)
    n_unmapped -= findings->heat[1][i];
  g_assert_cmpint (n_unmapped, ==, 0);
}

static void
test_a_run_can_be_cancelled (void)
{
  g_autoptr (PlCampaign) campaign = make_duel ("1 m60a3", "1 t-72a");
  g_autoptr (PlPlaytest) playtest =
      pl_playtest_new (campaign, pl_campaign_scenario (campaign, 0), 1);
  g_autoptr (PlFindings) findings =
      pl_playtest_run (playtest, 1000, 1, &(PlMeter){ &(PlProgress){ stop_at_once }, 1000 });

  g_assert_cmpint (findings->n_games, ==, 1);
}

static void
test_each_change_does_what_it_says (void)
{
  g_autoptr (PlCampaign) campaign = make_duel ("3 m60a3, 2 m901", "4 t-72a");
  const PlUnit *second = g_ptr_array_index (
      pl_campaign_side (campaign, pl_campaign_scenario (campaign, 0), 0)->units, 1);
  const struct
  {
    PlTweak tweak;
    int turns, n_stands;
    PlQuality quality;
  } cases[] = {
    { { PL_TWEAK_TURNS, 0, 0, -2 }, 8, 5, PL_QUALITY_AVERAGE },
    { { PL_TWEAK_QUALITY, 0, 0, 1 }, 10, 5, PL_QUALITY_VETERAN },
    { { PL_TWEAK_QUALITY, 0, second->id, 1 }, 10, 5, PL_QUALITY_AVERAGE },
    { { PL_TWEAK_DROP, 0, second->id }, 10, 3, PL_QUALITY_AVERAGE },
    { { PL_TWEAK_COPY, 0, second->id }, 10, 7, PL_QUALITY_AVERAGE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlCampaign) changed = pl_tweak_apply (&cases[i].tweak, campaign, 0);
      g_autoptr (PlPlaytest) playtest =
          pl_playtest_new (changed, pl_campaign_scenario (changed, 0), 1);

      g_assert_cmpint (playtest->scenario->turns, ==, cases[i].turns);
      g_assert_cmpint (pl_state_count (playtest->opening, 0, PL_STATUS_IN_PLAY), ==,
                       cases[i].n_stands);
      g_assert_cmpint (playtest->opening->stands[0].quality, ==, cases[i].quality);
    }
}

static void
test_quality_changes_after_a_battle_too (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (PlCampaign) changed = NULL;
  g_autoptr (PlPlaytest) before = NULL;
  g_autoptr (PlPlaytest) after = NULL;
  guint index;

  pl_settlement_fight (campaign, 1);
  pl_aftermath_accept (campaign);
  index = (guint) pl_campaign_find_scenario (campaign, pl_campaign_current_scenario (campaign)->id);
  changed = pl_tweak_apply (&(PlTweak){ PL_TWEAK_QUALITY, 0, 0, -1 }, campaign, index);
  before = pl_playtest_new (campaign, pl_campaign_scenario (campaign, index), 1);
  after = pl_playtest_new (changed, pl_campaign_scenario (changed, index), 1);
  g_assert_cmpint (after->opening->stands[0].quality + 1, ==, before->opening->stands[0].quality);
}

static void
test_the_search_stops_at_a_change_that_evens_the_odds (void)
{
  g_autoptr (PlCampaign) campaign = make_duel ("1 m60a3", "1 m60a3, 1 m60a3");
  g_autoptr (PlPlaytest) playtest =
      pl_playtest_new (campaign, pl_campaign_scenario (campaign, 0), 1);
  g_autoptr (GArray) tweaks = pl_balance_search (playtest, 0, 0, &(PlMeter){ 0 });

  for (guint i = 0; i < tweaks->len; i++)
    {
      const PlTweak *tweak = &g_array_index (tweaks, PlTweak, i);

      g_assert_cmpint (pl_tweak_is_even (tweak), ==, i + 1 == tweaks->len);
      g_assert_true (i == 0 || tweak[-1].size <= tweak->size);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sim/playtest/intervals-are-wilsons", test_intervals_are_wilsons);
  g_test_add_func ("/sim/playtest/percentiles-count-from-below", test_percentiles_count_from_below);
  g_test_add_func ("/sim/playtest/findings-are-those-of-the-games-on-any-threads",
                   test_findings_are_those_of_the_games_on_any_threads);
  g_test_add_func ("/sim/playtest/a-run-can-be-cancelled", test_a_run_can_be_cancelled);
  g_test_add_func ("/sim/playtest/each-change-does-what-it-says",
                   test_each_change_does_what_it_says);
  g_test_add_func ("/sim/playtest/quality-changes-after-a-battle-too",
                   test_quality_changes_after_a_battle_too);
  g_test_add_func ("/sim/playtest/the-search-stops-at-a-change-that-evens-the-odds",
                   test_the_search_stops_at_a_change_that_evens_the_odds);
  return g_test_run ();
}
