/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-geometry.h"

#include <math.h>

#define RIGHT_ANGLE (90 * PL_DEGREE)

/* Enough of each series below to fill a double. */
#define N_TERMS 11

static gint64
cross (PlPoint a, PlPoint b, PlPoint c, PlPoint d)
{
  return (gint64) (b.x - a.x) * (d.y - c.y) - (gint64) (b.y - a.y) * (d.x - c.x);
}

static gint64
dot (PlPoint origin, PlPoint a, PlPoint b)
{
  return (gint64) (a.x - origin.x) * (b.x - origin.x)
         + (gint64) (a.y - origin.y) * (b.y - origin.y);
}

double
pl_angle_to_radians (PlAngle angle)
{
  return angle * 2 * G_PI / PL_FULL_CIRCLE;
}

/* C libraries differ in the last place of sin() and atan2(), which can tip a rounding. These use
 * only arithmetic and square roots, whose results IEEE 754 fixes. */
static double
sine (PlAngle angle)
{
  PlAngle turn = (angle % PL_FULL_CIRCLE + PL_FULL_CIRCLE) % PL_FULL_CIRCLE;
  PlAngle half = turn % (2 * RIGHT_ANGLE);
  double x = pl_angle_to_radians (MIN (half, 2 * RIGHT_ANGLE - half));
  double sum = 1;

  if (x == 0)
    return 0;

#pragma GCC unroll 11
  for (int n = 2 * N_TERMS; n > 0; n -= 2)
    sum = 1 - x * x / (n * (n + 1)) * sum;

  return turn == half ? x * sum : -x * sum;
}

/* In radians, for a @slope from 0 to 1. The series is quick to converge on a quarter of the angle.
 */
static double
arc_tangent (double slope)
{
  double sum = 0;

  for (int i = 0; i < 2; i++)
    slope /= 1 + sqrt (1 + slope * slope);

#pragma GCC unroll 11
  for (int n = 2 * N_TERMS - 1; n > 0; n -= 2)
    sum = 1.0 / n - slope * slope * sum;

  return 4 * slope * sum;
}

PlAngle
pl_angle_between (PlAngle a, PlAngle b)
{
  PlAngle turn = ABS (a - b) % PL_FULL_CIRCLE;

  return MIN (turn, PL_FULL_CIRCLE - turn);
}

gboolean
pl_point_equal (PlPoint a, PlPoint b)
{
  return a.x == b.x && a.y == b.y;
}

PlAngle
pl_point_bearing (PlPoint from, PlPoint to)
{
  PlLength across = ABS (to.x - from.x);
  PlLength along = ABS (to.y - from.y);
  double slope = (double) MIN (across, along) / MAX (MAX (across, along), 1);
  PlAngle bearing = pl_round (arc_tangent (slope) * PL_FULL_CIRCLE / (2 * G_PI));

  if (across > along)
    bearing = RIGHT_ANGLE - bearing;
  if (to.y > from.y)
    bearing = 2 * RIGHT_ANGLE - bearing;

  return to.x < from.x ? (PL_FULL_CIRCLE - bearing) % PL_FULL_CIRCLE : bearing;
}

PlPoint
pl_point_offset (PlPoint from, PlAngle bearing, PlLength distance)
{
  return (PlPoint){ from.x + pl_round (distance * sine (bearing)),
                    from.y - pl_round (distance * sine (RIGHT_ANGLE - bearing)) };
}

PlPoint
pl_point_between (PlPoint a, PlPoint b, double fraction)
{
  return (PlPoint){ a.x + pl_round ((b.x - a.x) * fraction),
                    a.y + pl_round ((b.y - a.y) * fraction) };
}

PlLength
pl_segment_distance (PlPoint a, PlPoint b, PlPoint point)
{
  gint64 along = dot (a, b, point);
  gint64 squared = dot (a, b, b);

  if (along <= 0)
    return pl_point_distance (a, point);
  if (along >= squared)
    return pl_point_distance (b, point);

  return pl_round (fabs ((double) cross (a, b, a, point)) / sqrt ((double) squared));
}

