/* SPDX-License-Identifier: GPL-3.0-or-later */

/* FFT2's tables for the quick-reference sheet. */

#include "narrate/pack/pl-fft2-sheets.h"

#include "narrate/pl-chart-words.h"
#include "narrate/pl-fire-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include "rules/fft2/pl-duel.h"
#include <glib/gi18n.h>

/* A stand with a gun of each kind, and a missile of each generation in turn, for the rules to be
 * asked about. */
typedef struct
{
  PlSetting setting;
  PlStandType *type;
} Sample;

static Sample
sample_make (const PlSetting *setting)
{
  Sample self = { *setting };

  self.setting.catalogue = pl_catalogue_new ();
  self.type = pl_catalogue_add (self.setting.catalogue);
  self.type->weapons[PL_MOUNT_GUN] =
      (PlWeapon){ .pen = 1, .heat_pen = 1, .rof = 1, .range = PL_FOOT, .anti_infantry = 4 };
  self.type->weapons[PL_MOUNT_MISSILE] =
      (PlWeapon){ .pen = PL_NONE, .heat_pen = 1, .rof = 1, .range = PL_FOOT };
  return self;
}

static void
add_aim (PlReport *report, const Sample *sample, char *name, PlFft2Weapon weapon, PlFft2Fact band)
{
  pl_report_add_cell (report, name);

  for (PlQuality quality = 0; quality < PL_N_QUALITIES; quality++)
    pl_report_add_cell (
        report,
        pl_fft2_sheets_face (pl_duel_list_rolls (&(PlDuel){ { 0, quality }, .weapon = weapon },
                                                 &sample->setting, band)
                                 .hit.needs.total));
}

static void
start_by_quality (PlReport *report, const char *heading, const char *corner)
{
  const char *headings[1 + PL_N_QUALITIES] = { corner };

  for (PlQuality quality = 0; quality < PL_N_QUALITIES; quality++)
    headings[1 + quality] = pl_words_quality (&pl_fft2, quality);

  pl_sheets_add_heading (report, heading);
  pl_report_add_table (report, "lcccc", headings);
}

static void
add_fire (PlReport *report, const PlSetting *setting)
{
  Sample sample = sample_make (setting);

  start_by_quality (report, _ ("To Hit a Vehicle (§13.4)"), "");
  for (int band = 0; band < PL_MAX_BANDS; band++)
    add_aim (report, &sample, g_strdup (pl_phrase_label (&pl_fft2, PL_TOPIC_FACT, band)),
             PL_FFT2_WEAPON_GUN, (PlFft2Fact) band);
  add_aim (report, &sample, g_strdup (_ ("Long, h-class")), PL_FFT2_WEAPON_GUN_HEAT,
           PL_FFT2_FACT_LONG);

  for (int generation = 1; generation <= 3; generation++)
    {
      sample.type->weapons[PL_MOUNT_MISSILE].generation = generation;
      add_aim (report, &sample, g_strdup_printf (_ ("Missile, gen. %d"), generation),
               PL_FFT2_WEAPON_MISSILE, PL_FFT2_FACT_EFFECTIVE);
    }

  pl_catalogue_unref (sample.setting.catalogue);
  pl_sheets_add_note (
      report,
      _ ("Suppressed −1, pinned −2, through smoke −1. A 1 always misses, and a 6 always hits."));
  pl_sheets_add_note (
      report,
      _ ("Each hit that terrain does not save rolls its penetration less the armour, in dice. Solid shot has 2 more at short range and 2 fewer at long, or 1 if it is rated under 3. A 6 destroys, and a 4 or 5 forces a check (§13.6)."));
  pl_sheets_add_note (
      report,
      _ ("Against infantry, use the weapon’s own number: long range −2, target pinned −1. Any hit forces a check, at −1 for each further hit (§14)."));
}

