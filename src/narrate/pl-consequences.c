/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-consequences.h"

#include <glib/gi18n.h>

#include "model/pl-element.h"
#include "model/pl-itinerary.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-standing.h"

typedef struct
{
  const PlCampaign *before;
  const PlCampaign *after;
  int number;
  GPtrArray *lines;
} Comparison;

/* Takes both versions. */
static void
compare (const Comparison *self, const char *subject, char *was, char *is)
{
  if (!g_str_equal (was, is))
    /* Translators: what has changed, how it was, and how it is now. */
    g_ptr_array_add (self->lines, g_strdup_printf (C_ ("change", "%s: %s → %s"), subject, was, is));
  g_free (was);
  g_free (is);
}

static char *
describe_score (const PlCampaign *campaign, const PlBattle *battle)
{
  g_autofree char *result =
      pl_history_words_result (campaign, battle->setting.scenario, pl_battle_result (battle));
  g_autofree char *first = pl_words_half_points (battle->state->outcome.half_points[0]);
  g_autofree char *second = pl_words_half_points (battle->state->outcome.half_points[1]);

  return g_strdup_printf ("%s (%s–%s)", result, first, second);
}

static void
compare_course (const Comparison *self)
{
  const PlBattle *was = pl_campaign_find_numbered_battle (self->before, self->number);
  const PlBattle *is = pl_campaign_find_numbered_battle (self->after, self->number);
  const char *old_way = pl_itinerary_next (self->before, was);
  const char *way = pl_itinerary_next (self->after, is);
  const char *planned =
      pl_course_sequel (self->after->course, is->setting.scenario->id, pl_battle_result (is))->next;

  compare (self, _ ("Result"), describe_score (self->before, was),
           describe_score (self->after, is));
  compare (
      self, _ ("Leads to"),
      g_strdup (old_way != NULL ? pl_campaign_title_of (self->before, old_way) : _ ("nothing")),
      g_strdup (way != NULL ? pl_campaign_title_of (self->after, way) : _ ("nothing")));
  if (way != NULL && way != planned)
    g_ptr_array_add (
        self->lines,
        g_strdup_printf (
            _ ("This result would not have led to “%s”. That has been begun, so the campaign keeps to its path."),
            pl_campaign_title_of (self->after, way)));
  compare (self, _ ("Campaign"), pl_history_words_verdict (self->before),
           pl_history_words_verdict (self->after));
}

static void
compare_points (const Comparison *self, const PlSide *side)
{
  int was = pl_ledger_balance (self->before->ledger, side->id);
  int is = pl_ledger_balance (self->after->ledger, side->id);
  g_autofree char *subject = g_strdup_printf (_ ("Replacement points of %s"), side->name);

  compare (self, subject, g_strdup_printf ("%d", was), g_strdup_printf ("%d", is));
  if (is < 0 && is < was)
    g_ptr_array_add (
        self->lines,
        g_strdup_printf (
            _ ("%s has spent more than that. It keeps what it bought, and owes the rest."),
            side->name));
}

static char *
describe_stand (const PlCampaign *campaign,
                const PlStand *stand,
                gboolean has_kills,
                gboolean has_experience)
{
  PlStanding now = pl_standing_of (campaign, stand);
  GString *text = g_string_new (pl_history_words_standing (pl_rule_set_of (campaign), now));

  if (has_kills)
    pl_history_words_join (
        text, g_strdup_printf (ngettext ("%d kill", "%d kills", now.kills), now.kills));
  if (has_experience)
    pl_history_words_join (text, g_strdup_printf (_ ("%d experience"), now.experience));
  if (now.is_short && pl_standing_is_fit (now))
    pl_history_words_join (text, g_strdup (_ ("short of missiles")));

  return g_string_free (text, FALSE);
}

/* The first battle after the corrected one that @stand was in, or NULL. */
static const PlBattle *
find_later_battle (const Comparison *self, const PlStand *stand)
{
  for (guint i = 0; i < self->after->battles->len; i++)
    {
      const PlBattle *battle = pl_campaign_battle (self->after, i);

      if (battle->number > self->number && pl_state_find (battle->opening, stand->id) != PL_NONE)
        return battle;
    }

  return NULL;
}

static gboolean
was_lost_in_it (const Comparison *self, const PlCampaign *campaign, const PlStand *stand)
{
  const PlEntry *entry =
      pl_ledger_find (campaign->ledger, PL_ENTRY_SERVICE, stand->id, self->number);

  return entry != NULL && pl_condition_is_lost (entry->condition);
}

static void
compare_stand (const Comparison *self, const PlStand *stand)
{
  PlStanding was = pl_standing_of (self->before, stand);
  PlStanding is = pl_standing_of (self->after, stand);
  gboolean has_kills = was.kills != is.kills;
  gboolean has_experience =
      was.experience != is.experience && !pl_standing_is_lost (was) && !pl_standing_is_lost (is);
  const PlBattle *later = find_later_battle (self, stand);
  g_autofree char *name = g_strdup_printf (C_ ("a stand or unit, and its side", "%s of %s"),
                                           stand->name, stand->unit->side->name);

  compare (self, name, describe_stand (self->before, stand, has_kills, has_experience),
           describe_stand (self->after, stand, has_kills, has_experience));
  if (later != NULL && stand == g_ptr_array_index (stand->unit->stands, 0)
      && pl_ledger_find (self->before->ledger, PL_ENTRY_ARRIVED, stand->unit->id, PL_NONE) != NULL
      && pl_ledger_find (self->after->ledger, PL_ENTRY_ARRIVED, stand->unit->id, PL_NONE) == NULL)
    g_ptr_array_add (
        self->lines,
        g_strdup_printf (
            _ ("This result would not have brought %s. It has fought since, so it stays."),
            stand->unit->name));
  if (later != NULL && was_lost_in_it (self, self->after, stand)
      && !was_lost_in_it (self, self->before, stand))
    g_ptr_array_add (
        self->lines,
        g_strdup_printf (_ ("%s went on to fight in “%s”, whose record stays as it is."), name,
                         later->setting.scenario->title));
}

GPtrArray *
pl_consequences_list (const PlCampaign *before, const PlCampaign *after, int number)
{
  const Comparison self = { before, after, number, g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (after->roster);

  compare_course (&self);
  for (guint i = 0; i < after->roster->sides->len; i++)
    compare_points (&self, g_ptr_array_index (after->roster->sides, i));
  for (guint i = 0; i < stands->len; i++)
    compare_stand (&self, g_ptr_array_index (stands, i));

  return self.lines;
}
