/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plane geometry on the table. Coordinates are integers, so that a battle measures the same on
 * every machine: x runs east and y south from the north-west corner. */

#pragma once

#include <glib.h>
#include <math.h>

/* Thousandths of a game inch. */
typedef gint32 PlLength;

/* Tenths of a degree, clockwise from north. */
typedef gint32 PlAngle;

#define PL_INCH 1000
#define PL_FOOT (12 * PL_INCH)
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

PlOutline pl_outline_make (const PlPoint *points, int n_points, gboolean closed);
/* For an outline that owns its points: frees them, and takes a copy of @points. */
void pl_outline_replace (PlOutline *self, const PlPoint *points, int n_points);

gboolean pl_outline_equal (const PlOutline *a, const PlOutline *b);

/* In inches, and square inches. */
double pl_outline_length (const PlOutline *self);
double pl_outline_area (const PlOutline *self);

/* The nearest point of its line to @point. @edge, which may be NULL, says on which edge. */
PlPoint pl_outline_nearest (const PlOutline *self, PlPoint point, int *edge);

gboolean pl_outline_crosses (const PlOutline *self, PlPoint a, PlPoint b);

/* A point on an edge belongs to the ground east of it, or else south, so that two areas which share
 * an edge leave no gap. */
gboolean pl_outline_contains (const PlOutline *self, PlPoint point);

/* Whether all of @other is inside @self, which must be convex. */
gboolean pl_outline_holds (const PlOutline *self, const PlOutline *other);

/* The gap between the nearest points, or 0 where they cross or one holds the other. */
PlLength pl_outline_distance (const PlOutline *a, const PlOutline *b);
gboolean pl_outline_is_within (const PlOutline *a, const PlOutline *b, PlLength gap);

/* As lround(), which is a slow call for how often this is wanted. */
static inline gint32
pl_round (double value)
{
  return (gint32) (value + copysign (0.5, value));
}

static inline gint64
pl_point_distance_squared (PlPoint a, PlPoint b)
{
  return (gint64) (b.x - a.x) * (b.x - a.x) + (gint64) (b.y - a.y) * (b.y - a.y);
}

static inline PlLength
pl_point_distance (PlPoint a, PlPoint b)
{
  return pl_round (sqrt ((double) pl_point_distance_squared (a, b)));
}

/* Whether pl_point_distance() is at most @range, without its square root. */
static inline gboolean
pl_points_are_within (PlPoint a, PlPoint b, PlLength range)
{
  return range >= 0 && pl_point_distance_squared (a, b) <= (gint64) range * range + range;
}

/* Above 0 if @point is to the right of the line from @a to @b, and below 0 if to the left. */
static inline gint64
pl_point_side (PlPoint a, PlPoint b, PlPoint point)
{
  return (gint64) (b.x - a.x) * (point.y - a.y) - (gint64) (b.y - a.y) * (point.x - a.x);
}

static inline PlBox
pl_box_around (PlPoint a, PlPoint b, PlLength margin)
{
  return (PlBox){ { MIN (a.x, b.x) - margin, MIN (a.y, b.y) - margin },
                  { MAX (a.x, b.x) + margin, MAX (a.y, b.y) + margin } };
}

static inline PlBox
pl_box_join (PlBox a, PlBox b)
{
  return (PlBox){ { MIN (a.min.x, b.min.x), MIN (a.min.y, b.min.y) },
                  { MAX (a.max.x, b.max.x), MAX (a.max.y, b.max.y) } };
}

static inline PlPoint
pl_box_centre (PlBox box)
{
  return pl_point_between (box.min, box.max, 0.5);
}

/* From 0 to 3, clockwise from the north-west. */
static inline PlPoint
pl_box_corner (PlBox box, int corner)
{
  return (PlPoint){ corner == 1 || corner == 2 ? box.max.x : box.min.x,
                    corner >= 2 ? box.max.y : box.min.y };
}

static inline gboolean
pl_boxes_overlap (PlBox a, PlBox b)
{
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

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
