/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A rough map of real ground, over which the table's rectangle is dragged and turned. It emits
 * "moved" when it is let go. */

#pragma once

#include <adwaita.h>

#include "model/pl-scenario.h"
#include "terrain/pl-real-ground.h"

#define PL_TYPE_FRAMER (pl_framer_get_type ())
G_DECLARE_FINAL_TYPE (PlFramer, pl_framer, PL, FRAMER, AdwBin)

/* It changes the centre and the bearing of @framing, which must outlive it. */
PlFramer *pl_framer_new (PlFraming *framing);

void pl_framer_show (PlFramer *self, PlScenario *sketch, PlTables *tables);

/* After somebody else has changed the framing. */
void pl_framer_update (PlFramer *self);
