/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-fire-tables.h"

#include <math.h>

#define MAX_CALL_TOTAL 12
#define MAX_RADIUS 12

typedef struct
{
  int n_rows, n_columns;
  int least, most; /* of a cell's value */
} Shape;

static const PlTerm charts[] = { { "calls" }, { "modifiers" }, { "radius" },
                                 { "index" }, { "effects" },   { "rockets" } };

const PlVocabulary pl_fire_charts = PL_VOCABULARY (charts);

static const int radius_stands[] = { 1, 5, 14 };
static const int index_stands[] = { 1, 2, 3, 4, 5, 6, 8, 11, 14, PL_MOST_TELLING_STANDS };
static const int band_starts[PL_N_CALIBRE_BANDS] = { PL_LEAST_CALIBRE, 70, 110, 140,
                                                     PL_HEAVY_CALIBRE };
static const char *const effect_letters[] = { "--", "N", "Q", "D" };

static const Shape shapes[PL_N_FIRE_CHARTS] = {
  [PL_CHART_CALLS] = { 4, PL_CALL_SIZE_CORPS + 1, 1, MAX_CALL_TOTAL },
  [PL_CHART_MODIFIERS] = { PL_CALL_MODIFIER_HUNTED_TOWED + 1, 1, -6, 6 },
  [PL_CHART_RADIUS] = { G_N_ELEMENTS (radius_stands), 1, PL_INCH / 4, MAX_RADIUS *PL_INCH },
  [PL_CHART_INDEX] = { G_N_ELEMENTS (index_stands), PL_N_CALIBRE_BANDS, 1, PL_MAX_FIRE_INDEX },
  [PL_CHART_EFFECTS] = { PL_MAX_FIRE_INDEX, PL_N_EXPOSURES, 2, 6 },
  [PL_CHART_ROCKETS] = { PL_ROCKETS_COUNTER_BATTERY + 1, 1, 1, 99 },
};

int
pl_fire_chart_count_rows (PlFireChart chart)
{
  return shapes[chart].n_rows;
}

int
pl_fire_chart_count_columns (PlFireChart chart)
{
  return shapes[chart].n_columns;
}

int
pl_fire_chart_least_stands (PlFireChart chart, int row)
{
  return chart == PL_CHART_RADIUS ? radius_stands[row] : index_stands[row];
}

int
pl_calibre_band_start (int band)
{
  return band_starts[band];
}

static int
find_band (const int *starts, int n_bands, int value)
{
  int band = 0;

  while (band + 1 < n_bands && starts[band + 1] <= value)
    band++;

  return band;
}

int
pl_calibre_band (int calibre)
{
  return find_band (band_starts, PL_N_CALIBRE_BANDS, calibre);
}

/* In capitals, with no spaces, units or marks, and with one kind of dash and of decimal point. */
static char *
tidy (const char *text)
{
  static const char *const changes[][2] = {
    { " ", "" },  { "\t", "" },  { "\u00a0", "" }, { "*", "" },  { "†", "" },
    { "″", "" },  { "”", "" },   { "\"", "" },     { "–", "-" }, { "—", "-" },
    { "−", "-" }, { "--", "-" }, { "½", ".5" },    { ",", "." }, { "+", "" },
  };
  g_autofree char *capitals = g_ascii_strup (text, -1);
  GString *tidied = g_string_new (capitals);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_string_replace (tidied, changes[i][0], changes[i][1], 0);

  return g_string_free (tidied, FALSE);
}

static gboolean
read_number (const char *text, int least, int most, int *number)
{
  gint64 value = 0;

  if (!g_ascii_string_to_signed (text, 10, least, most, &value, NULL))
    return FALSE;

  *number = (int) value;

  return TRUE;
}

static gboolean
read_call (PlCell *cell, const char *text)
{
  g_auto (GStrv) halves = g_strsplit (text, "/", 2);

  if (g_str_equal (text, "NO") || g_str_equal (text, "NOTALLOWED"))
    return TRUE;
  if (g_strv_length (halves) != 2 || !read_number (halves[1], 1, MAX_CALL_TOTAL, &cell->value))
    return FALSE;

  cell->floor = PL_NO_FLOOR;

  return g_str_equal (halves[0], "-")
         || read_number (halves[0], -MAX_CALL_TOTAL, cell->value - 1, &cell->floor);
}

