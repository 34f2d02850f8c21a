/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-error.h"
#include "rules/campaign/pl-annals.h"
#include "rules/campaign/pl-depot.h"
#include "rules/pl-play.h"
#include "rules/pl-rule-set.h"
#include "support/season.h"

static PlCondition
condition_of (const PlCampaign *campaign, const char *name)
{
  return season_standing (campaign, name).condition;
}

static int
price_of (const PlCampaign *campaign, const char *name)
{
  const PlStand *stand = season_stand (campaign, name);

  return pl_depot_price (pl_catalogue_get (campaign->catalogue, stand->type), stand);
}

/* The Americans fight this battle as average, and the Soviets as green. */
static void
test_a_removed_stand_rallies_by_its_quality (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  campaign->policy.rally_needs = 3;
  season_begin (campaign, NULL);
  season_set_fate (campaign, "A/1 A/2 K/1 K/2", PL_STATUS_REMOVED);
  season_claim (campaign, PL_CLAIM_RALLY, "A/1", 2);
  season_claim (campaign, PL_CLAIM_RALLY, "A/2 K/1", 3);
  season_claim (campaign, PL_CLAIM_RALLY, "K/2", 4);
  season_accept (campaign, PL_RESULT_DRAW);
  season_reload (&campaign);

  g_assert_cmpint (condition_of (campaign, "A/1"), ==, PL_CONDITION_DISPERSED);
  g_assert_cmpint (condition_of (campaign, "A/2"), ==, PL_CONDITION_READY);
  g_assert_cmpint (condition_of (campaign, "K/1"), ==, PL_CONDITION_DISPERSED);
  g_assert_cmpint (condition_of (campaign, "K/2"), ==, PL_CONDITION_READY);
}

static void
test_a_recovered_wreck_misses_one_battle (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  campaign->policy.recovery_needs = 5;
  season_begin (campaign, NULL);
  season_set_fate (campaign, "A/1 A/2 B/4 K/1", PL_STATUS_DESTROYED);
  season_claim (campaign, PL_CLAIM_RECOVERY, "A/1 B/4 K/1", 5);
  season_claim (campaign, PL_CLAIM_RECOVERY, "A/2", 4);
  season_accept (campaign, PL_RESULT_FIRST_NARROW);

  /* B/4 is infantry, and the Soviets do not hold the field. */
  g_assert_cmpint (condition_of (campaign, "A/1"), ==, PL_CONDITION_REPAIRING);
  g_assert_cmpint (condition_of (campaign, "A/2"), ==, PL_CONDITION_DESTROYED);
  g_assert_cmpint (condition_of (campaign, "B/4"), ==, PL_CONDITION_DESTROYED);
  g_assert_cmpint (condition_of (campaign, "K/1"), ==, PL_CONDITION_DESTROYED);

  season_begin (campaign, NULL);
  g_assert_false (season_is_in_battle (campaign, "A/1"));
  season_accept (campaign, PL_RESULT_DRAW);
  season_begin (campaign, NULL);
  g_assert_true (season_is_in_battle (campaign, "A/1"));
}

static void
test_missiles_are_resupplied (void)
{
  for (int needs = 0; needs <= 4; needs += 4)
    {
      g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);
      const PlRuleSet *rules = pl_rule_set_of (campaign);
      PlOrder order = pl_order_make (PL_ORDER_EDIT, 0);
      const PlState *next;

      campaign->policy.resupply_needs = needs;
      season_begin (campaign, NULL);
      pl_order_add_actor (&order, pl_state_find (pl_campaign_open_battle (campaign)->state,
                                                 season_stand (campaign, "E/1")->id));
      order.edit = (PlEvent){ PL_EVENT_MARKER, PL_NONE, .marker = { rules->spent_marker, 1 } };
      pl_play_order (rules, pl_campaign_edit_battle (campaign), &order, NULL);
      season_claim (campaign, PL_CLAIM_RESUPPLY, "E/1", 3);
      season_accept (campaign, PL_RESULT_DRAW);
      season_begin (campaign, NULL);
      season_reload (&campaign);

      next = pl_campaign_open_battle (campaign)->opening;
      g_assert_cmpint (next->stands[pl_state_find (next, season_stand (campaign, "E/1")->id)]
                           .markers[rules->short_marker],
                       ==, needs > 0);
      g_assert_cmpint (next->stands[pl_state_find (next, season_stand (campaign, "E/1")->id)]
                           .markers[rules->spent_marker],
                       ==, 0);
    }
}

static void
test_points_come_from_results_and_losses (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  campaign->policy.refund = 25;
  season_begin (campaign, NULL);
  season_set_fate (campaign, "A/1 A/2", PL_STATUS_DESTROYED);
  season_accept (campaign, PL_RESULT_FIRST_CLEAR);

  g_assert_cmpint (pl_ledger_balance (campaign->ledger, 1), ==,
                   60 + price_of (campaign, "A/1") / 2);
  g_assert_cmpint (pl_ledger_balance (campaign->ledger, 2), ==, 0);
}

