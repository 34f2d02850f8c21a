/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-history-words.h"

#include <glib/gi18n.h>

#include "model/pl-itinerary.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-annals.h"

const char *
pl_history_words_condition (const PlRuleSet *rules, PlCondition condition)
{
  return g_dpgettext2 (NULL, "condition", pl_phrasebook_for (rules)->conditions[condition]);
}

const char *
pl_history_words_standing (const PlRuleSet *rules, PlStanding standing)
{
  return pl_standing_is_fit (standing) ? pl_words_quality (rules, standing.quality)
                                       : pl_history_words_condition (rules, standing.condition);
}

const char *
pl_history_words_preset (PlPreset preset)
{
  const char *const words[] = { _ ("By the book"), _ ("Seasoned"), _ ("Your own") };

  return words[preset];
}

const char *
pl_history_words_cause (const PlRuleSet *rules, PlCause cause)
{
  static const char *const words[] = {
    [PL_CAUSE_NONE] = N_ ("no cause on record"),
    [PL_CAUSE_BLOODED] = N_ ("its first battle is behind it (§5.2)"),
    [PL_CAUSE_PROMOTED] = N_ ("promoted for its experience"),
    [PL_CAUSE_ROUTED] = N_ ("its unit routed"),
    [PL_CAUSE_UNIT] = N_ ("it fights at its unit’s level"),
    [PL_CAUSE_REPLACEMENTS] = N_ ("new stands joined its unit"),
    [PL_CAUSE_TRANSFER] = N_ ("stands changed units"),
    [PL_CAUSE_ROSTER] = N_ ("the roster was edited"),
    [PL_CAUSE_RULES] = N_ ("the campaign rules changed"),
    [PL_CAUSE_CORRECTION] = N_ ("a battle was corrected"),
    [PL_CAUSE_REFEREE] = N_ ("the referee’s ruling"),
    [PL_CAUSE_GRANT] = N_ ("granted for the result"),
    [PL_CAUSE_REFUND] = N_ ("a share of its losses"),
    [PL_CAUSE_TOP_UP] = N_ ("top-up for the weaker side"),
    [PL_CAUSE_PURCHASE] = N_ ("a new stand"),
    [PL_CAUSE_REFIT] = N_ ("new equipment"),
  };

  return pl_phrase_idiom (rules, words[cause]);
}

char *
pl_history_words_result (const PlCampaign *campaign, const PlScenario *scenario, PlResult result)
{
  PlVictoryGrade grade = pl_result_grade (result);

  if (result == PL_RESULT_DRAW)
    return g_strdup (_ ("A draw"));

  return g_strdup_printf (grade == PL_GRADE_DECISIVE ? _ ("%s wins decisively")
                          : grade == PL_GRADE_CLEAR  ? _ ("%s wins clearly")
                                                     : _ ("%s wins narrowly"),
                          pl_campaign_side (campaign, scenario, pl_result_winner (result))->name);
}

static char *
describe_open_battle (const PlCampaign *campaign, const PlBattle *battle)
{
  if (battle->custody == PL_CUSTODY_AWAY)
    return g_strdup (_ ("On another laptop"));
  if (pl_state_is_over (battle->state))
    return g_strdup (_ ("Waiting for its aftermath"));
  if (battle->state->mode == PL_MODE_RESULT_ONLY)
    return g_strdup (_ ("Waiting for its result"));

  return g_strdup_printf (_ ("Under way, turn %d"), battle->state->now.turn);
}

char *
pl_history_words_stage (const PlCampaign *campaign, const char *id)
{
  const PlBattle *battle = pl_campaign_find_battle (campaign, id);
  gboolean is_finale = pl_course_find_finale (campaign->course, id) != NULL;

  switch (pl_itinerary_stage (campaign, id))
    {
    case PL_STAGE_AHEAD:
      return g_strdup (is_finale ? _ ("A possible ending") : _ ("May come later"));
    case PL_STAGE_READY:
      return g_strdup (_ ("Ready to fight"));
    case PL_STAGE_OPEN:
      return describe_open_battle (campaign, battle);
    case PL_STAGE_DONE:
      return is_finale ? g_strdup (_ ("How it ended"))
                       : pl_history_words_result (campaign, battle->setting.scenario,
                                                  pl_battle_result (battle));
    case PL_STAGE_PASSED:
      break;
    }

  return g_strdup (_ ("Passed by"));
}