static void
add_quality (PlReport *report, const PlSetting *setting)
{
  const PlQualityRow *rows = setting->tables->qualities;

  start_by_quality (report, _ ("Troop Quality (§5)"), "");
  pl_report_add_cell (report, g_strdup (_ ("Check")));
  for (int i = 0; i < PL_N_QUALITIES; i++)
    pl_report_add_cell (report, pl_fft2_sheets_face (rows[i].check));

  pl_report_add_cell (report, g_strdup (_ ("Extra shots")));
  for (int i = 0; i < PL_N_QUALITIES; i++)
    pl_report_add_figure (report, rows[i].extra_shots);

  pl_report_add_cell (report, g_strdup (_ ("Cohesion")));
  for (int i = 0; i < PL_N_QUALITIES; i++)
    pl_report_add_cell (report, pl_words_length_in (setting->scenario, rows[i].cohesion));
}

static char *
describe_ranges (const PlLength ranges[PL_N_POSTURES])
{
  return g_strdup_printf ("%g/%g/%g", (double) ranges[PL_POSTURE_STILL_IN_OPEN] / PL_INCH,
                          (double) ranges[PL_POSTURE_MOVING_IN_COVER] / PL_INCH,
                          (double) ranges[PL_POSTURE_STILL_IN_COVER] / PL_INCH);
}

static void
add_spotting (PlReport *report, const PlTables *tables)
{
  const char *const spotters[PL_N_SPOTTERS] = { _ ("Spotted by infantry"),
                                                _ ("Spotted by a vehicle"),
                                                _ ("Spotted by recon infantry"),
                                                _ ("Spotted by a recon vehicle") };

  start_by_quality (report, _ ("Spotting (§10.2)"), _ ("Target"));

  for (int spotter = 0; spotter < PL_N_SPOTTERS; spotter++)
    {
      pl_report_add_band (report, g_strdup (spotters[spotter]));

      for (PlKind kind = PL_KIND_VEHICLE; kind <= PL_KIND_INFANTRY; kind++)
        {
          pl_report_add_cell (report,
                              g_strdup (kind == PL_KIND_VEHICLE ? _ ("Vehicle") : _ ("Infantry")));
          for (int i = 0; i < PL_N_QUALITIES; i++)
            pl_report_add_cell (report,
                                describe_ranges (kind == PL_KIND_VEHICLE
                                                     ? tables->spotting[i][spotter].vehicle
                                                     : tables->spotting[i][spotter].personnel));
        }
    }

  pl_sheets_add_note (
      report,
      _ ("Still in the open / moving in cover / still in cover. A stand that fires, or moves in the open, is spotted at any range."));
}

static char *
describe_save (int save)
{
  return save > 0 ? pl_fft2_sheets_face (save) : g_strdup ("–");
}

static void
add_terrain (PlReport *report, const PlDossier *dossier)
{
  const char *const covers[] = { "–", C_ ("cover", "Light"), C_ ("cover", "Heavy") };
  const PlTables *tables = dossier->setting.tables;
  PlTerrainSet used = pl_sheets_list_terrain (dossier);

  pl_sheets_add_heading (report, _ ("Terrain on This Table"));
  pl_report_add_table (
      report, "lcccccc",
      (const char *[]){ "", _ ("Leg"), _ ("Track"), _ ("Wheel"), C_ ("narrow column", "Save"),
                        C_ ("narrow column", "Missile"), C_ ("narrow column", "Cover") });

  for (int i = PL_TERRAIN_OPEN + 1; i < (int) tables->terrain->len; i++)
    {
      const PlTerrain *terrain = pl_tables_terrain (tables, i);

      if (!pl_terrain_set_has (used & ~tables->relief, i))
        continue;

      pl_report_add_cell (report, g_strdup (pl_words_terrain (terrain)));
      for (PlMobility mobility = 0; mobility <= PL_MOBILITY_WHEELED; mobility++)
        pl_report_add_cell (report, pl_sheets_describe_cost (terrain, mobility));
      pl_report_add_cell (report, describe_save (terrain->save));
      pl_report_add_cell (report, describe_save (terrain->missile_save));
      pl_report_add_cell (report, g_strdup (covers[terrain->cover]));
    }

  pl_report_drop_empty_table (report);
}

