/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A force's artillery: its fire-mission sheet, and its templates. */

#include "narrate/pack/pl-fft2-sheets.h"

#include "narrate/pl-chart-words.h"
#include "narrate/pl-fire-words.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-type-words.h"
#include "narrate/pl-words.h"
#include "rules/fft2/pl-battery.h"
#include <glib/gi18n.h>

#define N_MISSION_ROWS 16
#define N_BARRAGE_MARKERS 9

/* The first stand of each type of gun in each unit. */
static GArray *
list_guns (const PlDossier *dossier)
{
  const PlView view = pl_dossier_view (dossier);
  GArray *guns = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < view.state->n_stands; i++)
    {
      gboolean is_new = pl_battery_is_gun (pl_view_type (&view, pl_view_stand (&view, i)));

      for (int j = pl_state_unit_start (view.state, i); j < i; j++)
        is_new &= pl_view_stand (&view, j)->type != pl_view_stand (&view, i)->type;

      if (is_new)
        g_array_append_val (guns, i);
    }

  return guns;
}

static int
count_alike (const PlState *state, int gun)
{
  int count = 0;

  for (int i = gun; i < pl_state_unit_end (state, gun); i++)
    count += state->stands[i].type == state->stands[gun].type;

  return count;
}

static void
add_guns (PlReport *report, const PlDossier *dossier, const GArray *guns)
{
  const PlView view = pl_dossier_view (dossier);
  PlFireControl control = pl_fire_control_make (&view, dossier->side);
  gboolean is_variant = pl_fft2_uses_variant (&view);

  pl_report_add_table (report, "llllll",
                       (const char *[]){ _ ("Unit"), _ ("Guns"), _ ("Reach"),
                                         is_variant ? _ ("Task") : _ ("Converged"),
                                         is_variant ? _ ("Calibre") : _ ("Dispersed"),
                                         _ ("Ammunition") });

  for (guint i = 0; i < guns->len; i++)
    {
      int gun = g_array_index (guns, int, i);
      const PlStandState *stand = pl_view_stand (&view, gun);
      const PlStandType *type = pl_view_type (&view, stand);
      PlAllocation allocation = pl_fire_control_allocate (&control, gun);

      pl_report_add_cell (report, g_strdup (pl_dossier_unit (dossier, gun)->name));
      pl_report_add_cell (
          report,
          pl_force_words_count (dossier->campaign,
                                &(PlTypeCount){ stand->type, count_alike (view.state, gun) }));
      pl_report_add_cell (report, stand->post == PL_POST_OFF_BOARD
                                      ? g_strdup (_ ("Off-board"))
                                      : pl_words_length_in (view.setting->scenario, type->reach));
      pl_report_add_cell (
          report, is_variant ? g_strdup (pl_fire_words_task (allocation.task, control.doctrine))
                             : pl_type_words_sheaf (&type->converged));
      pl_report_add_cell (report, is_variant ? g_strdup_printf (_ ("%d mm"), allocation.calibre)
                                  : type->dispersed.shape.length > 0
                                      ? pl_type_words_sheaf (&type->dispersed)
                                      : g_strdup ("–"));
      pl_report_add_cell (report, pl_type_words_traits (type->traits & PL_AMMUNITION_TRAITS));
    }
}

static void
add_calls (PlReport *report, const PlDossier *dossier)
{
  const PlView view = pl_dossier_view (dossier);
  PlFireControl control = pl_fire_control_make (&view, dossier->side);
  g_auto (GStrv) pairs = pl_fire_words_who_calls_what (dossier->campaign->roster, &control);
  const GArray *points = view.setting->scenario->forces[dossier->side].fire_plan.points;

  pl_sheets_add_heading (report, pl_fire_words_doctrine (control.doctrine));
  pl_report_add_table (report, "ll", (const char *[]){ _ ("Observer"), _ ("May call") });
  for (int i = 0; pairs[i] != NULL; i++)
    pl_report_add_cell (report, g_strdup (pairs[i]));
  pl_report_drop_empty_table (report);

  for (guint i = 0; i < points->len; i++)
    {
      PlPoint point = g_array_index (points, PlPoint, i);
      g_autofree char *east = pl_words_measure (view.setting->scenario, point.x);
      g_autofree char *south = pl_words_measure (view.setting->scenario, point.y);

      pl_report_add (report, PL_BLOCK_ITEM,
                     g_strdup_printf (
                         _ ("Registered point %u is %s from the west edge, and %s from the north."),
                         i + 1, east, south));
    }
}