gboolean
pl_segments_cross (PlPoint a, PlPoint b, PlPoint c, PlPoint d, double *fraction)
{
  gint64 whole = cross (a, b, c, d);
  gint64 sign = whole < 0 ? -1 : 1;
  gint64 along_ab = sign * cross (a, c, c, d);
  gint64 along_cd = sign * cross (a, c, a, b);

  whole *= sign;
  if (whole == 0 || along_ab < 0 || along_ab > whole || along_cd < 0 || along_cd > whole)
    return FALSE;

  if (fraction != NULL)
    *fraction = (double) along_ab / (double) whole;

  return TRUE;
}

void
pl_rectangle_corners (
    PlPoint centre, PlAngle bearing, PlLength length, PlLength width, PlPoint corners[4])
{
  double east = sine (bearing);
  double north = sine (RIGHT_ANGLE - bearing);
  PlLength half_length = length / 2;
  PlLength half_width = width / 2;
  PlPoint ahead = { pl_round (half_length * east), -pl_round (half_length * north) };
  PlPoint right = { pl_round (half_width * north), pl_round (half_width * east) };

  corners[0] = (PlPoint){ centre.x + ahead.x - right.x, centre.y + ahead.y - right.y };
  corners[1] = (PlPoint){ centre.x + ahead.x + right.x, centre.y + ahead.y + right.y };
  corners[2] = (PlPoint){ centre.x - ahead.x + right.x, centre.y - ahead.y + right.y };
  corners[3] = (PlPoint){ centre.x - ahead.x - right.x, centre.y - ahead.y - right.y };
}

PlOutline
pl_outline_make (const PlPoint *points, int n_points, gboolean closed)
{
  PlBox box = { points[0], points[0] };

  for (int i = 1; i < n_points; i++)
    {
      box.min = (PlPoint){ MIN (box.min.x, points[i].x), MIN (box.min.y, points[i].y) };
      box.max = (PlPoint){ MAX (box.max.x, points[i].x), MAX (box.max.y, points[i].y) };
    }

  return (PlOutline){ points, n_points, closed, box };
}

gboolean
pl_outline_contains (const PlOutline *self, PlPoint point)
{
  gboolean inside = FALSE;

  if (!self->closed || !pl_boxes_overlap (self->box, (PlBox){ point, point }))
    return FALSE;

  for (int i = 0; i < self->n_points; i++)
    {
      PlPoint a = self->points[i];
      PlPoint b = pl_outline_edge_end (self, i);

      if ((a.y > point.y) != (b.y > point.y)
          && (b.y > a.y ? cross (a, b, a, point) : cross (b, a, b, point)) > 0)
        inside = !inside;
    }

  return inside;
}

gboolean
pl_outline_crosses (const PlOutline *self, PlPoint a, PlPoint b)
{
  if (!pl_boxes_overlap (self->box, pl_box_around (a, b, 0)))
    return FALSE;

  for (int i = 0; i < pl_outline_n_edges (self); i++)
    if (pl_segments_cross (a, b, self->points[i], pl_outline_edge_end (self, i), NULL))
      return TRUE;

  return FALSE;
}

gboolean
pl_outline_holds (const PlOutline *self, const PlOutline *other)
{
  for (int i = 0; i < other->n_points; i++)
    {
      gboolean is_inside = pl_outline_contains (self, other->points[i]);

      for (int edge = 0; !is_inside && edge < self->n_points; edge++)
        is_inside = pl_segment_distance (self->points[edge], pl_outline_edge_end (self, edge),
                                         other->points[i])
                    <= 1;

      if (!is_inside)
        return FALSE;
    }

  return TRUE;
}

/* Looks only at the edges of @b that come into @near. */
static inline double
square_gap (PlPoint a, PlPoint b, PlPoint point)
{
  gint64 along = dot (a, b, point);
  gint64 squared = dot (a, b, b);
  double across = (double) cross (a, b, a, point);

  if (along <= 0)
    return (double) dot (a, point, point);
  return along >= squared ? (double) dot (b, point, point) : across * across / (double) squared;
}

