/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Line of sight. Fire, spotting, the ruler and the shaded overlay all ask pl_sight_is_clear(). */

#pragma once

#include "survey/pl-curtain.h"
#include "survey/pl-lookout.h"

/* Smoke that blocks sight as cover does. */
typedef struct
{
  PlPoint corners[4];
  int token;
  gboolean engulfs; /* a stand whose centre is in it does not count as on its edge */
} PlScreen;

typedef struct
{
  int n_screens;
  PlScreen screens[PL_MAX_TOKENS];
} PlScreens;

typedef struct
{
  gboolean is_clear;

  /* Otherwise what blocks the line between the centres, and where. */
  int feature; /* or PL_NONE */
  int token;   /* or PL_NONE */
  PlPoint at;
} PlSight;

/* An edge that hid one place from another, and so is worth trying first for places near them. */
typedef struct
{
  gboolean is_set;
  int feature, edge;
} PlSightHint;

/* Ground that one feature hides from a place, whichever way the stands at either end face. One that
 * is all zeros hides nothing. */
typedef struct
{
  PlWedge wedge;
  double start;    /* along the wedge */
  double slack;    /* how much longer or shorter a line can be than that between the centres */
  double headroom; /* from the eyes at the apex up to the top of the feature */
  int level;       /* at the apex */
  int feature;
} PlShadow;

/* The ground at one point of a side profile, in levels. */
typedef struct
{
  int ground;
  int top;     /* of whatever stands on it */
  int terrain; /* which that is */
} PlHeight;

/* Whether any line between the centres or corners of two bases is clear. It is symmetric.
 * @screens may be NULL. */
gboolean pl_sight_is_clear (const PlSetting *setting,
                            const PlLookout *a,
                            const PlLookout *b,
                            const PlScreens *screens);

/* The same. @hint only makes it quicker, and it may be replaced. */
gboolean pl_sight_is_clear_with_hint (const PlSetting *setting,
                                      const PlLookout *a,
                                      const PlLookout *b,
                                      const PlScreens *screens,
                                      PlSightHint *hint);

/* The same, with the first thing in the way as seen from @a. */
PlSight pl_sight_explain (const PlSetting *setting,
                          const PlLookout *a,
                          const PlLookout *b,
                          const PlScreens *screens);

/* Whatever stands within @reach of @point counts, so that a ridgeline has some width. */
PlHeight pl_sight_height_at (const PlSetting *setting, PlPoint point, PlLength reach);

/* Looks for a shadow from @from that hides @to, and holds for lookouts of up to @reach. @hint is as
 * for pl_sight_is_clear_with_hint(). */
gboolean pl_shadow_cast (const PlSetting *setting,
                         const PlLookout *from,
                         const PlLookout *to,
                         PlLength reach,
                         PlSightHint *hint,
                         PlShadow *shadow);

/* If so, there is no sight between @lookout and a stand at @apex. */
G_ALWAYS_INLINE static inline gboolean
pl_shadow_hides (const PlShadow *self, PlPoint apex, const PlLookout *lookout)
{
  const PlWedge *wedge = &self->wedge;
  PlPoint at = pl_base_centre (&lookout->base);
  double along = pl_wedge_along (wedge, at);
  int rise = lookout->level - self->level;

  return apex.x == wedge->apex.x && apex.y == wedge->apex.y && along > self->start
         && pl_wedge_spans (wedge, at)
         && (rise > 0 ? rise * wedge->last < self->headroom * (along - self->slack)
                      : rise * wedge->first < self->headroom * (along + self->slack))
         && (lookout->hills.n_features == 0 || !pl_found_has (&lookout->hills, self->feature));
}