void
pl_fft2_sheets_add_missions (PlReport *report, const PlDossier *dossier)
{
  const PlView view = pl_dossier_view (dossier);
  g_autoptr (GArray) guns = list_guns (dossier);

  if (guns->len == 0)
    return;

  add_guns (report, dossier, guns);
  if (pl_fft2_uses_variant (&view))
    add_calls (report, dossier);

  pl_sheets_add_heading (report, _ ("Missions"));
  if (pl_fft2_uses_variant (&view))
    pl_sheets_add_form (report,
                        (const char *[]){ _ ("Turn"), _ ("Marker"), _ ("Observer"), _ ("Guns"),
                                          _ ("Ammunition"), _ ("Fire Index"), _ ("Arrives"), NULL },
                        N_MISSION_ROWS);
  else
    pl_sheets_add_form (report,
                        (const char *[]){ _ ("Turn"), _ ("Marker"), _ ("Guns, or decoy"),
                                          _ ("Observer"), _ ("Ammunition"), _ ("Sheaf"),
                                          _ ("Bearing"), NULL },
                        N_MISSION_ROWS);
}

/* Returns whether it is new to @printed, an array of PlExtent. */
static gboolean
take_extent (GArray *printed, PlExtent extent)
{
  for (guint i = 0; i < printed->len; i++)
    if (memcmp (&g_array_index (printed, PlExtent, i), &extent, sizeof extent) == 0)
      return FALSE;

  g_array_append_val (printed, extent);
  return TRUE;
}

/* Every shape that the form for one of its barrages offers. */
static void
add_sheaves (PlReport *report, const PlDossier *dossier, int gun, GArray *printed)
{
  static const PlFft2Fact shells[] = { PL_FFT2_FACT_HIGH_EXPLOSIVE, PL_FFT2_FACT_ICM,
                                       PL_FFT2_FACT_SMOKE };
  const PlView view = pl_dossier_view (dossier);
  PlOrder order = pl_order_make (PL_FFT2_ORDER_PLOT, dossier->side);

  for (gsize i = 0; i < G_N_ELEMENTS (shells); i++)
    for (int variety = 0; variety < 4; variety++)
      {
        g_autofree char *size = NULL;
        PlBarrage barrage;

        order.facts[PL_FFT2_FIELD_AMMUNITION] = (int) shells[i];
        order.facts[PL_FFT2_FIELD_SHEAF] = PL_FFT2_FACT_CONVERGED + variety % 2;
        order.facts[PL_FFT2_FIELD_TEMPLATES] = PL_FFT2_FACT_SQUARE + variety / 2;
        barrage = pl_battery_compose (&view, &gun, 1, order.facts, NULL);

        if ((pl_fft2_uses_variant (&view) && !pl_barrage_is_smoke (&barrage))
            || !take_extent (printed, barrage.extent))
          continue;

        size = pl_words_dimensions (view.setting->scenario, barrage.extent.length,
                                    barrage.extent.width);
        pl_sheets_add_template (
            report, dossier, barrage.extent, FALSE, g_strdup (pl_dossier_unit (dossier, gun)->name),
            g_strjoin (" · ", pl_phrase_label (&pl_fft2, PL_TOPIC_FACT, (int) barrage.ammunition),
                       size, NULL));
      }
}

static void
add_zones (PlReport *report, const PlDossier *dossier)
{
  g_autoptr (GArray) printed = g_array_new (FALSE, FALSE, sizeof (PlExtent));

  for (int row = 0; row < pl_fire_chart_count_rows (PL_CHART_RADIUS); row++)
    {
      PlLength radius = dossier->setting.tables->fire.cells[PL_CHART_RADIUS][row][0].value;
      g_autofree char *length = pl_words_length_in (dossier->setting.scenario, radius);

      if (take_extent (printed, (PlExtent){ radius }))
        pl_sheets_add_template (report, dossier, (PlExtent){ 2 * radius, 2 * radius }, TRUE,
                                pl_chart_words_row (PL_CHART_RADIUS, row),
                                g_strdup_printf (_ ("Radius %s"), length));
    }
}

void
pl_fft2_sheets_add_templates (PlReport *report, const PlDossier *dossier)
{
  g_autoptr (GArray) guns = list_guns (dossier);
  g_autoptr (GArray) printed = g_array_new (FALSE, FALSE, sizeof (PlExtent));
  gboolean is_variant =
      pl_scenario_has_option (dossier->setting.scenario, PL_FFT2_OPTION_ARTILLERY_VARIANT);

  if (guns->len == 0)
    return;

  for (int i = 1; i <= N_BARRAGE_MARKERS; i++)
    pl_report_add_cutout (
        report,
        (PlCutout){
            PL_MARKER_SIZE, TRUE, FALSE, pl_sheets_colour (dossier), g_strdup_printf ("%d", i),
            g_strdup (pl_phrase_label (&pl_fft2, PL_TOPIC_TOKEN,
                                       is_variant ? PL_FFT2_TOKEN_CALL : PL_FFT2_TOKEN_BARRAGE)) });

  pl_sheets_add_heading (report, _ ("Templates"));
  if (is_variant)
    add_zones (report, dossier);

  for (guint i = 0; i < guns->len; i++)
    {
      /* The variant has them only for smoke, for which one of each will do. */
      if (!is_variant)
        g_array_set_size (printed, 0);
      add_sheaves (report, dossier, g_array_index (guns, int, i), printed);
    }
}
