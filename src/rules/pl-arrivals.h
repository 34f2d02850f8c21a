/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting up, and reinforcements, under any rule set. Stands come on where the scenario puts them,
 * with the marker that lets them be placed elsewhere in their zone or along their edge. */

#pragma once

#include "rules/pl-rule-set.h"

gboolean pl_arrivals_are_due (const PlView *view, int turn, int side);
void pl_arrivals_bring_on (PlRun *run, int turn, int side);

/* On the map, marks the stands of both sides that have no set positions. */
void pl_arrivals_set_up (PlRun *run);

/* As opposed to coming as a reinforcement. */
gboolean pl_arrivals_is_setting_up (const PlView *view, int stand);

/* Where @stand may be placed. */
gboolean pl_arrivals_is_in_zone (const PlView *view, int stand, PlPoint point);
PlBox pl_arrivals_zone_bounds (const PlView *view, int stand);
PlShading *pl_arrivals_zone (const PlView *view, int stand);
