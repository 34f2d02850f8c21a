/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forward observers (§15.4). An observer is named by a stand: itself if it is a stand of its own,
 * and for the one that is integral to a unit, that unit's first other stand. */

#pragma once

#include "rules/fft2/pl-fft2.h"

/* Offers the observers of @side that have no barrage yet, for a mission by @gun. On the map they
 * must see @point, unless that is NULL. */
void
pl_observers_offer (const PlView *view, int side, int gun, const PlPoint *point, PlField *field);

gboolean pl_observer_is_alive (const PlView *view, int observer);

/* Whether one stand that the observer could be with sees both points. */
gboolean pl_observer_sees (const PlView *view, int observer, PlPoint a, PlPoint b);

/* Whether this one stand sees a marker at @point. */
gboolean pl_observer_stand_sees (const PlView *view, int stand, PlPoint point);
