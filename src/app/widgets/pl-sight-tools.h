/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The map's two switches for sight: one picks up the ruler, and the other darkens the ground that
 * the picked stand cannot see. */

#pragma once

#include "app/widgets/pl-map-view.h"
#include "app/widgets/pl-sight-scene.h"

#define PL_TYPE_SIGHT_TOOLS (pl_sight_tools_get_type ())
G_DECLARE_FINAL_TYPE (PlSightTools, pl_sight_tools, PL, SIGHT_TOOLS, AdwBin)

/* Adds them to @map, which owns them. */
PlSightTools *pl_sight_tools_add (PlMapView *map);

/* Keeps a copy of @scene, whose campaign must own its tables and catalogue. Both switches go off
 * when it is of another scenario. */
void pl_sight_tools_show (PlSightTools *self, const PlSightScene *scene);
