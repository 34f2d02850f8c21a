/* SPDX-License-Identifier: GPL-3.0-or-later */

/* SRTM elevation files: N49E011.hgt, plain or packed. */

#pragma once

#include <gio/gio.h>

#include "terrain/pl-elevation.h"

/* Adds each tile in @file to @tiles. A tile's name is all that says where it is. */
gboolean pl_tile_file_read (GFile *file, GArray *tiles, GError **error);
