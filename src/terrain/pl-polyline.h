/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lines and rings while they are being made. A line is a GArray of PlPoint, and a list of lines is
 * a GPtrArray that owns them. */

#pragma once

#include "model/pl-map.h"

/* A stretch and then a turn about @pivot, and then a shift. */
typedef struct
{
  PlPoint shift;
  PlPoint pivot;
  PlAngle turn;
  double stretch_x, stretch_y;
} PlTransform;

#define PL_TRANSFORM_NONE ((PlTransform){ .stretch_x = 1, .stretch_y = 1 })

/* The result is never beyond PL_MAX_LENGTH. */
PlPoint pl_transform_apply (const PlTransform *self, PlPoint point);

GArray *pl_polyline_new (void);
GArray *pl_polyline_new_from (const PlOutline *outline);

/* The four corners of @box. */
GArray *pl_polyline_new_around (PlBox box);

/* A point that is the same as the last is left out. */
void pl_polyline_add (GArray *self, PlPoint point);

/* It borrows the points, of which there must be one at least. */
PlOutline pl_polyline_outline (const GArray *self, gboolean closed);

void pl_polyline_transform (GArray *self, const PlTransform *transform);
void pl_polyline_reverse (GArray *self);

/* Cuts each corner. An open line keeps its ends. */
void pl_polyline_smooth (GArray *self, gboolean closed);

/* The same line, with points no more than @spacing apart. */
GArray *pl_polyline_divide (const GArray *self, PlLength spacing);

void pl_polyline_add_to_map (const GArray *self, PlMap *map, int terrain, gboolean closed);

GPtrArray *pl_polylines_new (void);
void pl_polylines_sort_longest_first (GPtrArray *self);

/* Joins lines that end at the same point. Where several meet, each takes the straightest way on. */
GPtrArray *pl_polylines_join (GPtrArray *self);

/* The distance to the nearest of them, or @reach if none is nearer. @nearest may be NULL. */
PlLength
pl_polylines_distance (const GPtrArray *self, PlPoint point, PlLength reach, PlPoint *nearest);

static inline PlPoint
pl_polyline_point (const GArray *self, guint index)
{
  return g_array_index (self, PlPoint, index);
}

static inline PlPoint
pl_polyline_end (const GArray *self)
{
  return pl_polyline_point (self, self->len - 1);
}

static inline double
pl_polyline_length (const GArray *self)
{
  return pl_outline_length (
      &(PlOutline){ (const PlPoint *) (gpointer) self->data, (int) self->len });
}

static inline gboolean
pl_polyline_is_ring (const GArray *self)
{
  return self->len > 3 && pl_point_equal (pl_polyline_point (self, 0), pl_polyline_end (self));
}
