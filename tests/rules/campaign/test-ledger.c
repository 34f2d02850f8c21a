/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-ledger.h"
#include "rules/pl-play.h"
#include "store/pl-bundle.h"

static void
start (PlCampaign *campaign)
{
  pl_ledger_start_battle (campaign, PL_MODE_RESULT_ONLY,
                          (const PlDiceSource[]){ PL_DICE_REAL, PL_DICE_REAL }, 1);
}

static void
give (PlCampaign *campaign, PlOrder order)
{
  pl_play_order (pl_rule_set_find (campaign->rules), pl_campaign_open_battle (campaign), &order,
                 NULL);
}

static void
set_fate (PlCampaign *campaign, int stand, PlStatus fate)
{
  PlOrder order = pl_order_make (PL_ORDER_EDIT, 0);

  pl_order_add_actor (&order, stand);
  order.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE, .status = fate };
  give (campaign, order);
}

/* Returns NULL if the stand is not in the open battle. */
static const PlStandState *
find (const PlCampaign *campaign, const char *name)
{
  const PlState *state = pl_campaign_open_battle (campaign)->state;

  for (int i = 0; i < state->n_stands; i++)
    if (g_str_equal (pl_roster_find_stand (campaign->roster, state->stands[i].id)->name, name))
      return &state->stands[i];

  return NULL;
}

static void
test_survivors_carry_over (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);

  start (campaign);
  g_assert_cmpint (find (campaign, "A/1")->quality, ==, PL_QUALITY_AVERAGE);
  g_assert_cmpint (find (campaign, "K/1")->quality, ==, PL_QUALITY_GREEN);
  set_fate (campaign, 0, PL_STATUS_DESTROYED);
  set_fate (campaign, 1, PL_STATUS_REMOVED);
  set_fate (campaign, 2, PL_STATUS_WITHDRAWN);
  give (campaign, pl_order_make (PL_ORDER_END_NOW, 0));
  g_assert_cmpuint (campaign->ledger->len, ==, 0);

  pl_ledger_accept (campaign);
  start (campaign);
  g_assert_null (find (campaign, "A/1"));
  g_assert_cmpint (find (campaign, "A/2")->quality, ==, PL_QUALITY_VETERAN);
  g_assert_cmpint (find (campaign, "A/2")->status, ==, PL_STATUS_IN_PLAY);
  g_assert_cmpint (find (campaign, "A/3")->quality, ==, PL_QUALITY_VETERAN);
  g_assert_cmpint (find (campaign, "K/1")->quality, ==, PL_QUALITY_AVERAGE);

  /* This is Charlie Company's first battle. */
  g_assert_cmpint (find (campaign, "C/1")->quality, ==, PL_QUALITY_AVERAGE);

  give (campaign, pl_order_make (PL_ORDER_END_NOW, 0));
  pl_ledger_accept (campaign);
  start (campaign);
  g_assert_null (find (campaign, "A/1"));
  g_assert_cmpint (find (campaign, "A/2")->quality, ==, PL_QUALITY_VETERAN);
  g_assert_cmpint (find (campaign, "C/1")->quality, ==, PL_QUALITY_VETERAN);
}

static void
test_nobody_starts_below_green (void)
{
  g_autoptr (PlCampaign) campaign = pl_campaign_new ("", "fft2", 1991);

  campaign->untried_penalty = TRUE;
  g_assert_cmpint (
      pl_ledger_standing (campaign, &(PlStand){ 1, .quality = PL_QUALITY_GREEN }).quality, ==,
      PL_QUALITY_GREEN);
}

static void
test_an_acceptance_can_be_taken_back (void)
{
  g_autoptr (PlCampaign) accepted = pl_bundle_load_example ("starter", NULL);
  g_autoptr (PlCampaign) reopened = NULL;

  start (accepted);
  give (accepted, pl_order_make (PL_ORDER_END_NOW, 0));
  pl_ledger_accept (accepted);
  reopened = pl_campaign_copy (accepted);
  pl_ledger_take_back (reopened);

  g_assert_cmpint (pl_campaign_battles_fought (reopened), ==, 0);
  g_assert_cmpuint (reopened->ledger->len, ==, 0);
  g_assert_cmpint (pl_campaign_battles_fought (accepted), ==, 1);
  g_assert_cmpuint (accepted->ledger->len, ==, 17 + 22);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/ledger/survivors-carry-over", test_survivors_carry_over);
  g_test_add_func ("/ledger/nobody-starts-below-green", test_nobody_starts_below_green);
  g_test_add_func ("/ledger/an-acceptance-can-be-taken-back", test_an_acceptance_can_be_taken_back);

  return g_test_run ();
}
