/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Roads, streams and other lines, from real ground. */

#pragma once

#include "terrain/pl-extract.h"
#include "terrain/pl-region.h"

/* At table detail a dual carriageway is one road, and a lane counts only if it leads to one of
 * @towns that has no other. */
GPtrArray *pl_network_find_roads (const PlExtract *extract, const PlRegion *towns);

/* Adds those, and the streams, cliffs and tracks, to the map. */
void pl_network_add (const PlExtract *extract, const GPtrArray *roads, const PlRegion *water);
