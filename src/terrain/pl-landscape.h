/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Real ground, as much of it as matters to a wargame, before it is put on any table. */

#pragma once

#include "base/pl-globe.h"

typedef enum
{
  PL_LAND_NONE,

  /* Areas. */
  PL_LAND_WATER,
  PL_LAND_BUILT,
  PL_LAND_SWAMP,
  PL_LAND_WOODS,
  PL_LAND_ORCHARD,
  PL_LAND_ROUGH,
  PL_LAND_SAND,
  PL_LAND_BUILDING,

  /* Lines. The roads are in order of importance. */
  PL_LAND_RIVER,
  PL_LAND_STREAM,
  PL_LAND_CLIFF,
  PL_LAND_COAST,
  PL_LAND_HIGHWAY,
  PL_LAND_MAIN_ROAD,
  PL_LAND_ROAD,
  PL_LAND_LANE,
  PL_LAND_STREET, /* or a slip road */
  PL_LAND_TRACK,

  /* Points, in order of importance. */
  PL_LAND_TOWN,
  PL_LAND_VILLAGE,
  PL_LAND_PEAK,
  PL_LAND_HAMLET,
  PL_LAND_HOUSE, /* a building with no outline */
} PlLand;

/* A run of a landscape's places. An area's strands may have to be joined to make its rings. */
typedef struct
{
  guint first_place, n_places;
  gboolean is_hole;
} PlStrand;

typedef struct
{
  PlLand land;
  const char *name; /* or NULL */
  guint first_strand, n_strands;
} PlLandmark;

/* It is shared, and never changes once it is read. */
typedef struct
{
  GArray *landmarks;
  GArray *strands;
  GArray *places;
  GStringChunk *names;
  PlPlace south_west, north_east; /* of what the file covers */
  GPtrArray *notes;               /* sentences about what was skipped in reading it */
} PlLandscape;

PlLandscape *pl_landscape_new (void);
void pl_landscape_unref (PlLandscape *self);

/* To add a landmark: begin it, and then begin each strand and add its places. */
void pl_landscape_begin (PlLandscape *self, PlLand land, const char *name);
void pl_landscape_begin_strand (PlLandscape *self, gboolean is_hole);
void pl_landscape_add_place (PlLandscape *self, PlPlace place);

PlPlace pl_landscape_centre (const PlLandscape *self);

static inline gboolean
pl_land_is_area (PlLand land)
{
  return land > PL_LAND_NONE && land <= PL_LAND_BUILDING;
}

static inline gboolean
pl_land_is_point (PlLand land)
{
  return land >= PL_LAND_TOWN;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlLandscape, pl_landscape_unref)
