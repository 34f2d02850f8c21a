/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-force-words.h"

#include <glib/gi18n.h>

#include "narrate/pl-history-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"

char *
pl_force_words_totals (const PlStrength *strength)
{
  g_autofree char *stands = pl_words_stands (strength->rules, strength->n_fit);
  g_autofree char *points = g_strdup_printf (
      ngettext ("about %d point", "about %d points", strength->points), strength->points);

  return strength->n_fit > 0 ? g_strdup_printf ("%s · %s", stands, points)
                             : g_strdup (pl_phrase_idiom (strength->rules, N_ ("No stands")));
}

char *
pl_force_words_count (const PlCampaign *campaign, const PlTypeCount *count)
{
  return g_strdup_printf ("%d × %s", count->count,
                          pl_catalogue_get (campaign->catalogue, count->type)->name);
}

char *
pl_force_words_contents (const PlCampaign *campaign, const PlStrength *strength)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < strength->types->len; i++)
    {
      g_autofree char *count =
          pl_force_words_count (campaign, &g_array_index (strength->types, PlTypeCount, i));

      g_string_append_printf (text, "%s%s", i > 0 ? " · " : "", count);
    }

  return g_string_free (text, FALSE);
}

const char *
pl_force_words_quality (const PlStrength *strength)
{
  PlQuality commonest = pl_strength_quality (strength);

  if (strength->n_fit == 0)
    return strength->n_repairing > 0
               ? pl_history_words_condition (strength->rules, PL_CONDITION_REPAIRING)
           : strength->n_awaited > 0
               ? pl_history_words_condition (strength->rules, PL_CONDITION_AWAITED)
           : strength->n_lost > 0 ? C_ ("stands", "Lost")
                                  : "";

  return strength->by_quality[commonest] == strength->n_fit
             ? pl_words_quality (strength->rules, commonest)
             : C_ ("troop quality", "Mixed");
}

char *
pl_force_words_posting (const PlElement *element)
{
  const char *const names[] = {
    element->tier > PL_TIER_UNIT ? element->unit->name : NULL,
    element->tier > PL_TIER_FORMATION && element->formation != NULL ? element->formation->name
                                                                    : NULL,
    element->tier > PL_TIER_SIDE ? element->side->name : NULL,
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", names[i]);

  return g_string_free (text, FALSE);
}
