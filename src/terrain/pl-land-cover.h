/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Water, towns, woods and other areas, from real ground. */

#pragma once

#include "terrain/pl-extract.h"
#include "terrain/pl-region.h"

/* What is built up: from land use, from clusters of buildings, and from the names of places. */
PlRegion *pl_land_cover_find_towns (const PlExtract *extract);

/* Lakes and rivers. A river that is made wider than life keeps off the @roads along its banks. */
PlRegion *pl_land_cover_find_water (const PlExtract *extract, const GPtrArray *roads);

/* Adds those and every other area to the map. No two overlap. */
void pl_land_cover_add (const PlExtract *extract, const PlRegion *water, const PlRegion *towns);