static gboolean
read_effect (PlCell *cell, const char *text)
{
  for (PlEffect effect = PL_EFFECT_NEUTRALIZED; effect <= PL_EFFECT_DESTROYED; effect++)
    if (strlen (text) == 3 && text[0] == *effect_letters[effect - 1]
        && text[2] == *effect_letters[effect])
      {
        cell->effect = effect;
        return read_number ((char[]){ text[1], '\0' }, shapes[PL_CHART_EFFECTS].least,
                            shapes[PL_CHART_EFFECTS].most, &cell->value);
      }

  return FALSE;
}

static gboolean
read_radius (PlCell *cell, const char *text)
{
  char *end;
  double length = g_ascii_strtod (text, &end) * PL_INCH;

  if (*end != '\0'
      || !(length >= shapes[PL_CHART_RADIUS].least && length <= shapes[PL_CHART_RADIUS].most))
    return FALSE;

  cell->value = (int) lround (length);

  return TRUE;
}

gboolean
pl_cell_parse (PlCell *self, PlFireChart chart, const char *text)
{
  g_autofree char *tidied = tidy (text);
  PlCell cell = { .origin = self->origin };
  gboolean is_read;

  if (chart == PL_CHART_CALLS)
    is_read = read_call (&cell, tidied);
  else if (chart == PL_CHART_EFFECTS)
    is_read = read_effect (&cell, tidied);
  else if (chart == PL_CHART_RADIUS)
    is_read = read_radius (&cell, tidied);
  else
    is_read = read_number (tidied, shapes[chart].least, shapes[chart].most, &cell.value);

  if (is_read)
    *self = cell;

  return is_read;
}

char *
pl_cell_format (const PlCell *self, PlFireChart chart)
{
  char inches[G_ASCII_DTOSTR_BUF_SIZE];

  switch (chart)
    {
    case PL_CHART_CALLS:
      if (self->value == 0)
        return g_strdup ("no");
      return self->floor == PL_NO_FLOOR ? g_strdup_printf ("-/%d", self->value)
                                        : g_strdup_printf ("%d/%d", self->floor, self->value);
    case PL_CHART_EFFECTS:
      return g_strdup_printf ("%s %d+ %s", effect_letters[self->effect - 1], self->value,
                              effect_letters[self->effect]);
    case PL_CHART_RADIUS:
      return g_strdup (
          g_ascii_formatd (inches, sizeof inches, "%g", (double) self->value / PL_INCH));
    case PL_CHART_MODIFIERS:
    case PL_CHART_INDEX:
    case PL_CHART_ROCKETS:
      break;
    }

  return g_strdup_printf ("%s%d", chart == PL_CHART_MODIFIERS && self->value > 0 ? "+" : "",
                          self->value);
}

gboolean
pl_cell_is_same (const PlCell *a, const PlCell *b)
{
  return a->value == b->value && a->floor == b->floor && a->effect == b->effect;
}

const char *
pl_origin_mark (PlOrigin origin)
{
  static const char *const marks[] = { "", "*", "†" };

  return marks[origin];
}

const PlCell *
pl_fire_tables_index (const PlFireTables *self, int n_stands, int calibre)
{
  int row = find_band (index_stands, G_N_ELEMENTS (index_stands), n_stands);

  return &self->cells[PL_CHART_INDEX][row][pl_calibre_band (calibre)];
}

PlLength
pl_fire_tables_radius (const PlFireTables *self, int n_stands)
{
  int row = find_band (radius_stands, G_N_ELEMENTS (radius_stands), n_stands);

  return self->cells[PL_CHART_RADIUS][row][0].value;
}

int
pl_fire_tables_weigh_rockets (const PlFireTables *self, int n_rockets, int calibre)
{
  int divisor = self->cells[PL_CHART_ROCKETS][calibre >= PL_HEAVY_CALIBRE][0].value;

  return n_rockets > 0 ? MAX ((2 * n_rockets + divisor) / (2 * divisor), 1) : 0;
}
