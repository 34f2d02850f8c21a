/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-engagement.h"

#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-standing.h"
#include "rules/pl-play.h"

const PlBattle *
pl_engagement_find (const PlCampaign *campaign, const PlUnit *unit)
{
  for (guint i = 0; i < campaign->battles->len; i++)
    {
      const PlBattle *battle = pl_campaign_battle (campaign, i);

      for (guint j = 0; !battle->accepted && j < unit->stands->len; j++)
        if (pl_state_find (battle->opening,
                           ((const PlStand *) g_ptr_array_index (unit->stands, j))->id)
            != PL_NONE)
          return battle;
    }

  return NULL;
}

/* Plans for later battles are made as if the open ones were over. */
gboolean
pl_engagement_is_free (const PlCampaign *campaign,
                       const PlScenario *scenario,
                       int side,
                       const PlUnit *unit)
{
  const PlPledge *pledge = pl_force_find_pledge (&scenario->forces[side], unit->id);
  const PlCall *call = pl_force_find_call (&scenario->forces[side], unit->id);
  const PlBattle *battle = pl_engagement_find (campaign, unit);

  if ((pledge != NULL && pledge->is_rested)
      || (call != NULL && !pl_rule_set_heeds_call (pl_rule_set_of (campaign), scenario, call)))
    return FALSE;

  return battle == NULL || g_str_equal (battle->setting.scenario->id, scenario->id)
         || !g_str_equal (pl_campaign_current_scenario (campaign)->id, scenario->id);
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
      PlStanding standing = pl_standing_of (campaign, stand);
      PlStandState state = pl_stand_state_make (scenario, stand);

      if (placement == NULL || !pl_standing_is_fit (standing))
        continue;

      state.quality = standing.quality;
      state.at = placement->at;
      state.facing = placement->facing;
      state.post = first_post (placement);
      state.carrier = placement->carrier;
      state.markers[pl_rule_set_of (campaign)->short_marker] = standing.is_short;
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
pl_engagement_muster (const PlCampaign *campaign, const PlScenario *scenario, PlMode mode)
{
  g_autoptr (GArray) stands = g_array_new (FALSE, FALSE, sizeof (PlStandState));
  PlState *state;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      const GPtrArray *units = pl_campaign_side (campaign, scenario, side)->units;

      for (guint i = 0; i < units->len; i++)
        if (pl_engagement_is_free (campaign, scenario, side, g_ptr_array_index (units, i)))
          muster_unit (campaign, scenario, side, g_ptr_array_index (units, i), stands);
    }

  state = pl_state_new (scenario, mode, (const PlStandState *) (gpointer) stands->data,
                        (int) stands->len);
  board_passengers (state);

  return state;
}

/* The battle reads its arrivals from the scenario, so that keeps the deployment. */
void
pl_engagement_begin (PlCampaign *campaign, PlMode mode, const PlDiceSource *dice, guint32 seed)
{
  PlScenario *scenario = pl_deployment_make (campaign, pl_campaign_current_scenario (campaign));
  PlSetting setting = pl_campaign_setting (campaign, scenario);
  PlOrder begin = pl_order_make (PL_ORDER_BEGIN, scenario->attacker);
  PlBattle *battle =
      pl_battle_new (&setting, pl_engagement_muster (campaign, scenario, mode), seed);

  pl_campaign_set_scenario (campaign, scenario);
  campaign->focus = g_intern_string (scenario->id);
  battle->number = pl_campaign_next_number (campaign);
  for (int side = 0; side < PL_N_SIDES; side++)
    battle->dice[side] = dice[side];

  pl_play_order (pl_rule_set_of (campaign), battle, &begin, NULL);
  g_ptr_array_add (campaign->battles, battle);
}

void
pl_engagement_abandon (PlCampaign *campaign)
{
  g_ptr_array_remove (campaign->battles, pl_campaign_open_battle (campaign));
}

gboolean
pl_engagement_can_take_back (const PlCampaign *campaign)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);

  /* A unit that has gone on to another battle cannot be in this one again. */
  if (battle == NULL)
    return pl_aftermath_find_last (campaign) != NULL
           && pl_campaign_battles_fought (campaign) == (int) campaign->battles->len;

  return battle->custody == PL_CUSTODY_HOME
         || (battle->custody != PL_CUSTODY_AWAY && battle->records->len > 1);
}

void
pl_engagement_take_back (PlCampaign *campaign)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);

  if (battle == NULL)
    pl_aftermath_undo (campaign);
  else if (battle->records->len > 1)
    pl_record_unref (pl_battle_pop (pl_campaign_edit_battle (campaign)));
  else
    pl_engagement_abandon (campaign);
}
