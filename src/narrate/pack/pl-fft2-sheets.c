/* SPDX-License-Identifier: GPL-3.0-or-later */

/* FFT2's data lines and tick boxes. */

#include "narrate/pack/pl-fft2-sheets.h"

#include "narrate/pl-history-words.h"
#include "narrate/pl-type-words.h"
#include "narrate/pl-words.h"
#include "rules/fft2/pl-battery.h"
#include <glib/gi18n.h>

static const PlPrintedMarker markers[] = {
  { PL_FFT2_MARKER_OVERWATCH, 2 },    { PL_FFT2_MARKER_HOLD_FIRE, 6 },
  { PL_FFT2_MARKER_CHECK_DUE, 4 },    { PL_FFT2_MARKER_PINNED, 2 },
  { PL_FFT2_MARKER_SUPPRESSED, 5 },   { PL_FFT2_MARKER_MISSILES_LOW, 3 },
  { PL_FFT2_MARKER_MISSILES_OUT, 3 },
};

static char *
rate (const PlDossier *dossier, int stand)
{
  return g_strdup (pl_words_quality (&pl_fft2, dossier->state->stands[stand].quality));
}

static char *
list_ammunition (const PlDossier *dossier, int index)
{
  const PlStandState *stand = &dossier->state->stands[index];
  const PlStandType *type = pl_catalogue_get (dossier->setting.catalogue, stand->type);
  GString *text = g_string_new (NULL);

  if (pl_fft2.marker_applies (type, PL_FFT2_MARKER_MISSILES_LOW)
      && !(type->traits & PL_TRAIT_UNLIMITED_MISSILES))
    /* Translators: each %s is a tick box. */
    g_string_printf (text, _ ("Missiles %s low %s out"),
                     pl_fft2_has (stand, PL_FFT2_MARKER_MISSILES_LOW) ? "☒" : PL_TICK_BOX,
                     PL_TICK_BOX);

  if (type->traits & PL_TRAIT_ROCKETS)
    {
      pl_history_words_join (text, g_strdup_printf ("%s " PL_TICK_BOX, _ ("Rockets")));
    }
  else if ((type->traits & PL_TRAIT_ICM)
           && pl_scenario_has_option (dossier->setting.scenario, PL_FFT2_OPTION_ICM))
    {
      pl_history_words_join (text, g_strdup (_ ("ICM")));
      for (int i = 0; i < PL_N_ICM_MISSIONS; i++)
        g_string_append (text, " " PL_TICK_BOX);
    }

  return g_string_free (text, FALSE);
}

static char *
copy_cell (const char *cell)
{
  return g_strdup (cell != NULL ? cell : "–");
}

/* A line of the cell for each weapon. With PL_NONE for @column, its name. */
static char *
list_weapons (const PlStandType *type, int column)
{
  GString *text = g_string_new (NULL);

  for (PlMount mount = 0; mount < PL_N_MOUNTS; mount++)
    if (type->weapons[mount].rof > 0)
      {
        g_autofree char *cell = copy_cell (column == PL_NONE ? pl_words_mount (mount)
                                                             : type->weapons[mount].cells[column]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", cell);
      }

  return g_string_free (text, FALSE);
}

static void
add_types (PlReport *report, const PlDossier *dossier, const GArray *types)
{
  guint sources = 0;

  pl_sheets_add_heading (report, _ ("Data"));
  pl_report_add_table (report, "lcccccccl",
                       (const char *[]){ _ ("Type"), _ ("Move"), _ ("Armour"), _ ("Weapon"),
                                         _ ("Pen"), _ ("ROF"), _ ("Range"), _ ("vs Inf"),
                                         _ ("Notes") });

  for (guint i = 0; i < types->len; i++)
    {
      const PlStandType *type = pl_dossier_type (dossier, types, i);

      sources |= 1u << type->source;
      pl_report_add_cell (report, g_strconcat (type->name,
                                               type->source == PL_SOURCE_ESTIMATED ? "*"
                                               : type->source == PL_SOURCE_USER    ? "†"
                                                                                   : "",
                                               NULL));
      pl_report_add_cell (report, copy_cell (type->cells[PL_COLUMN_MOVE]));
      pl_report_add_cell (report, copy_cell (type->cells[PL_COLUMN_ARMOUR]));
      for (int column = PL_NONE; column < PL_N_WEAPON_COLUMNS; column++)
        pl_report_add_cell (report, list_weapons (type, column));
      pl_report_add_cell (report, pl_type_words_traits (type->traits));
    }

  for (PlSource source = PL_SOURCE_ESTIMATED; source <= PL_SOURCE_USER; source++)
    if (sources >> source & 1)
      pl_report_add (report, PL_BLOCK_NOTE,
                     g_strdup_printf ("%s %s", source == PL_SOURCE_USER ? "†" : "*",
                                      pl_type_words_source (source)));
}

const PlSheets pl_fft2_sheets = {
  N_ ("An unofficial aid to A Fistful of TOWs 2, by Ty Beard. You need the rulebook to play."),
  markers,
  G_N_ELEMENTS (markers),
  rate,
  list_ammunition,
  add_types,
  pl_fft2_sheets_add_kills,
  pl_fft2_sheets_add_missions,
  pl_fft2_sheets_add_templates,
  pl_fft2_sheets_add_reference,
};
