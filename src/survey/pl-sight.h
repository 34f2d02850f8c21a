/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Line of sight. Fire, spotting, the ruler and the shaded overlay all ask pl_sight_is_clear(). */

#pragma once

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

/* Whether @hint is enough to show that they cannot see each other. */
gboolean pl_sight_is_stopped_at (const PlSetting *setting,
                                 const PlLookout *a,
                                 const PlLookout *b,
                                 PlSightHint hint);

/* The same, with the first thing in the way as seen from @a. */
PlSight pl_sight_explain (const PlSetting *setting,
                          const PlLookout *a,
                          const PlLookout *b,
                          const PlScreens *screens);

/* Whatever stands within @reach of @point counts, so that a ridgeline has some width. */
PlHeight pl_sight_height_at (const PlSetting *setting, PlPoint point, PlLength reach);