/* Against an enemy who has lost nothing, a side is behind by all that it lost. */
static void
test_the_weaker_side_is_topped_up (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  campaign->policy.top_up = 50;
  season_begin (campaign, NULL);
  season_set_fate (campaign, "K/4 K/5 K/6 K/7", PL_STATUS_DESTROYED);
  season_accept (campaign, PL_RESULT_DRAW);

  g_assert_cmpint (pl_ledger_balance (campaign->ledger, 1), ==, 0);
  g_assert_cmpint (pl_ledger_balance (campaign->ledger, 2), ==, 2 * price_of (campaign, "K/4"));
}

static void
test_a_stand_costs_its_price (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);
  const PlStandType *tank =
      pl_catalogue_get (campaign->catalogue, season_stand (campaign, "A/1")->type);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) gaps = NULL;

  season_begin (campaign, NULL);
  season_set_fate (campaign, "A/1 A/2", PL_STATUS_DESTROYED);
  season_accept (campaign, PL_RESULT_DRAW);
  season_take (&campaign, pl_depot_award (campaign, 1, 2 * price_of (campaign, "A/1") - 1, NULL));
  season_take (&campaign, pl_depot_buy (campaign, season_stand (campaign, "A/1"), tank, NULL));

  g_assert_null (pl_depot_buy (campaign, season_stand (campaign, "A/2"), tank, &error));
  g_assert_error (error, PL_ERROR, PL_ERROR_REFUSED);
  gaps = pl_depot_list_gaps (campaign, pl_roster_find_side (campaign->roster, 1));
  g_assert_cmpuint (gaps->len, ==, 1);
  g_assert_true (g_ptr_array_index (gaps, 0) == season_stand (campaign, "A/2"));
}

static void
test_crews_keep_their_record_through_a_merger_and_a_refit (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);
  int old = season_stand (campaign, "E/2")->type;
  int difference = price_of (campaign, "A/1") - price_of (campaign, "E/2");

  season_begin (campaign, NULL);
  season_set_fate (campaign, "E/1", PL_STATUS_DESTROYED);
  season_claim (campaign, PL_CLAIM_KILLS, "E/2", 2);
  season_accept (campaign, PL_RESULT_DRAW);
  season_take (&campaign, pl_depot_award (campaign, 1, 1000, NULL));
  season_take (&campaign, pl_depot_merge (campaign, season_unit (campaign, "Echo"),
                                          season_unit (campaign, "Alpha"), NULL));
  season_take (&campaign, pl_depot_refit (campaign, season_unit (campaign, "Alpha"), old,
                                          pl_catalogue_get (campaign->catalogue,
                                                            season_stand (campaign, "A/1")->type),
                                          NULL));
  season_reload (&campaign);

  g_assert_null (pl_depot_merge (campaign, season_unit (campaign, "Delta"),
                                 season_unit (campaign, "Alpha"), NULL));
  g_assert_cmpuint (season_unit (campaign, "Alpha")->stands->len, ==, 5);
  g_assert_cmpuint (season_unit (campaign, "Echo")->stands->len, ==, 1);
  g_assert_cmpint (season_stand (campaign, "E/2")->type, ==, season_stand (campaign, "A/1")->type);
  g_assert_cmpint (season_standing (campaign, "E/2").experience, ==, 4);
  g_assert_cmpint (pl_ledger_balance (campaign->ledger, 1), ==, 1000 - 2 * difference);
  g_assert_cmpint (pl_annals_sum_up_unit (campaign, season_unit (campaign, "Echo")).kills, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/campaign/recovery/a-removed-stand-rallies-by-its-quality",
                   test_a_removed_stand_rallies_by_its_quality);
  g_test_add_func ("/campaign/recovery/a-recovered-wreck-misses-one-battle",
                   test_a_recovered_wreck_misses_one_battle);
  g_test_add_func ("/campaign/recovery/missiles-are-resupplied", test_missiles_are_resupplied);
  g_test_add_func ("/campaign/recovery/points-come-from-results-and-losses",
                   test_points_come_from_results_and_losses);
  g_test_add_func ("/campaign/recovery/the-weaker-side-is-topped-up",
                   test_the_weaker_side_is_topped_up);
  g_test_add_func ("/campaign/recovery/a-stand-costs-its-price", test_a_stand_costs_its_price);
  g_test_add_func ("/campaign/recovery/crews-keep-their-record-through-a-merger-and-a-refit",
                   test_crews_keep_their_record_through_a_merger_and_a_refit);

  return g_test_run ();
}
