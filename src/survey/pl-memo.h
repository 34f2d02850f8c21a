/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sight and shelter between stands, remembered by where they are. The answers are the same whether
 * or not the view's setting has a memo. One serves one map, on one thread. */

#pragma once

#include "survey/pl-sight.h"

/* @n_stands only sets how much it keeps. */
PlMemo *pl_memo_new (int n_stands);

void pl_memo_free (PlMemo *self);

/* As pl_sight_is_clear(). */
gboolean pl_memo_sees (const PlView *view,
                       const PlStandState *a,
                       const PlStandState *b,
                       const PlScreens *screens);

/* As pl_base_of(). */
PlBase pl_memo_base (const PlView *view, const PlStandState *stand);

/* As pl_ground_shelter(). */
PlTerrainSet
pl_memo_shelter (const PlView *view, const PlStandState *firer, const PlStandState *target);

/* Whether pl_ground_route_at() has one where @stand is. */
gboolean pl_memo_is_on_route (const PlView *view, const PlStandState *stand);

/* A short cut: TRUE only if @stand is known to be sheltered, from all round, by some of @set. */
gboolean pl_memo_is_in_area (const PlView *view, const PlStandState *stand, PlTerrainSet set);

#define PL_GAZE_SHADOWS 1024

/* One stand that is about to be checked against many. Each of those keeps the shadow that last hid
 * anything from it, which will most likely hide the next step of a move, or the next stand of a
 * unit. */
typedef struct
{
  const PlView *view;
  PlShadow *latest; /* by the index of a stand, or NULL if there is no memo */
  PlLookout lookout;
} PlGaze;

void pl_gaze_init (PlGaze *self, const PlView *view, const PlStandState *stand);

/* For a base that is no stand's, and no larger than one. */
void pl_gaze_init_at (PlGaze *self, const PlView *view, const PlBase *base);

/* For pl_gaze_misses(), when @latest will not do. */
gboolean pl_gaze_find_shadow (const PlGaze *self, const PlStandState *other, PlShadow *latest);

/* A short cut: TRUE only if there is no sight between its stand and @other, which has @index. */
G_ALWAYS_INLINE static inline gboolean
pl_gaze_misses (const PlGaze *self, const PlStandState *other, int index)
{
  PlShadow *latest;

  if (self->latest == NULL)
    return FALSE;

  latest = &self->latest[(guint) index % PL_GAZE_SHADOWS];
  return pl_shadow_hides (latest, other->at, &self->lookout)
         || pl_gaze_find_shadow (self, other, latest);
}
