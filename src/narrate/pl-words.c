/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-words.h"

#include <glib/gi18n.h>

const char *
pl_words_quality (PlQuality quality)
{
  static const char *const names[] = { N_ ("Green"), N_ ("Average"), N_ ("Veteran"), N_ ("Elite") };

  return _ (names[quality]);
}

const char *
pl_words_status (PlStatus status)
{
  static const char *const names[] = { N_ ("In play"), N_ ("Withdrawn"), N_ ("Removed"),
                                       N_ ("Destroyed"), N_ ("Unseen") };

  return _ (names[status]);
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
  const char *const fates[] = { _ ("Destroyed"), _ ("Removed"),
                                odds->suppresses ? _ ("Suppressed") : _ ("Pinned"),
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
pl_words_entry (const PlEntry *entry)
{
  gboolean is_blooded = entry->cause == PL_CAUSE_BLOODED;

  if (entry->fate == PL_STATUS_DESTROYED)
    return _ ("Lost for the rest of the campaign");
  if (entry->fate == PL_STATUS_REMOVED && is_blooded)
    return _ ("Failed a check, but rejoins (§5.9) with its first battle behind it (§5.2)");
  if (entry->fate == PL_STATUS_REMOVED)
    return _ ("Failed a check, but rejoins its unit (§5.9)");

  return is_blooded ? _ ("Its first battle is behind it (§5.2)") : _ ("No change");
}

static void
warn_of_types (const PlCampaign *campaign, GStrvBuilder *warnings)
{
  for (int i = 0; i < (int) campaign->catalogue->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (campaign->catalogue, i);
      g_autofree char *warning = NULL;

      if (pl_stand_type_serves_in (type, campaign->year) || !pl_roster_fields (campaign->roster, i))
        continue;

      warning = g_strdup_printf (_ ("The ratings of %s end in %d, but the campaign is set in %d."),
                                 type->name, type->last_year, campaign->year);
      g_strv_builder_add (warnings, warning);
    }
}

static void
warn_of_force (const PlCampaign *campaign,
               const PlScenario *scenario,
               int side,
               GStrvBuilder *warnings)
{
  const GArray *placements = scenario->forces[side].placements;

  if (placements->len == 0)
    {
      g_autofree char *warning =
          g_strdup_printf (_ ("%s has no stands in “%s”."),
                           pl_campaign_side (campaign, scenario, side)->name, scenario->title);

      g_strv_builder_add (warnings, warning);
    }

  for (guint i = 0; i < placements->len; i++)
    {
      const PlPlacement *placement = &g_array_index (placements, PlPlacement, i);

      if (!pl_map_contains (&scenario->map, placement->at))
        {
          g_autofree char *warning = g_strdup_printf (
              _ ("%s starts off the table in “%s”."),
              pl_roster_find_stand (campaign->roster, placement->stand)->name, scenario->title);

          g_strv_builder_add (warnings, warning);
        }
    }
}

GStrv
pl_words_warnings (const PlCampaign *campaign)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();

  warn_of_types (campaign, warnings);

  for (guint i = 0; i < campaign->scenarios->len; i++)
    for (int side = 0; side < PL_N_SIDES; side++)
      warn_of_force (campaign, g_ptr_array_index (campaign->scenarios, i), side, warnings);

  return g_strv_builder_end (warnings);
}

const char *
pl_words_fate (PlStatus status)
{
  return status == PL_STATUS_IN_PLAY ? _ ("Survived") : pl_words_status (status);
}
