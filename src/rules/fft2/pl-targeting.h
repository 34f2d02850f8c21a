/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What may be fired at: sight and arcs, the nearest target (§12.4), and declaring all fire at a
 * target together (§12.3). */

#pragma once

#include "rules/fft2/pl-volley.h"

#define PL_OBSERVER_ESCORT (4 * PL_INCH) /* how near a friend keeps an observer safe */

/* The values of PL_FFT2_MARKER_TARGETED. */
typedef enum
{
  PL_ENGAGEMENT_NONE,
  PL_ENGAGEMENT_OPEN, /* by overwatch or a barrage, which others may still join */
  PL_ENGAGEMENT_DECLARED,
} PlEngagement;

/* Whether @stand is an observer with a friend near enough to keep it from harm (§15.4). */
gboolean pl_targeting_is_immune (const PlView *view, int stand);

/* Whether @stand is there to be fired at by @side, as far as that side can tell. */
static inline gboolean
pl_targeting_is_exposed (const PlView *view, int stand, int side)
{
  const PlStandState *target = &view->state->stands[stand];

  return target->side != side && (target->spotted || !pl_view_is_on_map (view))
         && pl_stand_is_on_table (target) && !pl_fft2_is_doomed (target)
         && !pl_targeting_is_immune (view, stand);
}

/* On the map, whether the firer can turn its weapon on the target (§8.1, §9.6). */
gboolean pl_targeting_bears (const PlView *view, int firer, int target);
gboolean pl_targeting_bears_on (const PlView *view, int firer, const PlBase *base);

/* These return a refusal, or PL_REFUSAL_NONE. The first two are for the map. */
int pl_targeting_check_line (const PlView *view, int firer, int target);
int pl_targeting_check_nearest (const PlView *view, const PlVolley *volley);
int pl_targeting_check_engagement (const PlView *view, const PlVolley *volley);

/* Notes that @firer is firing, which gives it away, and at @target unless that is PL_NONE. */
void pl_targeting_engage (PlRun *run, int firer, int target);
