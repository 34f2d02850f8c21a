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

/* The outline borrows from @self. */
PlOutline pl_base_outline (const PlBase *self);

/* Between the nearest points. */
PlLength pl_base_range (const PlBase *a, const PlBase *b);

gboolean pl_bases_are_within (const PlBase *a, const PlBase *b, PlLength range);

/* Whether any part of @other is within @half_arc of straight ahead. */
gboolean pl_base_faces (const PlBase *self, const PlBase *other, PlAngle half_arc);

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

/* As pl_stands_range() would have it, but it seldom has to ask. */
static inline gboolean
pl_stands_are_within (const PlView *view,
                      const PlStandState *a,
                      const PlStandState *b,
                      PlLength range)
{
  gint64 squared = pl_point_distance_squared (a->at, b->at);
  gint64 surely = (gint64) range + PL_LEAST_OVERHANG;
  gint64 possibly = (gint64) range + pl_base_slack (view);

  return squared <= possibly * possibly
         && (squared <= surely * surely || pl_stands_range (view, a, b) <= range);
}
