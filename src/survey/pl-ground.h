/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The terrain at a stand: what it is in, and what shelters it from a given direction. */

#pragma once

#include "survey/pl-base.h"
#include "survey/pl-index.h"

/* §7.4: two stands this near an obstacle fight as if it were not there. */
#define PL_BESIDE_OBSTACLE PL_INCH

/* A stand is on a road if its centre is this near. */
#define PL_ROAD_REACH (PL_INCH / 2)

/* The topmost area at @point, entrenchments aside. */
const PlTerrain *pl_ground_at (const PlSetting *setting, PlPoint point);

/* The height of the ground at @point, and in @hills the contours around it. */
int pl_ground_level_at (const PlSetting *setting, PlPoint point, PlFound *hills);

/* A road or path that passes by @point, or NULL. */
const PlTerrain *pl_ground_route_at (const PlSetting *setting, PlPoint point);

/* Whether a road or path at @point is carried over water, or over anything else with a toll. */
gboolean pl_ground_is_bridge (const PlSetting *setting, PlPoint point);

/* Every terrain that @base is in or touches. */
PlTerrainSet pl_ground_touched (const PlSetting *setting, const PlBase *base);

/* The areas that @target is in, and the obstacles and banks that it touches with @firer beyond.
 * With no @firer, only the areas. */
PlTerrainSet
pl_ground_shelter (const PlSetting *setting, const PlBase *firer, const PlBase *target);
