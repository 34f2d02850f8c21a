/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-grid.h"

#include <math.h>

/* So that blurring does not wear away what runs off the table. */
#define MARGIN (3 * PL_INCH)
#define MOST_POINTS 400000.0

/* Keeps a traced line off the grid's own points, where two could touch. */
#define CORNER_SHARE 0.03

PlGrid *
pl_grid_new (const PlMap *map, PlLength pitch)
{
  PlLength spacing = MAX (pitch, (PlLength) sqrt ((double) map->width * map->height / MOST_POINTS));
  PlLength margin = MAX (MARGIN, 2 * spacing);
  int columns = (map->width + 2 * margin) / spacing + 2;
  int rows = (map->height + 2 * margin) / spacing + 2;
  PlGrid *self = g_malloc0 (sizeof (PlGrid) + sizeof (float) * columns * rows);

  self->origin = (PlPoint){ -margin, -margin };
  self->pitch = spacing;
  self->columns = columns;
  self->rows = rows;

  return self;
}

/* The first column or row at or beyond @offset from the origin, but no more than @count. */
static int
first_beyond (const PlGrid *self, double offset, int count)
{
  return (int) CLAMP (ceil (offset / self->pitch), 0, count);
}

typedef struct
{
  int row, column;
} Crossing;

static int
compare_crossings (gconstpointer a, gconstpointer b)
{
  const Crossing *first = a;
  const Crossing *second = b;

  return first->row != second->row ? first->row - second->row : first->column - second->column;
}

static void
add_crossings (const PlGrid *self, PlPoint a, PlPoint b, GArray *crossings)
{
  int end = first_beyond (self, MAX (a.y, b.y) - self->origin.y, self->rows);

  for (int row = first_beyond (self, MIN (a.y, b.y) - self->origin.y, self->rows); row < end; row++)
    {
      double x =
          a.x + (double) (b.x - a.x) * (self->origin.y + row * self->pitch - a.y) / (b.y - a.y);
      Crossing crossing = { row, first_beyond (self, x - self->origin.x, self->columns) };

      g_array_append_val (crossings, crossing);
    }
}

void
pl_grid_fill (PlGrid *self, const GPtrArray *rings)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (Crossing));

  for (guint i = 0; i < rings->len; i++)
    {
      const GArray *ring = g_ptr_array_index (rings, i);

      for (guint j = 0; j < ring->len; j++)
        add_crossings (self, pl_polyline_point (ring, j),
                       pl_polyline_point (ring, (j + 1) % ring->len), crossings);
    }

  g_array_sort (crossings, compare_crossings);
  for (guint i = 0; i + 1 < crossings->len; i += 2)
    {
      const Crossing *span = &g_array_index (crossings, Crossing, i);

      for (int column = span[0].column; column < span[1].column; column++)
        self->values[span->row * self->columns + column] = 1;
    }
}

void
pl_grid_drop (PlGrid *self, PlPoint point, double area)
{
  int column = (int) lround ((double) (point.x - self->origin.x) / self->pitch);
  int row = (int) lround ((double) (point.y - self->origin.y) / self->pitch);
  double cell = (double) self->pitch / PL_INCH;

  if (column >= 0 && column < self->columns && row >= 0 && row < self->rows)
    self->values[row * self->columns + column] += (float) (area / (cell * cell));
}

static void
blur_line (float *first, int count, int stride, const float *weights, int reach)
{
  g_autofree float *padded = g_new0 (float, count + 2 * reach);

  for (int i = 0; i < count + 2 * reach; i++)
    padded[i] = first[CLAMP (i - reach, 0, count - 1) * stride];

  for (int i = 0; i < count; i++)
    {
      float sum = 0;

      for (int j = 0; j <= 2 * reach; j++)
        sum += padded[i + j] * weights[j];
      first[i * stride] = sum;
    }
}

void
pl_grid_blur (PlGrid *self, PlLength spread)
{
  double sigma = (double) spread / self->pitch;
  int reach = (int) ceil (2.5 * sigma);
  g_autofree float *weights = g_new0 (float, 2 * reach + 1);
  float total = 0;

  for (int i = -reach; i <= reach; i++)
    total += weights[i + reach] = (float) exp (-i * i / (2 * sigma * sigma));
  for (int i = 0; i <= 2 * reach; i++)
    weights[i] /= total;

  for (int row = 0; row < self->rows; row++)
    blur_line (&self->values[row * self->columns], self->columns, 1, weights, reach);
  for (int column = 0; column < self->columns; column++)
    blur_line (&self->values[column], self->rows, self->columns, weights, reach);
}

double
pl_grid_sample (const PlGrid *self, PlPoint point)
{
  double x = CLAMP ((double) (point.x - self->origin.x) / self->pitch, 0, self->columns - 1.001);
  double y = CLAMP ((double) (point.y - self->origin.y) / self->pitch, 0, self->rows - 1.001);
  const float *above = &self->values[(int) y * self->columns + (int) x];
  const float *below = above + self->columns;

  x -= floor (x);
  y -= floor (y);

  return (above[0] * (1 - x) + above[1] * x) * (1 - y) + (below[0] * (1 - x) + below[1] * x) * y;
}

/* The outermost points count as low, so that every line closes. */
static gboolean
is_high (const PlGrid *self, int index, double level)
{
  return self->values[index] > level && index >= self->columns
         && index < pl_grid_size (self) - self->columns && (index + 1) % self->columns > 1;
}

static PlPoint
find_crossing (const PlGrid *self, int a, int b, double level)
{
  double from = self->values[MIN (a, b)];
  double rise = self->values[MAX (a, b)] - from;
  double share = rise != 0 ? (level - from) / rise : 0.5;

  return pl_point_between (pl_grid_point (self, MIN (a, b)), pl_grid_point (self, MAX (a, b)),
                           CLAMP (share, CORNER_SHARE, 1 - CORNER_SHARE));
}

/* Marching squares: the crossings around a square pair off in order. */
static void
trace_square (const PlGrid *self, int first, double level, GPtrArray *segments)
{
  const int corners[] = { first, first + 1, first + 1 + self->columns, first + self->columns,
                          first };
  GArray *segment = NULL;

  for (int i = 0; i < 4; i++)
    if (is_high (self, corners[i], level) != is_high (self, corners[i + 1], level))
      {
        if (segment == NULL || segment->len == 2)
          g_ptr_array_add (segments, segment = pl_polyline_new ());
        pl_polyline_add (segment, find_crossing (self, corners[i], corners[i + 1], level));
      }
}

PlRegion *
pl_grid_trace (const PlGrid *self, double level)
{
  g_autoptr (GPtrArray) segments = pl_polylines_new ();
  g_autoptr (GPtrArray) rings = NULL;

  for (int row = 0; row + 1 < self->rows; row++)
    for (int column = 0; column + 1 < self->columns; column++)
      trace_square (self, row * self->columns + column, level, segments);

  rings = pl_polylines_join (segments);

  return pl_region_new_between (rings);
}
