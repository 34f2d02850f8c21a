/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The map's two switches for sight: one picks up the ruler, and the other darkens the ground that
 * the picked stand cannot see. */

#pragma once

#include "app/fight/pl-panel.h"
#include "app/widgets/pl-map-view.h"

#define PL_TYPE_SIGHT_TOOLS (pl_sight_tools_get_type ())
G_DECLARE_FINAL_TYPE (PlSightTools, pl_sight_tools, PL, SIGHT_TOOLS, PlPanel)

void pl_sight_tools_add (PlMapView *map, PlFight *fight);
