/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-settlement.h"

#include "base/pl-error.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-annals.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/pl-play.h"
#include "sim/pl-autoplay.h"
#include "sim/pl-errands.h"
#include "sim/pl-playtest.h"

#include <glib/gi18n.h>

typedef struct
{
  const PlCampaign *campaign;
  guint32 seed;
  PlOutlook *outlook;
} Series;

typedef struct
{
  GHashTable *staffs; /* by the id of a scenario */
  PlOutlook *outlook;
} Desk;

gboolean
pl_settlement_check (const PlCampaign *campaign, GError **error)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  const char *message = NULL;

  if (pl_campaign_current_scenario (campaign) == NULL)
    message = _ ("There is no battle left to fight.");
  else if (pl_roster_count_stands (campaign->roster) == 0)
    message = _ ("There are no forces to fight with. Add some on the Forces page.");
  else if (battle != NULL && battle->custody == PL_CUSTODY_AWAY)
    message = _ ("The next battle is being fought on another computer.");
  else if (battle != NULL && battle->state->mode != PL_MODE_MAP
           && !pl_state_is_over (battle->state))
    message = _ (
        "The next battle has been begun away from the map, so the computer cannot tell where anything is. Finish it or abandon it first.");

  if (message != NULL)
    g_set_error_literal (error, PL_ERROR, PL_ERROR_REFUSED, message);
  return message == NULL;
}

/* @staff is set if it is NULL. */
static void
fight (PlCampaign *campaign, guint32 seed, PlStaff **staff)
{
  const PlRuleSet *rules = pl_rule_set_of (campaign);
  g_autofree PlStance *stances = NULL;
  PlBattle *battle;

  if (pl_campaign_open_battle (campaign) == NULL)
    pl_engagement_begin (campaign, PL_MODE_MAP,
                         (PlDiceSource[]){ PL_DICE_GENERATED, PL_DICE_GENERATED }, seed);

  battle = pl_campaign_edit_battle (campaign);
  if (pl_state_is_over (battle->state))
    return;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      battle->dice[side] = PL_DICE_GENERATED;
      battle->by_computer[side] = TRUE;
    }
  if (*staff == NULL)
    *staff = pl_staff_new (&battle->setting, battle->state->n_stands);
  stances = pl_errands_list_stances (campaign, battle->setting.scenario, battle->opening);
  pl_play_resume (rules, battle);
  pl_autoplay_finish (rules, battle, *staff, stances);
}

void
pl_settlement_fight (PlCampaign *campaign, guint32 seed)
{
  g_autoptr (PlStaff) staff = NULL;

  fight (campaign, seed, &staff);
}

/* Like for like, for as long as the points last. */
static void
replace_losses (PlCampaign **campaign)
{
  for (guint side = 0; side < (*campaign)->roster->sides->len; side++)
    {
      g_autoptr (PlCampaign) before = g_atomic_rc_box_acquire (*campaign);
      g_autoptr (GPtrArray) gaps =
          pl_depot_list_gaps (before, g_ptr_array_index (before->roster->sides, side));

      for (guint i = 0; i < gaps->len; i++)
        {
          const PlStand *gap = pl_roster_find_stand (
              (*campaign)->roster, ((const PlStand *) g_ptr_array_index (gaps, i))->id);
          PlCampaign *after = pl_depot_buy (
              *campaign, gap, pl_catalogue_get ((*campaign)->catalogue, gap->type), NULL);

          if (after != NULL)
            {
              pl_campaign_unref (*campaign);
              *campaign = after;
            }
        }
    }
}

static PlOutlook *
outlook_new (const PlCampaign *campaign)
{
  PlOutlook *self = g_new0 (PlOutlook, 1);

  self->n_sides = (int) campaign->roster->sides->len;
  self->wins = g_new0 (int, self->n_sides + 1);
  return self;
}

void
pl_outlook_free (PlOutlook *self)
{
  g_free (self->wins);
  g_free (self);
}

static gpointer
open_desk (gpointer data)
{
  Desk desk = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                       (GDestroyNotify) pl_staff_free),
                outlook_new (((const Series *) data)->campaign) };

  return g_memdup2 (&desk, sizeof desk);
}

static PlId
find_victor (const PlBattle *battle)
{
  int winner = pl_result_winner (pl_battle_result (battle));

  return winner != PL_NONE ? battle->setting.scenario->forces[winner].side : 0;
}

static void
count_run (PlOutlook *self, const PlCampaign *campaign)
{
  g_autoptr (GPtrArray) battles = pl_annals_list_battles (campaign);
  const PlSide *winner = pl_annals_find_winner (campaign);
  const PlBattle *last = g_ptr_array_index (battles, battles->len - 1);

  self->n_runs++;
  self->n_battles += (int) battles->len;
  self->n_contests += pl_result_grade (pl_battle_result (last)) != PL_GRADE_DECISIVE;
  self->n_upsets +=
      battles->len > 1
      && find_victor (last) != find_victor (g_ptr_array_index (battles, battles->len - 2));
  for (int i = 0; i < self->n_sides; i++)
    self->wins[i] += winner == g_ptr_array_index (campaign->roster->sides, i);
}

static void
play (gpointer own, int run, gpointer data)
{
  const Series *series = data;
  Desk *desk = own;
  g_autoptr (PlCampaign) campaign = pl_campaign_copy (series->campaign);

  for (int number = 0; pl_settlement_check (campaign, NULL); number++)
    {
      g_autofree char *id = g_strdup (pl_campaign_current_scenario (campaign)->id);
      PlStaff *staff = g_hash_table_lookup (desk->staffs, id);

      if (pl_campaign_open_battle (campaign) == NULL)
        replace_losses (&campaign);
      fight (campaign, pl_playtest_seed (pl_playtest_seed (series->seed, run), number), &staff);
      pl_aftermath_accept (campaign);
      if (staff != NULL && !g_hash_table_contains (desk->staffs, id))
        g_hash_table_insert (desk->staffs, g_steal_pointer (&id), staff);
    }
  count_run (desk->outlook, campaign);
}

static void
close_desk (gpointer own, gpointer data)
{
  g_autofree Desk *desk = own;
  g_autoptr (PlOutlook) part = desk->outlook;
  PlOutlook *sum = ((Series *) data)->outlook;

  sum->n_runs += part->n_runs;
  sum->n_battles += part->n_battles;
  sum->n_contests += part->n_contests;
  sum->n_upsets += part->n_upsets;
  for (int i = 0; i < sum->n_sides; i++)
    sum->wins[i] += part->wins[i];
  g_hash_table_unref (desk->staffs);
}

PlOutlook *
pl_settlement_foresee (
    const PlCampaign *campaign, guint32 seed, int n_runs, int n_threads, PlMeter *meter)
{
  Series series = { campaign, seed, outlook_new (campaign) };

  pl_workers_run (&(PlWork){ open_desk, play, close_desk }, &series, n_runs, n_threads, meter);
  return series.outlook;
}
