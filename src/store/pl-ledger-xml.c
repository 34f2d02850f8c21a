/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <ledger> and <policy>: what has happened to the forces, and under which campaign rules. */

#include <glib/gi18n.h>

#include "base/pl-dice.h"
#include "rules/campaign/pl-aftermath.h"
#include "store/pl-sections.h"

void
pl_policy_xml (PlXml *xml, PlPolicy *policy, gboolean wanted)
{
  static const char *const thresholds[] = { "to-average", "to-veteran", "to-elite" };

  if (!pl_xml_enter (xml, "policy", wanted))
    return;

  pl_xml_flag (xml, "untried-penalty", &policy->has_untried_penalty);
  pl_xml_flag (xml, "by-unit", &policy->is_by_unit);
  pl_xml_flag (xml, "experience", &policy->has_experience);
  pl_xml_optional_int (xml, "for-fighting", &policy->for_fighting, 0, PL_MAX_EXPERIENCE);
  pl_xml_optional_int (xml, "for-kill", &policy->for_kill, 0, PL_MAX_EXPERIENCE);
  pl_xml_optional_int (xml, "for-check", &policy->for_check, 0, PL_MAX_EXPERIENCE);
  pl_xml_optional_int (xml, "most-gain", &policy->most_gain, 0, PL_MAX_EXPERIENCE);
  for (gsize i = 0; i < G_N_ELEMENTS (thresholds); i++)
    if (pl_xml_has (xml, thresholds[i], policy->thresholds[i] != 0) || policy->has_experience)
      pl_xml_int (xml, thresholds[i], &policy->thresholds[i], 1, PL_MAX_EXPERIENCE);
  pl_xml_optional_int (xml, "rout", &policy->rout_needs, 1, PL_D6);
  pl_xml_optional_int (xml, "rally", &policy->rally_needs, 1, PL_D6);
  pl_xml_optional_int (xml, "recovery", &policy->recovery_needs, 1, PL_D6);
  pl_xml_optional_int (xml, "resupply", &policy->resupply_needs, 1, PL_D6);
  pl_xml_optional_int (xml, "healing", &policy->healing_needs, 1, PL_D6);
  pl_xml_optional_int (xml, "release", &policy->release_needs, 1, PL_D6);
  pl_xml_optional_int (xml, "refund", &policy->refund, 0, 100);
  pl_xml_optional_int (xml, "top-up", &policy->top_up, 0, 100);
  pl_xml_leave (xml);
}

static void
subject_attribute (PlXml *xml, const PlRoster *roster, PlEntry *entry)
{
  if (entry->kind == PL_ENTRY_RESULT || entry->kind == PL_ENTRY_POINTS)
    {
      pl_xml_int (xml, "side", &entry->subject, 1, PL_MAX_ID);
      if (pl_roster_find_side (roster, entry->subject) == NULL)
        pl_xml_fail (xml, _ ("side %d is not in the roster"), entry->subject);
    }
  else if (entry->kind == PL_ENTRY_ARRIVED)
    {
      pl_xml_int (xml, "unit", &entry->subject, 1, PL_MAX_ID);
      if (pl_roster_find_unit (roster, entry->subject) == NULL)
        pl_xml_fail (xml, _ ("unit %d is not in the roster"), entry->subject);
    }
  else if (entry->kind != PL_ENTRY_CORRECTED)
    {
      pl_roster_attribute (xml, roster, &entry->subject);
    }
}

static void
battle_attribute (PlXml *xml, const PlCampaign *campaign, PlEntry *entry)
{
  gboolean is_needed = entry->kind == PL_ENTRY_RESULT || entry->kind == PL_ENTRY_SERVICE
                       || entry->kind == PL_ENTRY_CORRECTED;
  const PlBattle *battle;

  if (!is_needed && !pl_xml_has (xml, "battle", entry->battle != 0))
    return;

  pl_xml_int (xml, "battle", &entry->battle, 1, PL_MAX_ID);
  battle = pl_campaign_find_numbered_battle (campaign, entry->battle);
  if (battle == NULL || !battle->accepted)
    pl_xml_fail (xml, _ ("the ledger has an entry for battle %d, which has not been fought"),
                 entry->battle);
}

static void
service_attributes (PlXml *xml, PlService *service)
{
  pl_xml_term (xml, "fate", &pl_statuses, (int *) &service->fate);
  pl_xml_flag (xml, "fought", &service->has_fought);
  pl_xml_flag (xml, "routed", &service->has_routed);
  pl_xml_optional_int (xml, "kills", &service->kills, 0, PL_MAX_KILLS);
  pl_xml_optional_int (xml, "checks", &service->checks, 0, PL_MAX_KILLS);
  pl_xml_optional_int (xml, "gain", &service->gain, 0, PL_MAX_EXPERIENCE);
}

