/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer's direct fire in FFT2: who shoots at what, by the exact odds. */

#pragma once

#include "model/pl-record.h"
#include "model/pl-view.h"
#include "sim/pl-tactics.h"

/* From the front, and as if neither had been shaken. */
const PlMenace *pl_gunnery_menace (PlCommander *commander,
                                   const PlView *view,
                                   const PlStandState *firer,
                                   const PlStandState *target,
                                   PlGait gait);

/* Shares out the targets among the stands that can fire now, and puts the orders on the agenda. A
 * target counts for less as it becomes likelier to be hit already. */
void pl_gunnery_plan (PlCommander *commander, const PlView *view);

/* Fires one stand at a time, so as to waste no shots, and waits for better than a poor chance. */
PlOption pl_gunnery_choose_watcher (const PlQuestion *question);
