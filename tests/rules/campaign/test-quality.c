/* SPDX-License-Identifier: GPL-3.0-or-later */

/* In the starter the Americans are rated veteran and the Soviets average. */

#include "rules/campaign/pl-depot.h"
#include "support/season.h"

static void
fight_again (PlCampaign **campaign, const char *killers, int kills)
{
  season_repeat (campaign, 0);
  season_begin (*campaign, NULL);
  season_claim (*campaign, PL_CLAIM_KILLS, killers, kills);
  season_accept (*campaign, PL_RESULT_DRAW);
}

static void
assert_last_change (
    const PlCampaign *campaign, const char *name, PlQuality from, PlQuality to, PlCause cause)
{
  const PlEntry *last = NULL;
  const PlEntry *entry;

  for (guint i = 0;
       (entry = pl_ledger_next (campaign->ledger, season_stand (campaign, name)->id, &i)) != NULL;)
    last = entry->kind == PL_ENTRY_LEVEL ? entry : last;

  g_assert_nonnull (last);
  g_assert_cmpint (last->from, ==, from);
  g_assert_cmpint (last->level, ==, to);
  g_assert_cmpint (last->cause, ==, cause);
  g_assert_cmpint (season_standing (campaign, name).quality, ==, to);
}

static void
test_a_first_battle_is_one_level_lower (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_BY_THE_BOOK);

  ((PlStand *) season_stand (campaign, "G/1"))->quality = PL_QUALITY_GREEN;
  g_assert_cmpint (season_standing (campaign, "G/1").level, ==, PL_QUALITY_GREEN);
  g_assert_cmpint (season_standing (campaign, "K/1").quality, ==, PL_QUALITY_GREEN);

  season_begin (campaign, NULL);
  season_set_fate (campaign, "A/1", PL_STATUS_DESTROYED);
  season_set_fate (campaign, "A/2", PL_STATUS_REMOVED);
  season_accept (campaign, PL_RESULT_DRAW);

  assert_last_change (campaign, "A/2", PL_QUALITY_AVERAGE, PL_QUALITY_VETERAN, PL_CAUSE_BLOODED);
  assert_last_change (campaign, "K/1", PL_QUALITY_GREEN, PL_QUALITY_AVERAGE, PL_CAUSE_BLOODED);
  g_assert_cmpint (season_standing (campaign, "C/1").quality, ==, PL_QUALITY_AVERAGE);

  season_begin (campaign, NULL);
  g_assert_false (season_is_in_battle (campaign, "A/1"));
  g_assert_true (season_is_in_battle (campaign, "A/2"));
}

static void
test_by_the_book_nobody_is_promoted (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_BY_THE_BOOK);

  for (int i = 0; i < 6; i++)
    fight_again (&campaign, "A/1 A/2 A/3", 5);
  g_assert_cmpint (season_standing (campaign, "A/1").quality, ==, PL_QUALITY_VETERAN);
  g_assert_cmpint (season_standing (campaign, "A/1").kills, ==, 30);
}

static void
test_reservists_are_green_and_then_average (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_BY_THE_BOOK);

  for (guint i = 0; i < 3; i++)
    ((PlStand *) g_ptr_array_index (season_unit (campaign, "Alpha")->stands, i))->is_reservist =
        TRUE;
  fight_again (&campaign, "A/1", 0);
  assert_last_change (campaign, "A/1", PL_QUALITY_GREEN, PL_QUALITY_AVERAGE, PL_CAUSE_BLOODED);
}

static void
test_a_blooded_force_has_no_penalty (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  season_unit (campaign, "Alpha")->side->is_blooded = TRUE;
  season_reload (&campaign);
  g_assert_cmpint (season_standing (campaign, "A/1").quality, ==, PL_QUALITY_VETERAN);
  g_assert_cmpint (season_standing (campaign, "K/1").quality, ==, PL_QUALITY_GREEN);
}

/* 2 for fighting and 1 for a kill: 9 takes three battles, and 21 more take seven. */
static void
test_a_good_company_gains_a_level_in_three_battles (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  for (int battle = 1; battle <= 10; battle++)
    {
      fight_again (&campaign, "R/1 R/2", 1);
      g_assert_cmpint (season_standing (campaign, "R/1").quality, ==,
                       battle < 3    ? PL_QUALITY_AVERAGE
                       : battle < 10 ? PL_QUALITY_VETERAN
                                     : PL_QUALITY_ELITE);
    }
  assert_last_change (campaign, "R/2", PL_QUALITY_VETERAN, PL_QUALITY_ELITE, PL_CAUSE_PROMOTED);
}

static void
test_an_ace_does_not_lift_a_battalion (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);
  PlPolicy by_stand = campaign->policy;

  for (int i = 0; i < 3; i++)
    fight_again (&campaign, "K/1", 9);

  /* At most 4 a battle, of which 9 went on the promotion. */
  g_assert_cmpint (season_standing (campaign, "K/1").experience, ==, 3);
  g_assert_cmpint (season_standing (campaign, "K/1").level, ==, PL_QUALITY_VETERAN);
  g_assert_cmpint (season_standing (campaign, "K/1").quality, ==, PL_QUALITY_AVERAGE);

  by_stand.is_by_unit = FALSE;
  season_take (&campaign, pl_depot_set_policy (campaign, &by_stand));
  assert_last_change (campaign, "K/1", PL_QUALITY_AVERAGE, PL_QUALITY_VETERAN, PL_CAUSE_RULES);
  g_assert_cmpint (season_standing (campaign, "K/2").quality, ==, PL_QUALITY_AVERAGE);
}

