/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far a stand may move (§6.1, §6.5), and the books that are kept of it. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"
#include "survey/pl-route.h"

/* A point rounded to the grid can cost this much more than the allowance that it was cut to. */
#define PL_ROUNDING 5

/* For the whole turn. */
PlLength pl_allowance_full (const PlView *view, const PlStandState *stand);
PlLength pl_allowance_left (const PlView *view, const PlStandState *stand);

/* Whether @stand may move at all just now. */
PlRefusal pl_allowance_check (const PlView *view, int stand);

/* The same, for more than a half move or for an assault. */
PlRefusal pl_allowance_check_dash (const PlView *view, int stand);

/* The same, for something that takes half of its allowance. */
PlRefusal pl_allowance_check_half (const PlView *view, int stand);

/* Turning (§6.1) and dropping passengers (§9.7) are not moves, so that having fired does not rule
 * them out. A stuck carrier can drop them too. */
PlRefusal pl_allowance_check_turn (const PlView *view, int stand);
PlRefusal pl_allowance_check_drop (const PlView *view, int stand);

/* How @stand pays for the ground. */
PlTraveller pl_allowance_traveller (const PlView *view, const PlStandState *stand);
PlTraveller pl_allowance_traveller_on_clear_roads (const PlView *view, const PlStandState *stand);

/* On the map, whether @stand is in water that it cannot ford (§7.14). */
gboolean pl_allowance_is_afloat (const PlView *view, const PlStandState *stand);

/* Marks @stand and its passengers as having moved. */
void pl_allowance_mark_moved (PlRun *run, int stand, gboolean far);

/* On travel, which counts towards the half move that stops a gun from firing (§12.5). */
void pl_allowance_spend (PlRun *run, int stand, PlLength cost);

/* On anything else. */
void pl_allowance_lose (PlRun *run, int stand, PlLength cost);
