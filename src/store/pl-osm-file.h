/* SPDX-License-Identifier: GPL-3.0-or-later */

/* OpenStreetMap XML, plain or packed, as the website, JOSM and Overpass write it. */

#pragma once

#include <gio/gio.h>

#include "base/pl-progress.h"
#include "terrain/pl-landscape.h"

/* It streams, and keeps 16 bytes for each node and each mention of one. Any thread may call it. */
PlLandscape *pl_osm_file_read (GFile *file, const PlProgress *progress, GError **error);
