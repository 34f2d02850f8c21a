/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sight and shelter between stands, remembered by where they are. The answers are the same whether
 * or not the view's setting has a memo. One serves one map, on one thread. */

#pragma once

#include "survey/pl-sight.h"

PlMemo *pl_memo_new (void);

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

/* A short cut: TRUE only if @stand is known to be sheltered, from all round, by some of @set. */
gboolean pl_memo_is_in_area (const PlView *view, const PlStandState *stand, PlTerrainSet set);
