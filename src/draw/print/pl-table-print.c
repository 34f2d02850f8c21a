/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/print/pl-table-print.h"

#define PADDING 3.0
#define GAP 10.0
#define WRITING_HEIGHT 34.0
#define WRITING_WIDTH 60.0
#define SHORT_LINE 80.0 /* is never broken */
#define SHORT_TABLE 9   /* rows */

static const PlLettering plain = { "Sans", 11, PL_INK_BLACK };
static const PlLettering heading = { "Sans Bold", 10, PL_INK_WHITE };
static const PlLettering band = { "Sans Bold", 11, PL_INK_BLACK };

typedef struct
{
  const PlBlock *block;
  guint n_columns, n_rows;
  double *widths;
} Table;

static const char *
get_cell (const Table *self, guint row, guint column)
{
  return g_ptr_array_index (self->block->cells, row * self->n_columns + column);
}

static gboolean
is_band (const Table *self, guint row)
{
  return self->n_columns > 1 && get_cell (self, row, 1) == NULL;
}

/* Sets the width of the longest word of a column, and that of its longest line. */
static void
measure_column (const Table *self, const PlPress *press, guint column, double *least, double *most)
{
  *least = *most = self->block->text[column] == 'w' ? WRITING_WIDTH : 1;

  for (guint row = 0; row < self->n_rows; row++)
    if (!is_band (self, row))
      {
        g_autoptr (PangoLayout) cell = pl_press_lay_out (press, row == 0 ? &heading : &plain,
                                                         get_cell (self, row, column), PL_NONE);
        double line = MIN (pl_press_measure (cell).x + 1, press->width * 0.6);

        pango_layout_set_wrap (cell, PANGO_WRAP_WORD);
        pango_layout_set_width (cell, PANGO_SCALE);
        *least =
            MAX (*least, MIN (row > 0 && (self->block->text[column] != 'l' || line < SHORT_LINE)
                                  ? line
                                  : pl_press_measure (cell).x + 1,
                              press->width / 4));
        *most = MAX (MAX (*most, *least), row == 0 ? MIN (line, 110) : line);
      }
}

/* Each column has room for its longest word, and then as much as it would like. Most of what is
 * left goes to those that are written in. */
static Table
table_make (const PlPress *press, const PlBlock *block)
{
  guint n_columns = (guint) strlen (block->text);
  Table self = { block, n_columns, block->cells->len / MAX (n_columns, 1),
                 g_new0 (double, n_columns) };
  g_autofree double *wishes = g_new0 (double, n_columns);
  double room = press->width - GAP * n_columns;
  double least = 0;
  double most = 0;
  double shares = 0;

  for (guint i = 0; i < n_columns; i++)
    {
      measure_column (&self, press, i, &self.widths[i], &wishes[i]);
      least += self.widths[i];
      most += wishes[i];
      shares += block->text[i] == 'w' ? 10 : 1;
    }

  for (guint i = 0; i < n_columns; i++)
    if (room >= most)
      self.widths[i] = wishes[i] + (room - most) * (block->text[i] == 'w' ? 10 : 1) / shares;
    else if (room > least)
      self.widths[i] += (wishes[i] - self.widths[i]) * (room - least) / (most - least);
    else
      self.widths[i] *= room / least;

  return self;
}

/* Returns the row's height. */
static double
lay_out_row (const Table *self, const PlPress *press, guint row, GPtrArray *cells)
{
  gboolean spans = is_band (self, row);
  double height = 0;

  for (guint i = 0; i < (spans ? 1 : self->n_columns); i++)
    {
      char kind = self->block->text[i];
      PangoLayout *cell =
          pl_press_lay_out (press,
                            row == 0 ? &heading
                            : spans  ? &band
                                     : &plain,
                            get_cell (self, row, i), spans ? press->width - GAP : self->widths[i]);

      if (!spans && (kind == 'r' || kind == 'c'))
        pango_layout_set_alignment (cell, kind == 'r' ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_CENTER);

      height = MAX (height, pl_press_measure (cell).y + 2 * PADDING);
      if (kind == 'w' && row > 0 && !spans && strspn (self->block->text, "w") > 0)
        height = MAX (height, WRITING_HEIGHT);
      g_ptr_array_add (cells, cell);
    }

  return height;
}

static void
print_row (const Table *self, PlPress *press, guint row)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_object_unref);
  double height = lay_out_row (self, press, row, cells);
  double x;

  if (pl_press_make_room (press, row == 0 || is_band (self, row) ? height + 30 : height) && row > 0)
    print_row (self, press, 0);

  if (row == 0 || is_band (self, row))
    pl_press_shade (press, press->y, height, row == 0 ? 0.76 : 0.1);
  pl_press_shade (press, press->y + height - 0.6, 0.6, 0.3);

  x = press->left + GAP / 2;
  for (guint i = 0; i < cells->len; x += self->widths[i++] + GAP)
    {
      PangoLayout *cell = g_ptr_array_index (cells, i);

      pl_press_show (press, cell, row == 0 ? heading.ink : plain.ink, x,
                     press->y
                         + (row == 0 ? height - PADDING - pl_press_measure (cell).y : PADDING));

      if (i > 0 && row > 0 && self->block->text[i] == 'w')
        {
          cairo_rectangle (press->cr, x - GAP / 2, press->y, 0.6, height);
          cairo_set_source_rgb (press->cr, 0.7, 0.7, 0.7);
          cairo_fill (press->cr);
        }
    }

  press->y += height;
}

double
pl_table_print_measure_start (const PlPress *press, const PlBlock *table)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_object_unref);
  Table self = table_make (press, table);
  double height = 0;

  for (guint row = 0; row < (self.n_rows <= SHORT_TABLE ? self.n_rows : 4); row++)
    height += lay_out_row (&self, press, row, cells);

  g_free (self.widths);
  return height;
}

void
pl_table_print (PlPress *press, const PlBlock *table)
{
  Table self = table_make (press, table);

  press->y += press->y > press->top ? 6 : 0;
  for (guint row = self.n_columns == 2 && *get_cell (&self, 0, 1) == '\0'; row < self.n_rows; row++)
    print_row (&self, press, row);

  g_free (self.widths);
}
