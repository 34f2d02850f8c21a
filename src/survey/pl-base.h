/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ground that a stand covers, and the ranges and arcs that are measured from it. */

#pragma once

#include "model/pl-view.h"

#define PL_BASE_CORNERS 4
#define PL_BASE_POINTS (PL_BASE_CORNERS + 1)

/* Nobody places a model to a thousandth of an inch. This near is touching. */
#define PL_TOUCHING 100

/* How much less than the distance between two centres the range between their bases is. */
#define PL_LEAST_OVERHANG 740
#define PL_MOST_OVERHANG 1260

typedef struct
{
  PlPoint points[PL_BASE_POINTS]; /* the corners, then the centre */
  PlAngle facing;
} PlBase;

/* ¾" square for infantry, and ¾" by 1" for anything with a front. Those are inches of the table,
 * and so cover more ground at the centimetre scale. */
PlBase pl_base_of (const PlView *view, const PlStandState *stand);

/* A base of no size, for a place where nothing stands. */
PlBase pl_base_at (PlPoint point);

/* Between the nearest points. */

PlLength pl_stands_range (const PlView *view, const PlStandState *a, const PlStandState *b);

/* The first stand of @side, from index @first on, that is on the table and may be within @range of
 * a stand at @point; or PL_NONE. */
int pl_stands_find_near (const PlView *view, int side, PlPoint point, PlLength range, int first);

/* The outline borrows from @self. */
PlOutline pl_base_outline (const PlBase *self);

/* Between the nearest points. */
PlLength pl_base_range (const PlBase *a, const PlBase *b);

gboolean pl_bases_are_within (const PlBase *a, const PlBase *b, PlLength range);

/* Whether any part of @other is within @half_arc of straight ahead. */
gboolean pl_base_faces (const PlBase *self, const PlBase *other, PlAngle half_arc);

#define PL_ARC_RADIUS PL_MAX_LENGTH

/* The ground within an angle of a stand's facing, for telling quickly what is nowhere near its
 * edges. */
typedef struct
{
  PlPoint centre;
  PlPoint left, right; /* on its edges, at PL_ARC_RADIUS */
  gint64 slack;        /* of a base's corner, times that distance */
} PlArc;

typedef enum
{
  PL_IN_ARC_NO,
  PL_IN_ARC_PERHAPS,
  PL_IN_ARC_YES,
} PlInArc;

/* @half_arc is less than a right angle. */
PlArc pl_arc_of (const PlView *view, const PlBase *base, PlAngle half_arc);

/* What pl_base_faces() would say of any base that is centred on @point. */
static inline PlInArc
pl_arc_holds (const PlArc *self, PlPoint point)
{
  gint64 inside_left = pl_point_side (self->centre, self->left, point);
  gint64 inside_right = -pl_point_side (self->centre, self->right, point);
  gint64 inside = MIN (inside_left, inside_right);

  /* Bearings are rounded to a tenth of a degree, which is less than 1 in 512. */
  gint64 doubt = self->slack
                 + (gint64) PL_ARC_RADIUS / 512
                       * (ABS (point.x - self->centre.x) + ABS (point.y - self->centre.y));

  return inside > doubt ? PL_IN_ARC_YES : inside < -doubt ? PL_IN_ARC_NO : PL_IN_ARC_PERHAPS;
}

static inline PlPoint
pl_base_centre (const PlBase *self)
{
  return self->points[PL_BASE_CORNERS];
}

/* The most overhang, in the scale of the game. */
static inline PlLength
pl_base_slack (const PlView *view)
{
  return pl_view_has_option (view, PL_OPTION_CENTIMETRES) ? PL_MOST_OVERHANG * 254 / 100
                                                          : PL_MOST_OVERHANG;
}

/* A quick first look, by their centres. */
static inline gboolean
pl_stands_may_be_within (const PlView *view,
                         const PlStandState *a,
                         const PlStandState *b,
                         PlLength range)
{
  gint64 possibly = (gint64) range + pl_base_slack (view);

  return pl_point_distance_squared (a->at, b->at) <= possibly * possibly;
}

/* As pl_stands_range() would have it, but it seldom has to ask. */
static inline gboolean
pl_stands_are_within (const PlView *view,
                      const PlStandState *a,
                      const PlStandState *b,
                      PlLength range)
{
  gint64 surely = (gint64) range + PL_LEAST_OVERHANG;

  return pl_stands_may_be_within (view, a, b, range)
         && (pl_point_distance_squared (a->at, b->at) <= surely * surely
             || pl_stands_range (view, a, b) <= range);
}
