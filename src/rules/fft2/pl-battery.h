/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Guns: what they can fire (§15.5, §15.6), and the counterbattery fire that it draws (§15.11). */

#pragma once

#include "rules/fft2/pl-barrage.h"

#define PL_N_ICM_MISSIONS 3

/* Whether @type has a row on the artillery chart. */
gboolean pl_battery_is_gun (const PlStandType *type);

/* Whether two guns are of one battery. */
gboolean pl_battery_is_shared (const PlStandState *a, const PlStandState *b);

/* Whether @gun has high explosive or, for any other @ammunition, smoke. */
gboolean pl_battery_carries (const PlView *view, int gun, PlFft2Fact ammunition);

/* Guns that are off the table reach all of it. */
gboolean pl_battery_reaches (const PlView *view, int gun, PlPoint point);

/* The fire of @guns, which are of one type, as @facts ask for it. Also fills in the @fields of the
 * form that choose it, unless that is NULL. */
PlBarrage pl_battery_compose (
    const PlView *view, const int *guns, int n_guns, const int *facts, PlField *fields);

/* Counts the ammunition that is limited. */
void pl_battery_spend (PlRun *run, int gun, const PlBarrage *barrage);

/* These two are for a mission that lands in game turn @turn. The roll has no dice if the gun runs
 * no risk. */
gboolean pl_battery_is_unrested (const PlStandState *gun, int turn);
PlRoll pl_battery_counterfire (const PlView *view, int stand, int turn);