static void
replace (PlCampaign **campaign, const char *name)
{
  const PlStand *stand = season_stand (*campaign, name);

  season_take (campaign,
               pl_depot_buy (*campaign, stand,
                             pl_catalogue_get ((*campaign)->catalogue, stand->type), NULL));
}

static void
test_replacements_dilute_a_unit (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  season_begin (campaign, NULL);
  season_set_fate (campaign, "A/1 A/2", PL_STATUS_DESTROYED);
  season_accept (campaign, PL_RESULT_DRAW);
  season_take (&campaign, pl_depot_award (campaign, 1, 5000, NULL));

  replace (&campaign, "A/1");
  g_assert_cmpint (season_standing (campaign, "A/4").level, ==, PL_QUALITY_AVERAGE);
  assert_last_change (campaign, "A/3", PL_QUALITY_VETERAN, PL_QUALITY_AVERAGE,
                      PL_CAUSE_REPLACEMENTS);

  season_begin (campaign, NULL);
  g_assert_true (season_is_in_battle (campaign, "A/4"));
  season_accept (campaign, PL_RESULT_DRAW);
  g_assert_cmpint (season_standing (campaign, "A/3").quality, ==, PL_QUALITY_VETERAN);
}

static void
test_a_routed_unit_can_lose_a_level (void)
{
  for (int face = 3; face <= 4; face++)
    {
      g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

      fight_again (&campaign, "A/1", 0);
      season_begin (campaign, NULL);
      season_set_fate (campaign, "A/1", PL_STATUS_DESTROYED);
      season_set_fate (campaign, "A/2 A/3 E/1 E/2", PL_STATUS_REMOVED);
      season_claim (campaign, PL_CLAIM_ROUT, "Alpha Echo", face);
      season_accept (campaign, PL_RESULT_DRAW);

      if (face == 3)
        assert_last_change (campaign, "A/2", PL_QUALITY_VETERAN, PL_QUALITY_AVERAGE,
                            PL_CAUSE_ROUTED);
      else
        g_assert_cmpint (season_standing (campaign, "A/2").quality, ==, PL_QUALITY_VETERAN);
      g_assert_cmpint (season_standing (campaign, "E/1").quality, ==, PL_QUALITY_VETERAN);
    }
}

static void
test_the_referee_has_the_last_word (void)
{
  g_autoptr (PlCampaign) campaign = season_new (PL_PRESET_SEASONED);

  season_begin (campaign, NULL);
  season_set_fate (campaign, "A/1", PL_STATUS_DESTROYED);
  season_accept (campaign, PL_RESULT_DRAW);
  season_take (&campaign,
               pl_depot_rule (campaign, season_unit (campaign, "Alpha")->stands,
                              &(PlRuling){ PL_CONDITION_READY, PL_QUALITY_ELITE, PL_NONE, PL_NONE },
                              "A & B <won>"));
  season_reload (&campaign);

  assert_last_change (campaign, "A/2", PL_QUALITY_VETERAN, PL_QUALITY_ELITE, PL_CAUSE_REFEREE);
  g_assert_true (pl_standing_is_fit (season_standing (campaign, "A/1")));
  g_assert_cmpstr (pl_ledger_find (campaign->ledger, PL_ENTRY_RULING,
                                   season_stand (campaign, "A/1")->id, PL_NONE)
                       ->note,
                   ==, "A & B <won>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/campaign/quality/a-first-battle-is-one-level-lower",
                   test_a_first_battle_is_one_level_lower);
  g_test_add_func ("/campaign/quality/by-the-book-nobody-is-promoted",
                   test_by_the_book_nobody_is_promoted);
  g_test_add_func ("/campaign/quality/reservists-are-green-and-then-average",
                   test_reservists_are_green_and_then_average);
  g_test_add_func ("/campaign/quality/a-blooded-force-has-no-penalty",
                   test_a_blooded_force_has_no_penalty);
  g_test_add_func ("/campaign/quality/a-good-company-gains-a-level-in-three-battles",
                   test_a_good_company_gains_a_level_in_three_battles);
  g_test_add_func ("/campaign/quality/an-ace-does-not-lift-a-battalion",
                   test_an_ace_does_not_lift_a_battalion);
  g_test_add_func ("/campaign/quality/replacements-dilute-a-unit", test_replacements_dilute_a_unit);
  g_test_add_func ("/campaign/quality/a-routed-unit-can-lose-a-level",
                   test_a_routed_unit_can_lose_a_level);
  g_test_add_func ("/campaign/quality/the-referee-has-the-last-word",
                   test_the_referee_has_the_last_word);

  return g_test_run ();
}
