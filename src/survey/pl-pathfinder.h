/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cheapest way across the map, and everywhere that a stand can get to. */

#pragma once

#include "survey/pl-route.h"
#include "survey/pl-shading.h"

/* Extends @path to @to by the cheapest way that costs no more than @budget, or else straight. */
void pl_pathfinder_extend (const PlSetting *setting,
                           const PlTraveller *traveller,
                           PlPath *path,
                           PlPoint to,
                           PlLength budget);

PlShading *pl_pathfinder_reach (const PlSetting *setting,
                                const PlTraveller *traveller,
                                PlPoint from,
                                PlLength budget);
