/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer's artillery in FFT2, under either system. Each function sets an order that the rules
 * allow, or returns FALSE. */

#pragma once

#include "model/pl-order.h"
#include "model/pl-view.h"
#include "sim/pl-commander.h"

/* With nobody in sight it plots on the enemy's objectives, and hopes to correct. */
gboolean pl_fire_support_plot (PlCommander *commander, const PlView *view, int gun, PlOrder *order);

/* Brings down whatever is due, corrected on to the enemy or called off if it would do more harm
 * than good. */
gboolean pl_fire_support_land (const PlCommander *commander, const PlView *view, PlOrder *order);

/* For mortars and guns that can see their own targets, and tanks with nothing better to shoot at.
 */
gboolean
pl_fire_support_bombard (PlCommander *commander, const PlView *view, int stand, PlOrder *order);

/* Under the artillery variant. */
gboolean
pl_fire_support_call (PlCommander *commander, const PlView *view, int caller, PlOrder *order);
