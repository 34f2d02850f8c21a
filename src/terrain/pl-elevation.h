/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The height of real ground, from SRTM tiles. */

#pragma once

#include "base/pl-globe.h"

/* One degree square, as big-endian 16-bit metres in rows from the north. */
typedef struct
{
  int south, west; /* in degrees */
  int size;        /* samples along a side */
  GBytes *samples;
} PlTile;

/* An array of PlTile, which owns their samples. */
GArray *pl_elevation_new (void);
GArray *pl_elevation_copy (const GArray *tiles);

/* The tile that covers @place, or NULL. */
const PlTile *pl_elevation_find_tile (const GArray *tiles, PlPlace place);

/* In metres, or NAN where the tile is void. */
double pl_tile_height (const PlTile *self, PlPlace place);

/* Such as N49E011. */
char *pl_tile_name_at (PlPlace place);
