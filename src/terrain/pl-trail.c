/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-trail.h"

#include <math.h>

#define MOST_COLUMNS 80
#define OFF_TABLE_TOLL 1000
#define N_WAVES 5

PlGrid *
pl_trail_new_tolls (const PlMap *map, GRand *chance)
{
  PlGrid *tolls = pl_grid_new (map, MAX (PL_INCH, MAX (map->width, map->height) / MOST_COLUMNS));

  for (int wave = 0; wave < N_WAVES; wave++)
    {
      double heading = g_rand_double_range (chance, 0, G_PI);
      double phase = g_rand_double_range (chance, 0, 2 * G_PI);
      double length = g_rand_double_range (chance, 2, 5) * tolls->pitch;

      for (int i = 0; i < pl_grid_size (tolls); i++)
        {
          PlPoint at = pl_grid_point (tolls, i);

          tolls->values[i] +=
              (float) (1 + sin ((at.x * cos (heading) + at.y * sin (heading)) / length + phase))
              / N_WAVES;
        }
    }

  /* Nothing runs along the edge of a table. */
  for (int i = 0; i < pl_grid_size (tolls); i++)
    {
      PlPoint at = pl_grid_point (tolls, i);
      PlLength margin = MIN (MIN (at.x, map->width - at.x), MIN (at.y, map->height - at.y));

      tolls->values[i] +=
          margin < 0 ? OFF_TABLE_TOLL : 0.2f + MAX (0, 4 - (float) margin / (float) tolls->pitch);
    }

  return tolls;
}

void
pl_trail_add_toll (PlGrid *tolls, const PlOutline *outline, PlLength reach, double toll)
{
  for (int i = 0; i < pl_grid_size (tolls); i++)
    {
      PlPoint at = pl_grid_point (tolls, i);
      PlLength gap;

      if (!pl_boxes_overlap (outline->box, pl_box_around (at, at, reach)))
        continue;

      gap = outline->closed && pl_outline_contains (outline, at)
                ? 0
                : pl_point_distance (at, pl_outline_nearest (outline, at, NULL));
      tolls->values[i] += (float) (toll * MAX (reach - gap, 0) / reach);
    }
}

static int
find_cell (const PlGrid *grid, PlPoint point)
{
  return (point.y - grid->origin.y + grid->pitch / 2) / grid->pitch * grid->columns
         + (point.x - grid->origin.x + grid->pitch / 2) / grid->pitch;
}

/* Lets the cell take a cheaper way by any neighbour, a knight's move included. */
static gboolean
relax (const PlGrid *tolls, int cell, float *costs, int *next)
{
  int column = cell % tolls->columns;
  int row = cell / tolls->columns;
  gboolean has_improved = FALSE;

  for (int down = MAX (-2, -row); down <= 2 && row + down < tolls->rows; down++)
    for (int across = MAX (-2, -column); across <= 2 && column + across < tolls->columns; across++)
      {
        int other = cell + down * tolls->columns + across;
        float toll = (tolls->values[cell] + tolls->values[other]
                      + tolls->values[cell + down / 2 * tolls->columns + across / 2])
                     / 3;
        float cost = costs[other] + toll * sqrtf ((float) (down * down + across * across));

        if (cost < costs[cell])
          {
            costs[cell] = cost;
            next[cell] = other;
            has_improved = TRUE;
          }
      }

  return has_improved;
}

GArray *
pl_trail_find (const PlGrid *tolls, PlPoint from, const GPtrArray *goals)
{
  int size = pl_grid_size (tolls);
  g_autofree float *costs = g_new0 (float, size);
  g_autofree int *next = g_new0 (int, size);
  g_autoptr (GArray) steps = pl_polyline_new ();
  gboolean has_improved = TRUE;
  PlPoint end = from;
  GArray *line;
  int cell;

  for (int i = 0; i < size; i++)
    {
      costs[i] =
          pl_polylines_distance (goals, pl_grid_point (tolls, i), tolls->pitch, NULL) < tolls->pitch
              ? 0
              : INFINITY;
      next[i] = PL_NONE;
    }

  /* The grid is small, and sweeping it to and fro settles it in a few passes. */
  for (int pass = 0; has_improved; pass++)
    {
      has_improved = FALSE;
      for (int i = 0; i < size; i++)
        has_improved |= relax (tolls, pass % 2 == 0 ? i : size - 1 - i, costs, next);
    }

  pl_polyline_add (steps, from);
  for (cell = find_cell (tolls, from); next[cell] != PL_NONE; cell = next[cell])
    if (next[next[cell]] != PL_NONE)
      pl_polyline_add (steps, pl_grid_point (tolls, next[cell]));

  pl_polylines_distance (goals, pl_grid_point (tolls, cell), PL_MAX_LENGTH, &end);
  pl_polyline_add (steps, end);
  if (steps->len < 3)
    return g_steal_pointer (&steps);

  line = pl_polyline_simplify (steps, tolls->pitch * 2 / 3);
  pl_polyline_smooth (line, FALSE);
  pl_polyline_smooth (line, FALSE);

  return line;
}
