/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Contours and ridgelines, from real heights. */

#pragma once

#include "terrain/pl-elevation.h"
#include "terrain/pl-extract.h"

/* Adds them to the map, and to @notes the contour interval and any voids. */
gboolean
pl_relief_add (const PlExtract *extract, const GArray *tiles, GPtrArray *notes, GError **error);