static void
standing_attributes (PlXml *xml, PlEntry *entry)
{
  const PlVocabulary conditions = { pl_conditions.terms, PL_CONDITION_AWAITED };

  pl_xml_optional_term (xml, "condition", &conditions, (int *) &entry->condition);
  pl_xml_term (xml, "level", &pl_qualities, (int *) &entry->level);
  pl_xml_optional_int (xml, "experience", &entry->experience, 0, PL_MAX_EXPERIENCE);
  pl_xml_flag (xml, "short", &entry->is_short);
}

static gboolean
is_ruled (PlXml *xml, const char *name, PlEntry *entry, PlRuled part)
{
  if (pl_xml_has (xml, name, (entry->ruled & part) != 0))
    entry->ruled |= part;

  return (entry->ruled & part) != 0;
}

static void
ruling_attributes (PlXml *xml, PlEntry *entry)
{
  static const PlTerm terms[] = { { "no" }, { "yes" } };
  static const PlVocabulary flags = PL_VOCABULARY (terms);
  const PlVocabulary conditions = { pl_conditions.terms, PL_CONDITION_AWAITED };

  if (is_ruled (xml, "condition", entry, PL_RULED_CONDITION))
    pl_xml_term (xml, "condition", &conditions, (int *) &entry->condition);
  if (is_ruled (xml, "level", entry, PL_RULED_LEVEL))
    pl_xml_term (xml, "level", &pl_qualities, (int *) &entry->level);
  if (is_ruled (xml, "experience", entry, PL_RULED_EXPERIENCE))
    pl_xml_int (xml, "experience", &entry->experience, 0, PL_MAX_EXPERIENCE);
  if (is_ruled (xml, "short", entry, PL_RULED_MISSILES))
    pl_xml_term (xml, "short", &flags, &entry->is_short);
}

/* @entry is a copy, which reading adds to the ledger. */
static void
entry_xml (PlXml *xml, PlCampaign *campaign, PlEntry entry)
{
  g_autofree char *note = g_strdup (entry.note);

  pl_xml_term (xml, "kind", &pl_entry_kinds, (int *) &entry.kind);
  battle_attribute (xml, campaign, &entry);
  subject_attribute (xml, campaign->roster, &entry);

  if (entry.kind == PL_ENTRY_SERVICE)
    {
      service_attributes (xml, &entry.service);
      standing_attributes (xml, &entry);
    }
  if (entry.kind == PL_ENTRY_RULING)
    ruling_attributes (xml, &entry);
  if (entry.kind == PL_ENTRY_POINTS || entry.kind == PL_ENTRY_EQUIPPED)
    pl_xml_int (xml, "points", &entry.points, -PL_MAX_REPLACEMENT_POINTS,
                PL_MAX_REPLACEMENT_POINTS);
  if (entry.kind == PL_ENTRY_LEVEL)
    {
      pl_xml_term (xml, "from", &pl_qualities, (int *) &entry.from);
      pl_xml_term (xml, "level", &pl_qualities, (int *) &entry.level);
    }

  pl_xml_optional_int (xml, "other", &entry.other, 1, PL_MAX_ID);
  pl_xml_optional_int (xml, "due", &entry.due, 1, PL_MAX_ID);
  pl_xml_optional_term (xml, "cause", &pl_causes, (int *) &entry.cause);
  pl_xml_optional_string (xml, "note", &note);

  entry.note = note;
  if (pl_xml_is_reading (xml) && pl_xml_is_sound (xml))
    pl_ledger_append (campaign->ledger, &entry);
}

static void
check_battles (PlXml *xml, const PlCampaign *campaign)
{
  for (guint i = 0; pl_xml_is_sound (xml) && i < campaign->battles->len; i++)
    {
      const PlBattle *battle = pl_campaign_battle (campaign, i);
      gboolean is_whole = pl_aftermath_is_correction (campaign, battle);

      for (int j = 0; is_whole && j < battle->opening->n_stands; j++)
        is_whole = pl_ledger_find (campaign->ledger, PL_ENTRY_SERVICE,
                                   battle->opening->stands[j].id, battle->number)
                   != NULL;
      if (battle->accepted && !is_whole)
        pl_xml_fail (xml, _ ("the ledger lacks entries for battle %d"), battle->number);
    }
}

void
pl_ledger_xml (PlXml *xml, PlCampaign *campaign)
{
  const GArray *entries = campaign->ledger->entries;

  if (pl_xml_enter (xml, "ledger", entries->len > 0))
    {
      for (guint i = 0; pl_xml_enter (xml, "entry", i < entries->len); i++, pl_xml_leave (xml))
        entry_xml (xml, campaign,
                   pl_xml_is_reading (xml) ? (PlEntry){ 0 }
                                           : *pl_ledger_entry (campaign->ledger, i));
      pl_xml_leave (xml);
    }

  if (pl_xml_is_reading (xml))
    check_battles (xml, campaign);
}
