/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded campaigns under random rules, with random business between their battles. */

#include "narrate/pl-campaign-report.h"
#include "narrate/pl-report.h"
#include "narrate/pl-service-record.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-annals.h"
#include "rules/campaign/pl-depot.h"
#include "rules/pl-play.h"
#include "support/player.h"
#include "support/season.h"

#define N_SEEDS 24
#define N_BATTLES 6

typedef struct
{
  Player *player;
  GRand *rand;
  guint seen_causes;
} Season;

static int
pick (const Season *self, guint count)
{
  return g_rand_int_range (self->rand, 0, (int) count);
}

static void
assert_same_forces (const PlCampaign *a, const PlCampaign *b)
{
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (a->roster);

  g_assert_cmpuint (pl_roster_count_stands (b->roster), ==, stands->len);
  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      PlStanding first = pl_standing_of (a, stand);
      PlStanding second = pl_standing_of (b, pl_roster_find_stand (b->roster, stand->id));

      g_assert_cmpmem (&first, sizeof first, &second, sizeof second);
      g_assert_cmpint (pl_ledger_balance (a->ledger, stand->unit->side->id), ==,
                       pl_ledger_balance (b->ledger, stand->unit->side->id));
    }
}

/* The changes of level that are on record since @before must lead from the old level to the new. */
static void
assert_changes_have_causes (Season *self, const PlCampaign *before, const PlCampaign *after)
{
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (before->roster);

  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      PlStanding now = pl_standing_of (after, pl_roster_find_stand (after->roster, stand->id));
      PlQuality level = pl_standing_of (before, stand).quality;
      const PlEntry *entry;
      int n_old = 0;

      for (guint j = 0; (entry = pl_ledger_next (before->ledger, stand->id, &j)) != NULL;)
        n_old += entry->kind == PL_ENTRY_LEVEL;
      for (guint j = 0; (entry = pl_ledger_next (after->ledger, stand->id, &j)) != NULL;)
        if (entry->kind == PL_ENTRY_LEVEL && n_old-- <= 0)
          {
            g_assert_cmpint (entry->from, ==, level);
            g_assert_cmpint (entry->cause, !=, PL_CAUSE_NONE);
            level = entry->level;
            self->seen_causes |= 1u << entry->cause;
          }

      if (!pl_standing_is_lost (now))
        g_assert_cmpint (now.quality, ==, level);
    }
}

static void
assert_accounted_for (const PlCampaign *before, const PlCampaign *after, const PlBattle *battle)
{
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (before->roster);

  g_assert_cmpuint (pl_roster_count_stands (after->roster), ==, stands->len);
  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      int index = pl_state_find (battle->state, stand->id);
      PlCondition was = pl_standing_of (before, stand).condition;
      PlCondition is = pl_standing_of (after, stand).condition;
      const PlEntry *entry;
      int n_entries = 0;

      for (guint j = 0; (entry = pl_ledger_next (after->ledger, stand->id, &j)) != NULL;)
        n_entries += entry->kind == PL_ENTRY_SERVICE && entry->battle == battle->number;
      g_assert_cmpint (n_entries, ==, index != PL_NONE);

      if (index == PL_NONE)
        g_assert_true (is == was
                       || (was != PL_CONDITION_READY && !pl_condition_is_lost (was)
                           && !pl_condition_is_lost (is)));
      else if (battle->state->stands[index].status == PL_STATUS_DESTROYED)
        g_assert_true (is == PL_CONDITION_DESTROYED || is == PL_CONDITION_REPAIRING);
      else if (battle->state->stands[index].status == PL_STATUS_REMOVED)
        g_assert_true (is == PL_CONDITION_DISPERSED || is == PL_CONDITION_READY);
      else
        g_assert_cmpint (is, ==, PL_CONDITION_READY);
      g_assert_true (index == PL_NONE || was == PL_CONDITION_READY);
    }
}

static void
assert_kills_are_of_enemies (const PlCampaign *campaign, const PlBattle *battle)
{
  int kills[PL_N_SIDES] = { 0 };

  for (int i = 0; i < battle->state->n_stands; i++)
    kills[battle->state->stands[i].side] +=
        pl_ledger_find (campaign->ledger, PL_ENTRY_SERVICE, battle->state->stands[i].id,
                        battle->number)
            ->service.kills;
  for (int side = 0; side < PL_N_SIDES; side++)
    g_assert_cmpint (kills[pl_enemy_of (side)], <=,
                     pl_state_count (battle->state, side, PL_STATUS_DESTROYED)
                         + pl_state_count (battle->state, side, PL_STATUS_REMOVED));
}

static void
scatter_fates (const Season *self, PlCampaign *campaign, int one_in)
{
  for (int i = 0; i < pl_campaign_open_battle (campaign)->state->n_stands; i++)
    if (pick (self, (guint) one_in) == 0)
      {
        PlOrder order = pl_order_make (PL_ORDER_EDIT, 0);
        int fate = pick (self, 5);

        pl_order_add_actor (&order, i);
        order.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE,
                                .status = (PlStatus) MIN (fate, PL_STATUS_DESTROYED) };
        pl_play_order (self->player->rules, pl_campaign_edit_battle (campaign), &order, NULL);
      }
}

