/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who may fire what, and how many shots they have (chapter 12, §13.4.4). */

#pragma once

#include "rules/fft2/pl-volley.h"
#include "rules/pl-run.h"

/* Infantry's three weapons each have a slot, and everything else shares the first. */
int pl_eligibility_slot (PlFft2Weapon weapon);

/* Why @stand is in no state to fire in any phase, or PL_REFUSAL_NONE. */
int pl_eligibility_check_state (const PlView *view, int stand);

/* Why this is no time for @stand to fire anything, or PL_REFUSAL_NONE. */
int pl_eligibility_check_moment (const PlView *view, int stand);

/* Whether fire by @stand just now would be overwatch fire. */
gboolean pl_eligibility_is_watching (const PlView *view, int stand);

/* Why @stand could not fire @weapon even if it were time to, or PL_REFUSAL_NONE. */
int
pl_eligibility_check_weapon (const PlView *view, int stand, PlFft2Weapon weapon, gboolean is_close);

/* Why @stand may not fire @weapon at anything just now, or PL_REFUSAL_NONE. It must have one. */
int pl_eligibility_check (const PlView *view, int stand, PlFft2Weapon weapon);

/* Gives @volley all the shots that its firer has left for this target, or @limit if that is fewer
 * and not PL_NONE. A firer with none left, whom only the referee lets fire, starts afresh. Returns
 * FALSE in that case. */
gboolean pl_eligibility_count_shots (const PlView *view, PlVolley *volley, int limit);

/* §12.7. */
gboolean pl_eligibility_can_scoot (const PlView *view, const PlVolley *volley);

/* Books @volley's shots against its firer. */
void pl_eligibility_spend (PlRun *run, const PlVolley *volley);

/* Takes off the overwatch or hold fire marker of a stand that has nothing left to fire (§12.6). */
void pl_eligibility_stand_down (PlRun *run, int stand);

/* Gives @stand its full rate of fire again, and a free choice of weapon. */
void pl_eligibility_reload (PlRun *run, int stand);
