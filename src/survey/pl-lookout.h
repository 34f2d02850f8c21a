/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a stand looks from. A lookout is a plain value that serves any number of lines of sight,
 * until the stand moves or the map changes. */

#pragma once

#include "survey/pl-base.h"
#include "survey/pl-index.h"

/* A base, with what sight needs to know of the ground under it. */
typedef struct
{
  PlBase base;
  int n_eyes;
  PlPoint eyes[PL_BASE_POINTS]; /* its centre and corners, stepped out of cover that they touch */
  gboolean is_buried[PL_BASE_POINTS];      /* in cover */
  gboolean is_underground[PL_BASE_POINTS]; /* in a hill that is higher than the centre */
  PlLength reach;                          /* more than any eye is from the centre */
  gboolean is_blind;                       /* every eye is buried */
  PlFound hills;                           /* the contours around it, where heights count */
  int level;
} PlLookout;

PlLookout pl_lookout_make (const PlSetting *setting, const PlBase *base);
PlLookout pl_lookout_of (const PlView *view, const PlStandState *stand);

/* No stand's lookout has a greater reach. */
PlLength pl_lookout_most_reach (const PlView *view);
