/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-depot.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-roster-edit.h"
#include "rules/campaign/pl-standing.h"
#include "rules/campaign/pl-strength.h"
#include "rules/fft2/pl-points.h"

int
pl_depot_price (const PlStandType *type, const PlStand *like)
{
  return pl_points_round (pl_points_sixths (type, like->quality, like->assignment.is_recon));
}

static gboolean
is_gap (const PlCampaign *campaign, const PlStand *stand)
{
  if (!pl_standing_is_lost (pl_standing_alone (campaign, stand)))
    return FALSE;

  for (guint i = 0; i < campaign->ledger->entries->len; i++)
    if (pl_ledger_entry (campaign->ledger, i)->kind == PL_ENTRY_JOINED
        && pl_ledger_entry (campaign->ledger, i)->other == stand->id)
      return FALSE;

  return TRUE;
}

GPtrArray *
pl_depot_list_gaps (const PlCampaign *campaign, const PlSide *side)
{
  PlElement whole = pl_element_of_side (side);
  GPtrArray *stands = g_ptr_array_new ();

  pl_element_gather_stands (&whole, stands);
  for (guint i = stands->len; i-- > 0;)
    if (!is_gap (campaign, g_ptr_array_index (stands, i)))
      g_ptr_array_remove_index (stands, i);

  return stands;
}

static gboolean
check_is_at_hand (const PlCampaign *campaign, const PlUnit *unit, GError **error)
{
  const PlBattle *battle = pl_engagement_find (campaign, unit);

  if (battle != NULL)
    g_set_error (error, PL_ERROR, PL_ERROR_REFUSED, _ ("%s is still fighting in “%s”."), unit->name,
                 battle->setting.scenario->title);

  return battle == NULL;
}

static gboolean
pay (PlRosterEdit *edit, const PlUnit *unit, int price, PlCause cause, GError **error)
{
  int balance = pl_ledger_balance (edit->campaign->ledger, unit->side->id);

  if (!check_is_at_hand (edit->campaign, unit, error))
    return FALSE;
  if (price > 0 && price > balance)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                   ngettext ("That costs %d point, and %s has %d.",
                             "That costs %d points, and %s has %d.", price),
                   price, unit->side->name, balance);
      return FALSE;
    }

  if (price > 0)
    pl_ledger_append (pl_campaign_edit_ledger (edit->campaign),
                      &(PlEntry){ PL_ENTRY_POINTS, 0, unit->side->id, cause, unit->name, -price });

  return TRUE;
}

PlCampaign *
pl_depot_buy (const PlCampaign *campaign,
              const PlStand *like,
              const PlStandType *type,
              GError **error)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (campaign);
  PlUnit *unit = pl_roster_edit_find (edit, like->unit->id).unit;
  PlStand *stand;

  if (!pay (edit, unit, pl_depot_price (type, like), PL_CAUSE_PURCHASE, error))
    return NULL;

  stand = pl_roster_edit_add_stand (edit, unit, NULL, type, like->quality);
  stand->assignment = like->assignment;
  stand->is_reservist = like->is_reservist;
  stand->is_untried = TRUE;
  pl_ledger_append (pl_campaign_edit_ledger (edit->campaign),
                    &(PlEntry){ PL_ENTRY_JOINED, 0, stand->id, PL_CAUSE_PURCHASE,
                                .other = is_gap (campaign, like) ? like->id : 0 });

  return pl_roster_edit_finish (edit);
}

static gboolean
is_refitted (const PlCampaign *campaign, const PlStand *stand, int old)
{
  return stand->type == old && !pl_standing_is_lost (pl_standing_alone (campaign, stand));
}

int
pl_depot_price_refit (const PlCampaign *campaign,
                      const PlUnit *unit,
                      int old,
                      const PlStandType *type)
{
  int price = 0;

  for (guint i = 0; i < unit->stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (unit->stands, i);

      if (is_refitted (campaign, stand, old))
        price += pl_depot_price (type, stand)
                 - pl_depot_price (pl_catalogue_get (campaign->catalogue, old), stand);
    }

  return MAX (price, 0);
}

