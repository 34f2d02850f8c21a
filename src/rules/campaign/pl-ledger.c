/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-ledger.h"

#include "rules/campaign/pl-deployment.h"
#include "rules/pl-play.h"

PlStanding
pl_ledger_standing (const PlCampaign *campaign, const PlStand *stand)
{
  PlStanding standing = { stand->quality, PL_STATUS_IN_PLAY, 0 };

  if ((campaign->untried_penalty || stand->is_untried) && standing.quality > PL_QUALITY_GREEN)
    standing.quality--;
  if (stand->is_reservist)
    standing.quality = PL_QUALITY_GREEN;

  for (guint i = 0; i < campaign->ledger->len; i++)
    {
      const PlEntry *entry = &g_array_index (campaign->ledger, PlEntry, i);

      if (entry->stand == stand->id)
        standing = (PlStanding){ entry->quality, entry->fate, standing.battles + 1 };
    }

  return standing;
}

gboolean
pl_ledger_has_fought (const PlCampaign *campaign, const PlStand *stand)
{
  for (guint i = 0; i < campaign->battles->len; i++)
    if (pl_state_find (((const PlBattle *) g_ptr_array_index (campaign->battles, i))->opening,
                       stand->id)
        != PL_NONE)
      return TRUE;

  return FALSE;
}

static PlPost
first_post (const PlPlacement *placement)
{
  if (placement->arrives > 0)
    return PL_POST_RESERVE;

  return placement->off_board ? PL_POST_OFF_BOARD : PL_POST_TABLE;
}

static void
muster_unit (const PlCampaign *campaign,
             const PlScenario *scenario,
             int side,
             const PlUnit *unit,
             GArray *stands)
{
  for (guint i = 0; i < unit->stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (unit->stands, i);
      const PlPlacement *placement = pl_scenario_find_placement (scenario, side, stand->id);
      PlStanding standing = pl_ledger_standing (campaign, stand);
      PlStandState state = pl_stand_state_make (scenario, stand);

      if (placement == NULL || !pl_standing_is_fit (standing))
        continue;

      state.quality = standing.quality;
      state.at = placement->at;
      state.facing = placement->facing;
      state.post = first_post (placement);
      state.carrier = placement->carrier;
      g_array_append_val (stands, state);
    }
}

/* A passenger whose carrier was lost in an earlier battle starts on foot. */
static void
board_passengers (PlState *state)
{
  for (int i = 0; i < state->n_stands; i++)
    {
      PlStandState *stand = &state->stands[i];
      int carrier = pl_state_find (state, stand->carrier);

      if (carrier == PL_NONE)
        {
          stand->carrier = 0;
          continue;
        }

      stand->at = state->stands[carrier].at;
      stand->facing = state->stands[carrier].facing;
      stand->post = state->stands[carrier].post == PL_POST_TABLE ? PL_POST_CARRIED
                                                                 : state->stands[carrier].post;
    }
}

PlState *
pl_ledger_muster (const PlCampaign *campaign, const PlScenario *scenario, PlMode mode)
{
  g_autoptr (GArray) stands = g_array_new (FALSE, FALSE, sizeof (PlStandState));
  PlState *state;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      const GPtrArray *units = pl_campaign_side (campaign, scenario, side)->units;

      for (guint i = 0; i < units->len; i++)
        muster_unit (campaign, scenario, side, g_ptr_array_index (units, i), stands);
    }

  state = pl_state_new (scenario, mode, (const PlStandState *) (gpointer) stands->data,
                        (int) stands->len);
  board_passengers (state);

  return state;
}

/* The battle reads its arrivals from the scenario, so that keeps the deployment. */
void
pl_ledger_start_battle (PlCampaign *campaign, PlMode mode, const PlDiceSource *dice, guint32 seed)
{
  PlScenario *scenario = pl_deployment_make (campaign, pl_campaign_current_scenario (campaign));
  PlSetting setting = pl_campaign_setting (campaign, scenario);
  PlOrder begin = pl_order_make (PL_ORDER_BEGIN, scenario->attacker);
  PlBattle *battle = pl_battle_new (&setting, pl_ledger_muster (campaign, scenario, mode), seed);

  pl_campaign_set_scenario (campaign, scenario);
  for (int side = 0; side < PL_N_SIDES; side++)
    battle->dice[side] = dice[side];

  pl_play_order (pl_rule_set_find (campaign->rules), battle, &begin, NULL);
  g_ptr_array_add (campaign->battles, battle);
}

GArray *
pl_ledger_review (const PlCampaign *campaign)
{
  const PlState *state = pl_campaign_open_battle (campaign)->state;
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (PlEntry));

  for (int i = 0; i < state->n_stands; i++)
    {
      const PlStand *stand = pl_roster_find_stand (campaign->roster, state->stands[i].id);
      PlStanding before = pl_ledger_standing (campaign, stand);
      PlEntry entry = { (int) campaign->battles->len - 1, stand->id, state->stands[i].status,
                        before.quality, PL_CAUSE_NONE };

      if (entry.fate != PL_STATUS_DESTROYED && before.battles == 0
          && before.quality != stand->quality)
        {
          entry.quality = stand->quality;
          entry.cause = PL_CAUSE_BLOODED;
        }

      g_array_append_val (entries, entry);
    }

  return entries;
}

void
pl_ledger_accept (PlCampaign *campaign)
{
  GArray *ledger = pl_ledger_review (campaign);

  g_assert (pl_state_is_over (pl_campaign_open_battle (campaign)->state));

  g_array_prepend_vals (ledger, campaign->ledger->data, campaign->ledger->len);
  g_array_unref (campaign->ledger);
  campaign->ledger = ledger;
  pl_campaign_edit_battle (campaign)->accepted = TRUE;
}

static void
reopen (PlCampaign *campaign)
{
  guint last = campaign->battles->len - 1;
  g_autoptr (PlBattle) accepted = g_ptr_array_steal_index (campaign->battles, last);
  g_autoptr (GArray) ledger = campaign->ledger;
  PlBattle *battle = pl_battle_copy (accepted);

  battle->accepted = FALSE;
  g_ptr_array_add (campaign->battles, battle);

  campaign->ledger = g_array_new (FALSE, FALSE, sizeof (PlEntry));
  for (guint i = 0; i < ledger->len; i++)
    if (g_array_index (ledger, PlEntry, i).battle != (int) last)
      g_array_append_val (campaign->ledger, g_array_index (ledger, PlEntry, i));
}

void
pl_ledger_take_back (PlCampaign *campaign)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);

  if (battle == NULL)
    reopen (campaign);
  else if (battle->records->len > 1)
    pl_record_unref (pl_battle_pop (pl_campaign_edit_battle (campaign)));
  else
    g_ptr_array_remove_index (campaign->battles, campaign->battles->len - 1);
}
