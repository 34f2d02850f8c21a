/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pack/pl-layout-sheet.h"

#include "narrate/pack/pl-sheets.h"
#include "narrate/pl-item-words.h"
#include "narrate/pl-words.h"
#include <glib/gi18n.h>

/* So many fit in a column of their own. */
#define FEW_PIECES 20

static void
add_total (PlReport *report, const PlSetting *setting, int index)
{
  const PlTerrain *terrain = pl_tables_terrain (setting->tables, index);
  const PlMap *map = &setting->scenario->map;
  g_autofree char *length = NULL;
  double inches = 0;
  int count = 0;

  for (guint i = 0; i < map->features->len; i++)
    if (pl_map_feature (map, i)->terrain == index && pl_map_shows (map, pl_map_feature (map, i)))
      {
        inches += pl_outline_length (&pl_map_feature (map, i)->outline);
        count++;
      }

  if (count == 0)
    return;

  length =
      pl_words_measure (setting->scenario, (PlLength) MIN (inches * PL_INCH, 10 * PL_MAX_LENGTH));
  pl_report_add_cell (report, g_strdup_printf (PL_TICK_BOX " %s", pl_words_terrain (terrain)));
  pl_report_add_figure (report, count);
  pl_report_add_cell (report, g_strdup (pl_terrain_is_closed (terrain) ? "" : length));
}

static void
add_pieces (PlReport *report, const PlSetting *setting)
{
  const PlMap *map = &setting->scenario->map;
  int number = 0;

  pl_sheets_add_heading (report, _ ("Pieces"));
  pl_report_add_table (report, "rllr",
                       (const char *[]){ _ ("No."), _ ("Terrain"), _ ("Square"), _ ("Size") });

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlFeature *feature = pl_map_feature (map, i);

      if (!pl_map_shows (map, feature))
        continue;

      pl_report_add_figure (report, ++number);
      pl_report_add_cell (report, g_strdup (pl_words_terrain (
                                      pl_tables_terrain (setting->tables, feature->terrain))));
      pl_report_add_cell (
          report, pl_words_square (pl_map_clamp (map, pl_box_centre (feature->outline.box))));
      pl_report_add_cell (report, pl_item_words_size (setting->scenario, &feature->outline));
    }

  pl_report_drop_empty_table (report);
}

void
pl_layout_sheet_add (PlReport *report, const PlDossier *dossier)
{
  g_autofree char *size = pl_words_table_size (dossier->setting.scenario);

  pl_report_add (
      report, PL_BLOCK_NOTE,
      g_strdup_printf (
          _ ("The table is %s, and each square is a game foot. Sizes are west to east, and then north to south."),
          size));
  pl_report_add_map (report, PL_BLOCK_LAYOUT, &dossier->setting, NULL, NULL);
  pl_report_add (report, PL_BLOCK_COLUMNS, NULL);

  pl_sheets_add_heading (report, _ ("Terrain to Bring"));
  pl_report_add_table (report, "lrr",
                       (const char *[]){ _ ("Terrain"), _ ("Pieces"), _ ("Length") });
  for (int i = 0; i < (int) dossier->setting.tables->terrain->len; i++)
    add_total (report, &dossier->setting, i);
  pl_report_drop_empty_table (report);

  if (dossier->setting.scenario->map.features->len <= FEW_PIECES)
    pl_report_add (report, PL_BLOCK_COLUMNS, NULL);
  add_pieces (report, &dossier->setting);
}
