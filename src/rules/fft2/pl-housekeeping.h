/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The markers that come and go as the sequence of play moves on (§3.2). It rolls no dice, so that
 * it also serves for catching up with the table. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* Before the first phase. */
void pl_housekeeping_begin (PlRun *run);

/* Does the chores that end the phase at @moment and those that start the next, and moves @moment
 * on. Returns FALSE if the last turn is over. */
gboolean pl_housekeeping_step (PlRun *run, PlMoment *moment);
