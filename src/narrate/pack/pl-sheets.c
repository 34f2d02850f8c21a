/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pack/pl-sheets.h"

#include "rules/fft2/pl-fft2.h"
#include <glib/gi18n.h>

const PlSheets *
pl_sheets_for (const PlDossier *dossier)
{
  static const PlSheets *const sheets[] = { &pl_fft2_sheets, &pl_fof_sheets };
  G_STATIC_ASSERT (G_N_ELEMENTS (sheets) == PL_N_RULE_SETS);

  return sheets[pl_rule_set_index (pl_rule_set_of (dossier->campaign))];
}

void
pl_sheets_add_heading (PlReport *report, const char *text)
{
  pl_report_add (report, PL_BLOCK_HEADING, g_strdup (text));
}

void
pl_sheets_add_note (PlReport *report, const char *text)
{
  pl_report_add (report, PL_BLOCK_NOTE, g_strdup (text));
}

void
pl_sheets_add_form (PlReport *report, const char *const *headings, int n_rows)
{
  guint n_columns = g_strv_length ((GStrv) headings);
  g_autofree char *columns = g_strnfill (n_columns, 'w');

  pl_report_add_table (report, columns, headings);
  for (guint i = 0; i < n_rows * n_columns; i++)
    pl_report_add_cell (report, g_strdup (""));
}

void
pl_sheets_add_template (PlReport *report,
                        const PlDossier *dossier,
                        PlExtent extent,
                        gboolean is_round,
                        char *text,
                        char *detail)
{
  if (pl_scenario_has_option (dossier->setting.scenario, PL_OPTION_CENTIMETRES))
    extent = (PlExtent){ extent.length * 100 / 254, extent.width * 100 / 254 };

  pl_report_add_cutout (
      report, (PlCutout){ extent, is_round, TRUE, pl_sheets_colour (dossier), text, detail });
}

PlTerrainSet
pl_sheets_list_terrain (const PlDossier *dossier)
{
  const PlMap *map = &dossier->setting.scenario->map;
  PlTerrainSet used = 1 << PL_TERRAIN_OPEN;

  for (guint i = 0; i < map->features->len; i++)
    used |= (PlTerrainSet) 1 << pl_map_feature (map, i)->terrain;

  /* A table that nobody has drawn may have anything on it. */
  return map->features->len > 0 ? used : PL_ALL_TERRAIN;
}

char *
pl_sheets_describe_cost (const PlTerrain *terrain, PlMobility mobility)
{
  int cost = terrain->cost[mobility];

  if (cost == PL_COST_IMPASSABLE)
    return g_strdup (C_ ("impassable", "no"));
  if (terrain->layout == PL_LAYOUT_OBSTACLE)
    return cost > 0 ? g_strdup_printf ("−%d%%", cost) : g_strdup ("–");

  return cost != PL_COST_NORMAL ? g_strdup_printf ("×%g", (double) cost / PL_COST_NORMAL)
                                : g_strdup ("–");
}
