/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plane geometry on the table. Coordinates are integers, so that a battle measures the same on
 * every machine: x runs east and y south from the north-west corner. */

#pragma once

#include <glib.h>

/* Thousandths of a game inch. */
typedef gint32 PlLength;

/* Tenths of a degree, clockwise from north. */
typedef gint32 PlAngle;

#define PL_INCH 1000
#define PL_DEGREE 10
#define PL_FULL_CIRCLE (360 * PL_DEGREE)

/* Keeps every cross product well inside 64 bits. */
#define PL_MAX_LENGTH (1000 * PL_INCH)

typedef struct
{
  PlLength x, y;
} PlPoint;

typedef struct
{
  PlPoint min, max;
} PlBox;

/* A polygon or an open line. It borrows its points. */
typedef struct
{
  const PlPoint *points;
  int n_points;
  gboolean closed;
  PlBox box;
} PlOutline;

double pl_angle_to_radians (PlAngle angle);

/* The smaller way round, from 0 to 180 degrees. */
PlAngle pl_angle_between (PlAngle a, PlAngle b);

gboolean pl_point_equal (PlPoint a, PlPoint b);
PlLength pl_point_distance (PlPoint a, PlPoint b);
PlAngle pl_point_bearing (PlPoint from, PlPoint to);
PlPoint pl_point_offset (PlPoint from, PlAngle bearing, PlLength distance);
PlPoint pl_point_between (PlPoint a, PlPoint b, double fraction);

PlLength pl_segment_distance (PlPoint a, PlPoint b, PlPoint point);

/* Whether ab meets cd. If so, and @fraction is not NULL, it says how far along ab. Parallel
 * segments never meet. */
gboolean pl_segments_cross (PlPoint a, PlPoint b, PlPoint c, PlPoint d, double *fraction);

/* A rectangle's corners in order, with its @length along @bearing. */
void pl_rectangle_corners (
    PlPoint centre, PlAngle bearing, PlLength length, PlLength width, PlPoint corners[4]);

PlBox pl_box_around (PlPoint a, PlPoint b, PlLength margin);
gboolean pl_boxes_overlap (PlBox a, PlBox b);

PlOutline pl_outline_make (const PlPoint *points, int n_points, gboolean closed);
gboolean pl_outline_contains (const PlOutline *self, PlPoint point);
gboolean pl_outline_crosses (const PlOutline *self, PlPoint a, PlPoint b);

/* Whether all of @other is inside @self, which must be convex. */
gboolean pl_outline_holds (const PlOutline *self, const PlOutline *other);

/* The gap between the nearest points, or 0 where they cross or one holds the other. */
PlLength pl_outline_distance (const PlOutline *a, const PlOutline *b);
gboolean pl_outline_is_within (const PlOutline *a, const PlOutline *b, PlLength gap);

static inline int
pl_outline_n_edges (const PlOutline *self)
{
  return self->closed ? self->n_points : self->n_points - 1;
}

/* Edge @i runs from points[i] to this. */
static inline PlPoint
pl_outline_edge_end (const PlOutline *self, int i)
{
  return self->points[i + 1 < self->n_points ? i + 1 : 0];
}
