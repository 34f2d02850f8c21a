/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-words.h"

#include "narrate/pl-phrasebook.h"

#include <glib/gi18n.h>

const char *
pl_words_quality (const PlRuleSet *rules, PlQuality quality)
{
  return _ (pl_phrasebook_for (rules)->qualities[quality]);
}

const char *
pl_words_status (const PlRuleSet *rules, PlStatus status)
{
  return _ (pl_phrasebook_for (rules)->statuses[status]);
}

const char *
pl_words_mount (PlMount mount)
{
  static const char *const names[] = { N_ ("Gun"),        N_ ("Second gun"), N_ ("Missile"),
                                       N_ ("Small arms"), N_ ("LAW"),        N_ ("MAW") };

  return _ (names[mount]);
}

const char *
pl_words_source (PlSource source)
{
  static const char *const names[] = { N_ ("Printed in the data charts"), N_ ("Estimated"),
                                       N_ ("Your own figures") };

  return _ (names[source]);
}

/* The bundled names are in the translation template. Any other is shown as it was typed. */
const char *
pl_words_terrain (const PlTerrain *terrain)
{
  return *terrain->name != '\0' ? _ (terrain->name) : terrain->id;
}

static char *
format_tenths (PlLength length)
{
  int tenths = (length + PL_INCH / 20) / (PL_INCH / 10);

  return g_strdup_printf ("%.*f", tenths % 10 != 0, tenths / 10.0);
}

char *
pl_words_length (PlLength length)
{
  g_autofree char *number = format_tenths (length);

  return g_strdup_printf ("%s″", number);
}

char *
pl_words_length_in (const PlScenario *scenario, PlLength length)
{
  g_autofree char *number = format_tenths (length);

  if (!pl_scenario_has_option (scenario, PL_OPTION_CENTIMETRES))
    return pl_words_length (length);

  return g_strdup_printf (_ ("%s cm"), number);
}

char *
pl_words_measure (const PlScenario *scenario, PlLength length)
{
  double units = length * pl_scenario_units_per_inch (scenario);
  g_autofree char *number = format_tenths ((PlLength) units);

  if (pl_scenario_units (scenario) == PL_UNITS_METRES)
    return g_strdup_printf (_ ("%.0f m"), units / PL_INCH);
  if (pl_scenario_units (scenario) == PL_UNITS_CENTIMETRES)
    return g_strdup_printf (_ ("%s cm"), number);

  return pl_words_length (length);
}

char *
pl_words_dimensions (const PlScenario *scenario, PlLength width, PlLength height)
{
  g_autofree char *across = pl_words_measure (scenario, width);
  g_autofree char *down = pl_words_measure (scenario, height);

  return g_strdup_printf ("%s × %s", across, down);
}

char *
pl_words_table_size (const PlScenario *scenario)
{
  return pl_words_dimensions (scenario, scenario->map.width, scenario->map.height);
}

char *
pl_words_square (PlPoint point)
{
  return g_strdup_printf ("%c%d", 'A' + point.x / PL_FOOT % 26, point.y / PL_FOOT + 1);
}

const char *
pl_words_edge (PlEdge edge)
{
  static const char *const names[] = { N_ ("North"), N_ ("East"), N_ ("South"), N_ ("West") };

  return _ (names[edge]);
}

char *
pl_words_half_points (int half_points)
{
  if (half_points == 1)
    return g_strdup ("½");

  return g_strdup_printf ("%d%s", half_points / 2, half_points % 2 != 0 ? "½" : "");
}

char *
pl_words_chance (double chance)
{
  const double noise = 1e-12;

  if (chance > noise && chance < 0.005)
    return g_strdup (_ ("<1%"));
  if (chance >= 0.995 && chance < 1 - noise)
    return g_strdup (_ (">99%"));

  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.0f%%"), 100 * chance);
}

char *
pl_words_odds (const PlOdds *odds)
{
  const double chances[] = { odds->destroyed, odds->removed, odds->pinned, odds->unharmed };
  const char *const hindrances[] = { _ ("Pinned"), _ ("Suppressed"), _ ("Neutralized") };
  const char *const fates[] = { _ ("Destroyed"), _ ("Removed"), hindrances[odds->hindrance],
                                _ ("Unharmed") };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (chances); i++)
    {
      g_autofree char *chance = pl_words_chance (chances[i]);

      if (chances[i] > 0)
        g_string_append_printf (text, "%s%s\u00a0%s", text->len > 0 ? " · " : "", fates[i], chance);
    }

  return g_string_free (text, FALSE);
}

const char *
pl_words_echelon (PlEchelon echelon)
{
  static const char *const names[PL_N_ECHELONS] = { N_ ("Team"),      N_ ("Squad"),
                                                    N_ ("Platoon"),   N_ ("Company"),
                                                    N_ ("Battalion"), N_ ("Regiment"),
                                                    N_ ("Brigade") };

  return _ (names[echelon]);
}

const char *
pl_words_fate (const PlRuleSet *rules, PlStatus status)
{
  return status == PL_STATUS_IN_PLAY ? _ ("Survived") : pl_words_status (rules, status);
}

const char *
pl_words_status_of (const PlRuleSet *rules, const PlStandType *type, PlStatus status)
{
  if (rules->has_figures && type->kind == PL_KIND_VEHICLE && status >= PL_STATUS_REMOVED)
    return status == PL_STATUS_REMOVED     ? _ ("Abandoned")
           : status == PL_STATUS_DESTROYED ? _ ("Wrecked")
                                           : NULL;

  return (int) status < rules->n_statuses ? pl_words_status (rules, status) : NULL;
}

void
pl_words_list_fates (const PlRuleSet *rules,
                     const PlStandType *type,
                     const char *fates[PL_STATUS_UNSEEN + 1])
{
  for (PlStatus status = 0; status <= PL_STATUS_UNSEEN; status++)
    fates[status] = status == PL_STATUS_IN_PLAY ? pl_words_fate (rules, status)
                                                : pl_words_status_of (rules, type, status);
}

char *
pl_words_stands (const PlRuleSet *rules, int count)
{
  return g_strdup_printf (rules->has_figures ? ngettext ("%d model", "%d models", count)
                                             : ngettext ("%d stand", "%d stands", count),
                          count);
}