PlCampaign *
pl_depot_refit (const PlCampaign *campaign,
                const PlUnit *unit,
                int old,
                const PlStandType *type,
                GError **error)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (campaign);
  const GPtrArray *stands = pl_roster_edit_find (edit, unit->id).unit->stands;

  if (!pay (edit, unit, pl_depot_price_refit (campaign, unit, old, type), PL_CAUSE_REFIT, error))
    return NULL;

  for (guint i = 0; i < stands->len; i++)
    if (is_refitted (campaign, g_ptr_array_index (unit->stands, i), old))
      ((PlStand *) g_ptr_array_index (stands, i))->type = pl_roster_edit_adopt (edit, type);

  return pl_roster_edit_finish (edit);
}

static gboolean
check_has_come (const PlCampaign *campaign, const PlUnit *unit, GError **error)
{
  g_auto (PlStrength) strength = pl_strength_of_stands (campaign, unit->stands);

  if (strength.n_awaited > 0)
    g_set_error (error, PL_ERROR, PL_ERROR_REFUSED, _ ("%s has not joined the campaign yet."),
                 unit->name);

  return strength.n_awaited == 0 && check_is_at_hand (campaign, unit, error);
}

PlCampaign *
pl_depot_merge (const PlCampaign *campaign, const PlUnit *unit, const PlUnit *host, GError **error)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (campaign);

  g_assert (unit != host && unit->side == host->side);
  if (!check_has_come (campaign, unit, error) || !check_has_come (campaign, host, error))
    return NULL;

  for (guint i = 0; i < unit->stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (unit->stands, i);

      if (!pl_standing_is_lost (pl_standing_alone (campaign, stand)))
        pl_stand_move (pl_roster_edit_find (edit, stand->id).stand,
                       pl_roster_edit_find (edit, host->id).unit, NULL);
    }

  return pl_roster_edit_finish (edit);
}

static void
rule_on (PlCampaign *campaign, const PlStand *stand, const PlRuling *ruling, const char *note)
{
  PlStanding now = pl_standing_alone (campaign, stand);
  PlEntry entry = { PL_ENTRY_RULING, 0, stand->id, PL_CAUSE_REFEREE, note };

  /* A word on a whole unit's quality is not about its dead. */
  if (ruling->condition == PL_NONE && pl_standing_is_lost (now))
    return;

  if (now.condition == PL_CONDITION_AWAITED && ruling->condition == PL_CONDITION_READY)
    pl_ledger_append (campaign->ledger,
                      &(PlEntry){ PL_ENTRY_ARRIVED, 0, stand->unit->id, PL_CAUSE_REFEREE, note });

  entry.ruled = (ruling->condition != PL_NONE ? PL_RULED_CONDITION : 0)
                | (ruling->level != PL_NONE ? PL_RULED_LEVEL : 0)
                | (ruling->experience != PL_NONE ? PL_RULED_EXPERIENCE : 0)
                | (ruling->is_short != PL_NONE ? PL_RULED_MISSILES : 0);
  entry.condition = (PlCondition) MAX (ruling->condition, 0);
  entry.level = (PlQuality) MAX (ruling->level, 0);
  entry.experience = MAX (ruling->experience, 0);
  entry.is_short = ruling->is_short == TRUE;
  entry.due = ruling->condition == PL_CONDITION_REPAIRING ? pl_campaign_next_number (campaign) : 0;
  pl_ledger_append (campaign->ledger, &entry);
}

PlCampaign *
pl_depot_rule (const PlCampaign *campaign,
               const GPtrArray *stands,
               const PlRuling *ruling,
               const char *note)
{
  PlCampaign *copy = pl_campaign_copy (campaign);

  pl_campaign_edit_ledger (copy);
  for (guint i = 0; i < stands->len; i++)
    rule_on (copy, g_ptr_array_index (stands, i), ruling, note);
  pl_standing_note_changes (copy, campaign, 0, PL_CAUSE_REFEREE);

  return copy;
}

PlCampaign *
pl_depot_award (const PlCampaign *campaign, PlId side, int points, const char *note)
{
  PlCampaign *copy = pl_campaign_copy (campaign);

  pl_ledger_append (pl_campaign_edit_ledger (copy),
                    &(PlEntry){ PL_ENTRY_POINTS, 0, side, PL_CAUSE_REFEREE, note, points });

  return copy;
}

PlCampaign *
pl_depot_set_policy (const PlCampaign *campaign, const PlPolicy *policy)
{
  PlCampaign *copy = pl_campaign_copy (campaign);

  copy->policy = *policy;
  pl_campaign_edit_ledger (copy);
  pl_standing_note_changes (copy, campaign, 0, PL_CAUSE_RULES);

  return copy;
}
