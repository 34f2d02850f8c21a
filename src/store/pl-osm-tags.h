/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What OpenStreetMap's tags mean on a wargames table. */

#pragma once

#include "terrain/pl-landscape.h"

/* Returns PL_LAND_NONE for a tag that says nothing of use. */
PlLand pl_osm_tag_read (const char *key, const char *value);

/* Of two readings of one object, the one that counts. */
PlLand pl_osm_tag_choose (PlLand a, PlLand b);
