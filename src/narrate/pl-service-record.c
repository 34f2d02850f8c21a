/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-service-record.h"

#include <glib/gi18n.h>

#include "narrate/pl-history-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-annals.h"
#include "rules/campaign/pl-standing.h"

static void
clear_chapter (gpointer data)
{
  PlChapter *chapter = data;

  g_free (chapter->title);
  g_free (chapter->detail);
}

static GArray *
chapters_new (void)
{
  GArray *chapters = g_array_new (FALSE, FALSE, sizeof (PlChapter));

  g_array_set_clear_func (chapters, clear_chapter);

  return chapters;
}

/* Takes @title. */
static void
begin_chapter (GArray *chapters, char *title)
{
  g_array_append_vals (chapters, &(PlChapter){ title, g_strdup ("") }, 1);
}

/* Takes @line. What the last chapter says already is not said again. */
static void
add_line (GArray *chapters, char *line)
{
  PlChapter *last = &g_array_index (chapters, PlChapter, chapters->len - 1);
  g_autofree char *detail = last->detail;

  last->detail = line == NULL || strstr (detail, line) != NULL
                     ? g_strdup (detail)
                     : g_strconcat (detail, *detail != '\0' ? "\n" : "", line, NULL);
  g_free (line);
}

static char *
name_battle (const PlCampaign *campaign, int number)
{
  return g_strdup (pl_campaign_find_numbered_battle (campaign, number)->setting.scenario->title);
}

char *
pl_service_record_sum_up (const PlRuleSet *rules, const PlEntry *service)
{
  GString *text = g_string_new (pl_history_words_fate (rules, service));

  pl_history_words_join (text, pl_history_words_deeds (&service->service));
  if (service->service.gain > 0 && !pl_condition_is_lost (service->condition))
    pl_history_words_join (text, g_strdup_printf (_ ("+%d experience"), service->service.gain));
  if (service->is_short)
    pl_history_words_join (text, g_strdup (pl_phrase_idiom (rules, N_ ("short of missiles"))));

  return g_string_free (text, FALSE);
}

char *
pl_service_record_present (const PlCampaign *campaign, const PlStand *stand)
{
  PlStanding now = pl_standing_of (campaign, stand);
  GString *text =
      g_string_new (pl_history_words_condition (pl_rule_set_of (campaign), now.condition));

  if (pl_standing_is_lost (now))
    return g_string_free (text, FALSE);

  if (now.is_short)
    pl_history_words_join (text, g_strdup (_ ("short of missiles")));
  if (now.level != now.quality)
    pl_history_words_join (
        text, g_strdup_printf (_ ("%s by itself, %s with its unit"),
                               pl_words_quality (pl_rule_set_of (campaign), now.level),
                               pl_words_quality (pl_rule_set_of (campaign), now.quality)));
  if (!now.is_tried && now.level != stand->quality)
    pl_history_words_join (
        text, g_strdup_printf (_ ("rated %s, but %s in its first battle (§5.2)"),
                               pl_words_quality (pl_rule_set_of (campaign), stand->quality),
                               pl_words_quality (pl_rule_set_of (campaign), now.level)));
  if (now.is_tried && campaign->policy.has_experience && now.level < PL_QUALITY_ELITE)
    pl_history_words_join (
        text, g_strdup_printf (_ ("%d of %d experience towards %s"), now.experience,
                               campaign->policy.thresholds[now.level],
                               pl_words_quality (pl_rule_set_of (campaign), now.level + 1)));

  return g_string_free (text, FALSE);
}

static char *
describe_posting (const PlCampaign *campaign, const PlEntry *entry)
{
  const PlStand *forerunner = pl_roster_find_stand (campaign->roster, entry->other);
  const char *former = entry->note != NULL ? entry->note : "";

  if (entry->kind == PL_ENTRY_MOVED)
    return g_strdup_printf (_ ("Transferred from %s"), former);
  if (entry->kind == PL_ENTRY_EQUIPPED)
    return g_strdup_printf (_ ("Gave up its %s for new equipment"), former);
  if (entry->kind == PL_ENTRY_ARRIVED)
    return g_strdup (_ ("Came as a reinforcement"));

  return forerunner != NULL ? g_strdup_printf (_ ("Joined in place of %s"), forerunner->name)
                            : g_strdup (_ ("Joined as a new stand"));
}

static char *
describe_ruling (const PlCampaign *campaign, const PlEntry *entry)
{
  GString *text =
      g_string_new (entry->ruled & PL_RULED_CONDITION
                        ? pl_history_words_condition (pl_rule_set_of (campaign), entry->condition)
                        : NULL);

  if (entry->ruled & PL_RULED_LEVEL)
    pl_history_words_join (text,
                           g_strdup (pl_words_quality (pl_rule_set_of (campaign), entry->level)));
  if (entry->ruled & PL_RULED_EXPERIENCE)
    pl_history_words_join (text, g_strdup_printf (_ ("%d experience"), entry->experience));
  if (entry->ruled & PL_RULED_MISSILES)
    pl_history_words_join (text,
                           g_strdup (entry->is_short ? _ ("short of missiles") : _ ("Resupplied")));

  return g_string_free (text, FALSE);
}

