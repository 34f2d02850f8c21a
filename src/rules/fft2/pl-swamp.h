/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Getting stuck in swamp, and being pulled out (§7.12). */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"
#include "survey/pl-route.h"

/* Notes that @stand has gone through swamp between two steps, whose costs are all that it had spent
 * of its allowance at each. */
void pl_swamp_record (PlRun *run, int stand, PlStep from, PlStep to);

/* The two orders by which players on the table say the same, and that a recovery vehicle has
 * reached a stuck stand. */
PlRefusal pl_swamp_check_wade (const PlView *view, int stand);
void pl_swamp_wade (PlRun *run, const PlOrder *order, int stand);
PlRefusal pl_swamp_check_rescue (const PlView *view, int stand);
void pl_swamp_hook_up (PlRun *run, const PlOrder *order, int stand);

/* The rolls at the end of a Movement Phase. */
void pl_swamp_settle (PlRun *run);
void pl_swamp_list_duties (const PlView *view, GArray *duties);
