/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A value at evenly spaced points of a table and a margin around it: a height, or how much of the
 * ground is wooded. Blurring and tracing one is how ragged real shapes become pieces of felt. */

#pragma once

#include "terrain/pl-region.h"

typedef struct
{
  PlPoint origin;
  PlLength pitch;
  int columns, rows;
  float values[]; /* row by row */
} PlGrid;

/* All 0. On a large table the pitch is more than @pitch. Free it with g_free(). */
PlGrid *pl_grid_new (const PlMap *map, PlLength pitch);

/* Sets the points that are inside an odd number of @rings to 1. */
void pl_grid_fill (PlGrid *self, const GPtrArray *rings);

/* Adds as much at @point as filling @area square inches there would. */
void pl_grid_drop (PlGrid *self, PlPoint point, double area);

/* Gaussian, with a standard deviation of @spread. */
void pl_grid_blur (PlGrid *self, PlLength spread);

/* Interpolated. Off the grid it is the value at the nearest edge. */
double pl_grid_sample (const PlGrid *self, PlPoint point);

/* Where it is above @level. */
PlRegion *pl_grid_trace (const PlGrid *self, double level);

static inline int
pl_grid_size (const PlGrid *self)
{
  return self->columns * self->rows;
}

static inline PlPoint
pl_grid_point (const PlGrid *self, int index)
{
  return (PlPoint){ self->origin.x + index % self->columns * self->pitch,
                    self->origin.y + index / self->columns * self->pitch };
}
