/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Anti-vehicle fire (chapter 13). Play and the odds both take their numbers from here. */

#pragma once

#include "rules/fft2/pl-volley.h"
#include "rules/pl-run.h"

PlRoll pl_anti_vehicle_hit (const PlView *view, const PlVolley *volley);

/* These two have no dice where they do not apply. */
PlRoll pl_anti_vehicle_save (const PlView *view, const PlVolley *volley, int hits);
PlRoll pl_anti_vehicle_reactive (const PlView *view, const PlVolley *volley);

/* For @hits hits together: the best die decides. */
PlRoll pl_anti_vehicle_penetration (const PlView *view,
                                    const PlVolley *volley,
                                    gboolean disrupted,
                                    int hits);

/* Whether each face to hit matters, because low ones use up the firer's missiles (§13.4.7). */
gboolean pl_anti_vehicle_needs_faces (const PlView *view, const PlVolley *volley);

/* Returns the hits. */
int pl_anti_vehicle_roll_to_hit (PlRun *run, const PlVolley *volley);

/* The whole volley. Returns destroyed, check due or no effect, and leaves the target as it was. */
PlFft2Result pl_anti_vehicle_resolve (PlRun *run, const PlVolley *volley);

/* Moves a stand one step nearer to having no missiles. */
void pl_anti_vehicle_use_missile (PlRun *run, int stand);