/* Looks only at the edges of @b that come into @near. */
static PlLength
distance_near (const PlOutline *a, const PlOutline *b, PlBox near)
{
  gboolean may_meet = pl_boxes_overlap (a->box, b->box);
  double least = G_MAXDOUBLE;

  if (may_meet && (pl_outline_contains (a, b->points[0]) || pl_outline_contains (b, a->points[0])))
    return 0;

  for (int j = 0; j < pl_outline_n_edges (b); j++)
    {
      PlPoint from = b->points[j];
      PlPoint to = pl_outline_edge_end (b, j);

      if (!pl_boxes_overlap (near, pl_box_around (from, to, 0)))
        continue;
      if (may_meet && pl_outline_crosses (a, from, to))
        return 0;

      for (int i = 0; i < a->n_points; i++)
        {
          double gap = square_gap (from, to, a->points[i]);

          least = MIN (least, gap);
        }
      for (int i = 0; i < pl_outline_n_edges (a); i++)
        {
          double to_start = square_gap (a->points[i], pl_outline_edge_end (a, i), from);
          double to_end = square_gap (a->points[i], pl_outline_edge_end (a, i), to);

          least = MIN (least, MIN (to_start, to_end));
        }
    }

  return least < G_MAXDOUBLE ? pl_round (sqrt (least)) : G_MAXINT32;
}

PlLength
pl_outline_distance (const PlOutline *a, const PlOutline *b)
{
  return distance_near (a, b, b->box);
}

gboolean
pl_outline_is_within (const PlOutline *a, const PlOutline *b, PlLength gap)
{
  PlBox near = pl_box_around (a->box.min, a->box.max, gap);

  return pl_boxes_overlap (near, b->box) && distance_near (a, b, near) <= gap;
}

void
pl_outline_replace (PlOutline *self, const PlPoint *points, int n_points)
{
  PlPoint *old = (PlPoint *) self->points;

  *self = n_points > 0 ? pl_outline_make (g_memdup2 (points, n_points * sizeof *points), n_points,
                                          self->closed)
                       : (PlOutline){ .closed = self->closed };
  g_free (old);
}

gboolean
pl_outline_equal (const PlOutline *a, const PlOutline *b)
{
  return a->n_points == b->n_points && a->closed == b->closed
         && (a->n_points == 0
             || memcmp (a->points, b->points, a->n_points * sizeof *a->points) == 0);
}

double
pl_outline_length (const PlOutline *self)
{
  double length = 0;

  for (int i = 0; i < pl_outline_n_edges (self); i++)
    length += pl_point_distance (self->points[i], pl_outline_edge_end (self, i));

  return length / PL_INCH;
}

double
pl_outline_area (const PlOutline *self)
{
  double twice = 0;

  for (int i = 1; i + 1 < self->n_points; i++)
    twice += (double) pl_point_side (self->points[0], self->points[i], self->points[i + 1]);

  return fabs (twice) / (2.0 * PL_INCH * PL_INCH);
}

PlPoint
pl_outline_nearest (const PlOutline *self, PlPoint point, int *edge)
{
  PlPoint nearest = self->points[0];
  double least = G_MAXDOUBLE;

  for (int i = 0; i < pl_outline_n_edges (self); i++)
    {
      PlPoint a = self->points[i];
      PlPoint b = pl_outline_edge_end (self, i);
      double dx = b.x - a.x;
      double dy = b.y - a.y;
      double along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / MAX (dx * dx + dy * dy, 1);
      double share = CLAMP (along, 0, 1);
      double x = a.x + share * dx - point.x;
      double y = a.y + share * dy - point.y;

      if (x * x + y * y < least)
        {
          least = x * x + y * y;
          nearest = pl_point_between (a, b, share);
          if (edge != NULL)
            *edge = i;
        }
    }

  return nearest;
}
