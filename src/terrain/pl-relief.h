/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Contours and ridgelines, from real heights. */

#pragma once

#include "terrain/pl-elevation.h"
#include "terrain/pl-extract.h"

/* The names of the tiles that @map needs and @tiles lacks, or NULL if there are none. */
char *pl_relief_list_missing (const PlMap *map, const GArray *tiles);

/* Adds them to the map, and to @notes the contour interval and any voids. */
gboolean
pl_relief_add (const PlExtract *extract, const GArray *tiles, GPtrArray *notes, GError **error);
