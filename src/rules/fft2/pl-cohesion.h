/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cohesion (§6.4, chapter 24). On the table the players judge it, and mark who is out of it. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* At the start of a side's Movement Phase. A unit with no command stand of the player's choosing
 * measures from its largest group. */
void pl_cohesion_assess (PlRun *run, int side);

/* Whether moving to @to would take a stand that is out of cohesion no nearer to its unit. */
gboolean pl_cohesion_is_straying (const PlView *view, const PlStandState *stand, PlPoint to);

/* After a move, takes the marker off every stand that is linked up again. */
void pl_cohesion_rejoin (PlRun *run, int side);

PlRefusal pl_cohesion_check_command (const PlView *view, int stand);
void pl_cohesion_take_command (PlRun *run, const PlOrder *order, int stand);