char *
pl_history_words_verdict (const PlCampaign *campaign)
{
  const PlSide *winner = pl_annals_find_winner (campaign);

  if (!pl_campaign_is_finished (campaign))
    return winner != NULL ? g_strdup_printf (_ ("%s is ahead"), winner->name)
                          : g_strdup (_ ("No side is ahead"));

  return winner != NULL ? g_strdup_printf (_ ("%s wins the campaign"), winner->name)
                        : g_strdup (_ ("The campaign is drawn"));
}

char *
pl_history_words_sequel (const PlCampaign *campaign,
                         const PlScenario *scenario,
                         const PlSequel *sequel)
{
  GString *text = g_string_new (NULL);

  if (sequel->next != NULL)
    g_string_printf (text, "→ %s", pl_campaign_title_of (campaign, sequel->next));
  else
    g_string_assign (text, _ ("Leads nowhere"));

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      const char *name = pl_campaign_side (campaign, scenario, side)->name;

      if (sequel->units[side] != 0)
        g_string_append_printf (g_string_append_c (text, '\n'), _ ("%s joins %s"),
                                pl_roster_find_unit (campaign->roster, sequel->units[side])->name,
                                name);
      if (sequel->points[side] > 0)
        g_string_append_printf (
            g_string_append_c (text, '\n'),
            ngettext ("%d point for %s", "%d points for %s", sequel->points[side]),
            sequel->points[side], name);
    }

  return g_string_free (text, FALSE);
}

const char *
pl_history_words_fate (const PlRuleSet *rules, const PlEntry *service)
{
  if (service->service.fate == PL_STATUS_WOUNDED)
    return pl_condition_is_lost (service->condition) ? _ ("Seriously wounded, and will not return")
                                                     : _ ("Seriously wounded; misses a battle");

  if (service->service.fate == PL_STATUS_CAPTURED)
    return pl_condition_is_lost (service->condition) ? _ ("A prisoner")
                                                     : _ ("Captured, and since freed");

  if (service->condition == PL_CONDITION_DESTROYED)
    return _ ("Lost for good");
  if (service->condition == PL_CONDITION_DISPERSED)
    return pl_phrase_idiom (rules, N_ ("Failed a check, and did not rally"));
  if (service->condition == PL_CONDITION_REPAIRING)
    return pl_phrase_idiom (rules, N_ ("Wrecked but recovered; misses a battle"));
  if (service->service.fate == PL_STATUS_REMOVED)
    return pl_phrase_idiom (rules, N_ ("Failed a check, and rallied"));
  if (service->service.fate == PL_STATUS_WITHDRAWN)
    return _ ("Withdrew in good order");

  return service->service.has_fought ? _ ("Came through") : _ ("Saw no fighting");
}

void
pl_history_words_join (GString *text, char *part)
{
  if (part != NULL && *part != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
  g_free (part);
}

static char *
count_kills (int kills)
{
  return g_strdup_printf (ngettext ("%d kill", "%d kills", kills), kills);
}

char *
pl_history_words_deeds (const PlService *service)
{
  GString *text = g_string_new (NULL);

  if (service->kills > 0)
    pl_history_words_join (text, count_kills (service->kills));
  if (service->checks > 0)
    pl_history_words_join (
        text, g_strdup_printf (ngettext ("%d check passed", "%d checks passed", service->checks),
                               service->checks));

  return g_string_free (text, FALSE);
}

char *
pl_history_words_level (const PlRuleSet *rules, const PlEntry *entry)
{
  /* Translators: two troop qualities, and the cause of the change. */
  return g_strdup_printf (_ ("%s → %s: %s"), pl_words_quality (rules, entry->from),
                          pl_words_quality (rules, entry->level),
                          pl_history_words_cause (rules, entry->cause));
}

char *
pl_history_words_grant (const PlCampaign *campaign, const PlEntry *entry)
{
  const PlUnit *unit = pl_roster_find_unit (campaign->roster, entry->subject);

  if (entry->kind == PL_ENTRY_ARRIVED)
    return g_strdup_printf (_ ("%s joins %s"), unit->name, unit->side->name);

  /* Translators: a side, a number with its sign, and the cause. */
  return g_strdup_printf (ngettext ("%s: %+d point, %s", "%s: %+d points, %s", ABS (entry->points)),
                          pl_roster_find_side (campaign->roster, entry->subject)->name,
                          entry->points,
                          pl_history_words_cause (pl_rule_set_of (campaign), entry->cause));
}

char *
pl_history_words_career (int battles, int kills)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%d battle", "%d battles", battles), battles);
  pl_history_words_join (text, count_kills (kills));

  return g_string_free (text, FALSE);
}
