/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-shading-outline.h"

/* In samples. It is more than smoothing can round off a corner. */
#define BLEED 3

#define MAX_SMOOTHINGS 5

/* Smoothing shrinks a loop, so a short one gets less of it. */
#define POINTS_PER_SMOOTHING 10

/* Clockwise from north. */
static const int east[] = { 0, 1, 0, -1 };
static const int south[] = { -1, 0, 1, 0 };

typedef struct
{
  const PlShading *shading;
  int margin;
  guint8 *traced; /* for each sample, margin included, a bit for each side */
} Tracer;

/* One side of a sample that is in, facing a sample that is not. */
typedef struct
{
  int column, row, side;
} Edge;

static gboolean
is_in (const Tracer *self, int column, int row)
{
  const PlShading *shading = self->shading;

  if (column < -self->margin || column >= shading->columns + self->margin || row < -self->margin
      || row >= shading->rows + self->margin)
    return FALSE;

  return shading->is_in[CLAMP (row, 0, shading->rows - 1) * shading->columns
                        + CLAMP (column, 0, shading->columns - 1)];
}

static guint8 *
traced_sides (const Tracer *self, Edge edge)
{
  return &self->traced[(edge.row + self->margin) * (self->shading->columns + 2 * self->margin)
                       + edge.column + self->margin];
}

static gboolean
is_traced (const Tracer *self, Edge edge)
{
  return (*traced_sides (self, edge) >> edge.side & 1) != 0;
}

/* Samples that touch only at a corner are joined, which keeps a thin slanting strip whole. */
static Edge
next_edge (const Tracer *self, Edge edge)
{
  int onward = (edge.side + 1) % 4;
  Edge ahead = { edge.column + east[onward], edge.row + south[onward], edge.side };
  Edge outward = { ahead.column + east[edge.side], ahead.row + south[edge.side],
                   (edge.side + 3) % 4 };

  if (is_in (self, outward.column, outward.row))
    return outward;

  return is_in (self, ahead.column, ahead.row) ? ahead : (Edge){ edge.column, edge.row, onward };
}

static PlSpot
midway (PlSpot a, PlSpot b)
{
  return (PlSpot){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
}

static void
smooth (PlSpot *spots, guint n_spots)
{
  PlSpot first = spots[0];
  PlSpot before = spots[n_spots - 1];

  for (guint i = 0; i < n_spots; i++)
    {
      PlSpot here = spots[i];

      spots[i] = midway (here, midway (before, i + 1 < n_spots ? spots[i + 1] : first));
      before = here;
    }
}

static void
add_loop (const Tracer *self, cairo_t *cr, const PlViewport *viewport, Edge edge)
{
  g_autoptr (GArray) loop = g_array_new (FALSE, FALSE, sizeof (PlSpot));
  PlSpot origin = pl_viewport_project (viewport, self->shading->origin);
  double pitch = viewport->scale * self->shading->pitch / PL_INCH;
  PlSpot *spots;
  PlSpot start;

  for (; !is_traced (self, edge); edge = next_edge (self, edge))
    {
      PlSpot spot = { origin.x + (edge.column + east[edge.side] / 2.0) * pitch,
                      origin.y + (edge.row + south[edge.side] / 2.0) * pitch };

      *traced_sides (self, edge) |= 1 << edge.side;
      g_array_append_val (loop, spot);
    }

  spots = &g_array_index (loop, PlSpot, 0);
  for (guint i = 0; i < MIN (loop->len / POINTS_PER_SMOOTHING, MAX_SMOOTHINGS); i++)
    smooth (spots, loop->len);

  start = midway (spots[loop->len - 1], spots[0]);
  cairo_move_to (cr, start.x, start.y);
  for (guint i = 0; i < loop->len; i++)
    {
      PlSpot end = midway (spots[i], spots[i + 1 < loop->len ? i + 1 : 0]);

      cairo_curve_to (cr, spots[i].x, spots[i].y, spots[i].x, spots[i].y, end.x, end.y);
    }
  cairo_close_path (cr);
}

void
pl_shading_outline_add (cairo_t *cr,
                        const PlViewport *viewport,
                        const PlShading *shading,
                        gboolean bleeds)
{
  int margin = bleeds ? BLEED : 0;
  g_autofree guint8 *traced =
      g_malloc0_n (shading->columns + 2 * margin, shading->rows + 2 * margin);
  Tracer self = { shading, margin, traced };

  if (shading->columns == 0 || shading->rows == 0)
    return;

  for (int row = -margin; row < shading->rows + margin; row++)
    for (int column = -margin; column < shading->columns + margin; column++)
      if (is_in (&self, column, row) && !is_in (&self, column, row - 1)
          && !is_traced (&self, (Edge){ column, row, 0 }))
        add_loop (&self, cr, viewport, (Edge){ column, row, 0 });
}