static void
fight (Season *self, gboolean is_played)
{
  g_autoptr (PlCampaign) before = NULL;
  g_autoptr (PlCampaign) undone = NULL;
  PlCampaign *campaign;

  if (pl_campaign_current_scenario (self->player->campaign) == NULL)
    season_repeat (&self->player->campaign, (guint) pick (self, 3));
  if (is_played)
    {
      player_fight (self->player, PL_MODE_TABLE);
    }
  else
    {
      season_begin (self->player->campaign, NULL);
      scatter_fates (self, self->player->campaign, 2);
      season_end (self->player->campaign, (PlResult) pick (self, PL_N_RESULTS));
    }

  campaign = self->player->campaign;
  before = pl_campaign_copy (campaign);
  pl_aftermath_accept (campaign);
  assert_accounted_for (before, campaign, pl_campaign_open_battle (before));
  assert_kills_are_of_enemies (campaign, pl_campaign_open_battle (before));
  assert_changes_have_causes (self, before, campaign);

  undone = pl_campaign_copy (campaign);
  season_reload (&undone);
  assert_same_forces (campaign, undone);
  pl_aftermath_undo (undone);
  assert_same_forces (before, undone);
  g_assert_cmpuint (undone->ledger->entries->len, ==, before->ledger->entries->len);
  pl_aftermath_accept (undone);
  assert_same_forces (campaign, undone);
}

static PlPolicy
make_policy (const Season *self)
{
  PlPolicy policy = pl_policy_make_usual ();

  pl_policy_apply_preset (&policy, (PlPreset) pick (self, 3));
  policy.is_by_unit = pick (self, 3) > 0;
  policy.rally_needs = pick (self, 7);
  policy.recovery_needs = pick (self, 7);
  policy.resupply_needs = pick (self, 7);
  policy.refund = pick (self, 101);
  policy.top_up = pick (self, 101);

  return policy;
}

static PlCampaign *
correct (const Season *self, const PlCampaign *campaign)
{
  PlCampaign *copy = pl_campaign_copy (campaign);
  int number = 1 + pick (self, campaign->battles->len);

  pl_aftermath_begin_correction (copy, number);
  scatter_fates (self, copy, 6);
  season_accept (copy, (PlResult) pick (self, PL_N_RESULTS));
  pl_aftermath_end_correction (copy, campaign, number, NULL);

  for (int i = 0; i < (int) campaign->battles->len; i++)
    g_assert_true (i + 1 == number
                   || pl_campaign_battle (copy, (guint) i)
                          == pl_campaign_battle (campaign, (guint) i));

  return copy;
}

/* Returns NULL if it is refused. */
static PlCampaign *
do_business (const Season *self, const PlCampaign *campaign)
{
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (campaign->roster);
  const PlStand *stand = g_ptr_array_index (stands, pick (self, stands->len));
  const PlStand *other = g_ptr_array_index (stands, pick (self, stands->len));
  const PlStandType *type = pl_catalogue_get (campaign->catalogue, other->type);
  PlPolicy policy = make_policy (self);
  PlRuling ruling = { pick (self, 5) - 1, PL_NONE, PL_NONE, PL_NONE };

  ruling.level = pick (self, 5) - 1;
  switch (pick (self, 8))
    {
    case 0:
      return pl_depot_set_policy (campaign, &policy);
    case 1:
      return pl_depot_rule (campaign, stand->unit->stands, &ruling, "Note");
    case 2:
      return pl_depot_refit (campaign, stand->unit, stand->type, type, NULL);
    case 3:
      return stand->unit != other->unit && stand->unit->side == other->unit->side
                 ? pl_depot_merge (campaign, stand->unit, other->unit, NULL)
                 : NULL;
    case 4:
      return correct (self, campaign);
    default:
      return pl_depot_buy (campaign, stand, type, NULL);
    }
}

static void
tell_every_story (const PlCampaign *campaign)
{
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (campaign->roster);
  g_autoptr (PlReport) report = pl_campaign_report_new (campaign);
  g_autoptr (GString) text = pl_report_to_text (report);

  g_assert_null (strstr (text->str, "(null)"));
  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      g_autoptr (GArray) own = pl_service_record_of_stand (campaign, stand);
      g_autoptr (GArray) unit = pl_service_record_of_unit (campaign, stand->unit);

      g_assert_cmpint ((int) own->len, >=, pl_standing_of (campaign, stand).battles);
      g_assert_cmpint ((int) unit->len, >=, pl_annals_sum_up_unit (campaign, stand->unit).battles);
    }
}

static void
test_the_books_balance (void)
{
  guint seen_causes = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (Player) player = player_new (seed % 2 == 0 ? "starter" : "heath", seed);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      Season season = { player, rand };

      g_test_message ("Seed %u", seed);
      player->campaign->policy = make_policy (&season);
      for (int battle = 0; battle < N_BATTLES; battle++)
        {
          fight (&season, seed < 4 && battle == 1);
          for (int i = 0; i < 6; i++)
            {
              PlCampaign *changed = do_business (&season, player->campaign);

              if (changed == NULL)
                continue;
              assert_changes_have_causes (&season, player->campaign, changed);
              season_take (&player->campaign, changed);
            }
        }

      season_reload (&player->campaign);
      tell_every_story (player->campaign);
      seen_causes |= season.seen_causes;
    }

  for (PlCause cause = PL_CAUSE_BLOODED; cause <= PL_CAUSE_REFEREE; cause++)
    if (cause != PL_CAUSE_ROSTER)
      g_assert_cmphex (seen_causes & 1u << cause, !=, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/campaign/random/the-books-balance", test_the_books_balance);

  return g_test_run ();
}
