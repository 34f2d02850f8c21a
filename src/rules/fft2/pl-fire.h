/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The order to fire: any number of stands at one target. */

#pragma once

#include "rules/fft2/pl-volley.h"
#include "rules/pl-run.h"

/* Of whichever of its weapons goes farthest. */
PlLength pl_fire_longest_reach (const PlStandType *type);

/* On the map, sets the best shot that the rules allow @firer at @target, or returns FALSE. */
gboolean pl_fire_find_shot (const PlView *view, int firer, int target, PlVolley *volley);

/* Whether @stand has a legal shot at any enemy. */
gboolean pl_fire_is_possible (const PlView *view, int stand);

/* Offers open ground, and every terrain that shelters a target. */
void pl_fire_offer_cover (const PlView *view, PlField *field);

PlRefusal pl_fire_check (const PlView *view, const PlOrder *order);
void pl_fire_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_fire_run (PlRun *run, const PlOrder *order);
