/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The protection that friends nearby give a forward observer and its vehicle (§V2). */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* On the map, whether @firer has to leave @target alone. */
gboolean pl_escort_protects (const PlView *view, int firer, int target);

/* Marks each vehicle that carries only observers, or has set down one of its own unit that is still
 * in play. The enemy's view does not show who is inside. */
void pl_escort_mark_vehicles (PlRun *run);
