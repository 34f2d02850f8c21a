/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stretch of an outline that every line between two bases has to cross. Finding one settles in
 * one look what would otherwise take 25 lines of sight. */

#pragma once

#include "base/pl-geometry.h"

/* All the lines that start within @reach of @from, and end as near to @to. */
typedef struct
{
  PlPoint from, to;
  PlLength reach;
} PlBeam;

typedef struct
{
  double first, last; /* how far along any of those lines it can be crossed, from 0 to 1 */
  PlBox box;
} PlCurtain;

/* Whether @outline runs right across @beam through its edge @number, clear of both ends. */
gboolean
pl_curtain_find (const PlBeam *beam, const PlOutline *outline, int number, PlCurtain *curtain);

/* The places that one stretch of an outline curtains off from @apex. They are measured along and
 * across an axis from there. */
typedef struct
{
  PlPoint apex;
  double x, y;        /* the axis, as a unit vector */
  double left, right; /* the slopes of its sides */
  double first, last; /* how far along the curtain can be crossed, from anywhere near the apex */
} PlWedge;

/* Whether @outline runs right across @beam through its edge @number. If so, sets @wedge to as wide
 * a spread of such beams as it can, and @box to the bounds of their curtain. */
gboolean pl_wedge_find (
    const PlBeam *beam, const PlOutline *outline, int number, PlWedge *wedge, PlBox *box);

static inline double
pl_wedge_along (const PlWedge *self, PlPoint point)
{
  return self->x * (point.x - self->apex.x) + self->y * (point.y - self->apex.y);
}

static inline double
pl_wedge_across (const PlWedge *self, PlPoint point)
{
  return self->x * (point.y - self->apex.y) - self->y * (point.x - self->apex.x);
}

/* Whether @point is between its sides, be that before the curtain or behind it. */
static inline gboolean
pl_wedge_spans (const PlWedge *self, PlPoint point)
{
  double along = pl_wedge_along (self, point);
  double across = pl_wedge_across (self, point);

  return across > self->left * along && across < self->right * along;
}
