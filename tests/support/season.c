/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "season.h"

#include "model/pl-element.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-programme.h"
#include "rules/pl-play.h"
#include "store/pl-bundle.h"
#include "support/saved-copy.h"

PlCampaign *
season_new (PlPreset preset)
{
  PlCampaign *campaign = pl_bundle_load_example ("starter", NULL);

  campaign->policy = (PlPolicy){ .is_by_unit = TRUE };
  pl_policy_apply_preset (&campaign->policy, preset);

  return campaign;
}

const PlStand *
season_stand (const PlCampaign *campaign, const char *name)
{
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (campaign->roster);

  for (guint i = 0; i < stands->len; i++)
    if (g_str_equal (((const PlStand *) g_ptr_array_index (stands, i))->name, name))
      return g_ptr_array_index (stands, i);

  g_error ("There is no stand %s", name);
}

const PlUnit *
season_unit (const PlCampaign *campaign, const char *name)
{
  GHashTableIter iter;
  gpointer unit;

  g_hash_table_iter_init (&iter, campaign->roster->by_id[PL_TIER_UNIT]);
  while (g_hash_table_iter_next (&iter, NULL, &unit))
    if (g_str_has_prefix (((const PlUnit *) unit)->name, name))
      return unit;

  g_error ("There is no unit %s", name);
}

PlStanding
season_standing (const PlCampaign *campaign, const char *name)
{
  return pl_standing_of (campaign, season_stand (campaign, name));
}

void
season_begin (PlCampaign *campaign, const char *id)
{
  if (id != NULL)
    campaign->focus = g_intern_string (id);
  pl_engagement_begin (campaign, PL_MODE_RESULT_ONLY,
                       (const PlDiceSource[]){ PL_DICE_REAL, PL_DICE_REAL }, 1);
}

gboolean
season_is_in_battle (const PlCampaign *campaign, const char *name)
{
  return pl_state_find (pl_campaign_open_battle (campaign)->opening,
                        season_stand (campaign, name)->id)
         != PL_NONE;
}

void
season_set_fate (PlCampaign *campaign, const char *names, PlStatus fate)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  PlBattle *battle = pl_campaign_edit_battle (campaign);
  PlOrder order = pl_order_make (PL_ORDER_EDIT, 0);

  for (int i = 0; list[i] != NULL; i++)
    pl_order_add_actor (&order,
                        pl_state_find (battle->state, season_stand (campaign, list[i])->id));
  order.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE, .status = fate };
  pl_play_order (pl_rule_set_of (campaign), battle, &order, NULL);
}

void
season_claim (PlCampaign *campaign, PlClaimKind kind, const char *names, int value)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (int i = 0; list[i] != NULL; i++)
    pl_battle_set_claim (pl_campaign_edit_battle (campaign), kind,
                         kind == PL_CLAIM_ROUT ? season_unit (campaign, list[i])->id
                                               : season_stand (campaign, list[i])->id,
                         value);
}

void
season_end (PlCampaign *campaign, PlResult result)
{
  PlBattle *battle = pl_campaign_edit_battle (campaign);
  PlOrder order = pl_order_make (PL_ORDER_END_NOW, 0);

  if (!pl_state_is_over (battle->state))
    pl_play_order (pl_rule_set_of (campaign), battle, &order, NULL);
  pl_battle_set_claim (battle, PL_CLAIM_RESULT, 0, (int) result);
}

void
season_accept (PlCampaign *campaign, PlResult result)
{
  season_end (campaign, result);
  pl_aftermath_accept (campaign);
}

void
season_take (PlCampaign **campaign, PlCampaign *changed)
{
  g_assert_nonnull (changed);
  pl_campaign_unref (*campaign);
  *campaign = changed;
}

void
season_reload (PlCampaign **campaign)
{
  season_take (campaign, saved_copy (*campaign));
}

void
season_repeat (PlCampaign **campaign, guint scenario)
{
  season_take (campaign, pl_programme_duplicate (*campaign, scenario));
  pl_campaign_edit_course (*campaign)->is_open_ended = TRUE;
  (*campaign)->focus =
      g_intern_string (pl_campaign_scenario (*campaign, (*campaign)->scenarios->len - 1)->id);
}