/* Where a unit fights at one level, a stand's own may change by itself. */
static char *
describe_own_level (const PlCampaign *campaign, const PlEntry *service)
{
  const PlEntry *change =
      pl_ledger_find (campaign->ledger, PL_ENTRY_LEVEL, service->subject, service->battle);

  if (service->cause == PL_CAUSE_NONE || (change != NULL && change->level == service->level))
    return NULL;

  return g_strdup_printf (_ ("%s by itself: %s"),
                          pl_words_quality (pl_rule_set_of (campaign), service->level),
                          pl_history_words_cause (pl_rule_set_of (campaign), service->cause));
}

GArray *
pl_service_record_of_stand (const PlCampaign *campaign, const PlStand *stand)
{
  GArray *chapters = chapters_new ();
  const PlEntry *entry;
  int battle = 0;

  for (guint i = 0; (entry = pl_ledger_next (campaign->ledger, stand->id, &i)) != NULL;
       battle = entry->battle)
    if (entry->kind == PL_ENTRY_SERVICE)
      {
        begin_chapter (chapters, name_battle (campaign, entry->battle));
        add_line (chapters, pl_service_record_sum_up (pl_rule_set_of (campaign), entry));
        add_line (chapters, describe_own_level (campaign, entry));
      }
    else if (entry->kind == PL_ENTRY_RULING)
      {
        begin_chapter (chapters, g_strdup (_ ("The referee’s ruling")));
        add_line (chapters, describe_ruling (campaign, entry));
        add_line (chapters, g_strdup (entry->note));
      }
    else if (entry->kind != PL_ENTRY_LEVEL)
      {
        begin_chapter (chapters, describe_posting (campaign, entry));
      }
    else
      {
        if (chapters->len == 0 || entry->battle != battle)
          begin_chapter (chapters, entry->battle != 0 ? name_battle (campaign, entry->battle)
                                                      : g_strdup (_ ("Between battles")));
        add_line (chapters, pl_history_words_level (pl_rule_set_of (campaign), entry));
      }

  return chapters;
}

/* Returns whether it was in the battle. */
static gboolean
add_unit_battle (GArray *chapters, const PlCampaign *campaign, const PlUnit *unit, int number)
{
  const PlBattle *battle = pl_campaign_find_numbered_battle (campaign, number);
  PlService sum = { 0 };
  GString *text;
  int n_stands = 0;
  int n_lost = 0;

  for (int i = 0; i < battle->state->n_stands; i++)
    if (battle->state->stands[i].unit == unit->id)
      {
        const PlEntry *entry = pl_ledger_find (campaign->ledger, PL_ENTRY_SERVICE,
                                               battle->state->stands[i].id, number);

        n_stands++;
        n_lost += pl_condition_is_lost (entry->condition);
        sum.kills += entry->service.kills;
        sum.checks += entry->service.checks;
        sum.has_routed |= entry->service.has_routed;
      }
  if (n_stands == 0)
    return FALSE;

  text = g_string_new (NULL);
  g_string_printf (text, ngettext ("Lost %d of %d stand", "Lost %d of %d stands", n_stands), n_lost,
                   n_stands);
  pl_history_words_join (text, pl_history_words_deeds (&sum));
  pl_history_words_join (text, g_strdup (sum.has_routed ? _ ("routed") : ""));
  begin_chapter (chapters, name_battle (campaign, number));
  add_line (chapters, g_string_free (text, FALSE));

  return TRUE;
}

/* Returns NULL for an entry that is no news of @unit. */
static char *
describe_news (const PlCampaign *campaign, const PlUnit *unit, const PlEntry *entry)
{
  const PlStand *stand = pl_roster_find_stand (campaign->roster, entry->subject);
  g_autofree char *news = NULL;

  if (entry->subject == unit->id)
    return describe_posting (campaign, entry);
  if (stand == NULL || entry->kind == PL_ENTRY_SERVICE)
    return NULL;
  if (entry->kind == PL_ENTRY_MOVED && entry->other == unit->id)
    return g_strdup_printf (_ ("%s left for another unit"), stand->name);
  if (pl_annals_find_unit (campaign, stand, pl_ledger_index_of (campaign->ledger, entry) + 1)
      != unit)
    return NULL;

  news = entry->kind == PL_ENTRY_LEVEL ? pl_history_words_level (pl_rule_set_of (campaign), entry)
         : entry->kind == PL_ENTRY_RULING ? g_strconcat (
               _ ("The referee’s ruling"), entry->note != NULL ? " · " : NULL, entry->note, NULL)
                                          : describe_posting (campaign, entry);

  return entry->kind == PL_ENTRY_LEVEL && campaign->policy.is_by_unit
             ? g_steal_pointer (&news)
             : g_strdup_printf ("%s · %s", stand->name, news);
}

GArray *
pl_service_record_of_unit (const PlCampaign *campaign, const PlUnit *unit)
{
  GArray *chapters = chapters_new ();
  int chapter = PL_NONE; /* the battle that the last one is about, or 0 */

  for (guint i = 0; i < campaign->ledger->entries->len; i++)
    {
      const PlEntry *entry = pl_ledger_entry (campaign->ledger, i);
      char *news = describe_news (campaign, unit, entry);

      if (entry->kind == PL_ENTRY_RESULT && entry->subject == unit->side->id
          && add_unit_battle (chapters, campaign, unit, entry->battle))
        chapter = entry->battle;
      if (news == NULL)
        continue;

      if (chapter != entry->battle)
        begin_chapter (chapters, entry->battle != 0 ? name_battle (campaign, entry->battle)
                                                    : g_strdup (_ ("Between battles")));
      chapter = entry->battle;
      add_line (chapters, news);
    }

  return chapters;
}