static void
add_barrages (PlReport *report, const PlTables *tables)
{
  pl_sheets_add_heading (report, _ ("Barrages (§15.3)"));
  pl_report_add_table (report, "lcccc",
                       (const char *[]){ _ ("Factors"), _ ("Armour"), _ ("Armour, by L-class"),
                                         _ ("Soft in the open"), _ ("Soft in cover") });

  for (guint i = 0; i < tables->barrage->len; i++)
    {
      const PlBarrageRow *row = &g_array_index (tables->barrage, PlBarrageRow, i);
      const int cells[] = { row->factors, row->armour, row->armour_by_light, row->soft_in_open,
                            row->soft_in_cover };

      for (gsize j = 0; j < G_N_ELEMENTS (cells); j++)
        pl_report_add_cell (report, pl_fft2_sheets_face (cells[j]));
    }
}

/* Returns the origins of its cells. */
static guint
add_chart (PlReport *report, const PlFireTables *tables, PlFireChart chart)
{
  int n_columns = pl_fire_chart_count_columns (chart);
  g_autofree char *columns = g_strnfill (1 + n_columns, 'c');
  g_auto (GStrv) headings = g_new0 (char *, n_columns + 2);
  guint origins = 0;

  columns[0] = 'l';
  for (int i = 0; i <= n_columns; i++)
    headings[i] = i > 0 && n_columns > 1 ? pl_chart_words_column (chart, i - 1) : g_strdup ("");

  pl_sheets_add_heading (report, pl_chart_words_title (chart));
  pl_report_add_table (report, columns, (const char *const *) headings);

  for (int row = 0; row < pl_fire_chart_count_rows (chart); row++)
    {
      pl_report_add_cell (report, pl_chart_words_row (chart, row));

      for (int i = 0; i < n_columns; i++)
        {
          const PlCell *cell = &tables->cells[chart][row][i];
          g_autofree char *text = pl_cell_format (cell, chart);

          origins |= 1u << cell->origin;
          pl_report_add_cell (report, g_strconcat (text, pl_origin_mark (cell->origin), NULL));
        }
    }

  return origins;
}

static void
add_variant (PlReport *report, const PlFireTables *tables)
{
  guint origins = 0;
  g_autofree char *legend = NULL;

  pl_report_add (report, PL_BLOCK_CARD, g_strdup (_ ("The Artillery Variant")));
  pl_sheets_add_note (
      report,
      _ ("A call of 1/5 never comes on 1 or less, comes now on 5 or more, and otherwise comes next turn. An effect of N 5+ Q is Q on 5 or more, and otherwise N. N is neutralized, Q a check and D destroyed."));
  pl_report_add (report, PL_BLOCK_COLUMNS, NULL);

  for (PlFireChart chart = 0; chart < PL_N_FIRE_CHARTS; chart++)
    {
      if (chart == PL_CHART_EFFECTS)
        pl_report_add (report, PL_BLOCK_COLUMNS, NULL);
      origins |= add_chart (report, tables, chart);
    }

  legend = pl_fire_words_legend (origins);
  if (legend != NULL)
    pl_sheets_add_note (report, legend);
}

void
pl_fft2_sheets_add_reference (PlReport *report, const PlDossier *dossier)
{
  add_quality (report, &dossier->setting);
  add_fire (report, &dossier->setting);
  pl_report_add (report, PL_BLOCK_COLUMNS, NULL);
  add_terrain (report, dossier);
  add_spotting (report, dossier->setting.tables);

  if (pl_scenario_has_option (dossier->setting.scenario, PL_FFT2_OPTION_ARTILLERY_VARIANT))
    add_variant (report, &dossier->setting.tables->fire);
  else
    add_barrages (report, dossier->setting.tables);
}
