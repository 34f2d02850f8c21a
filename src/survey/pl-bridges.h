/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where roads and paths cross water. A bridge is not a feature: it is wherever that happens. */

#pragma once

#include "model/pl-map.h"
#include "model/pl-tables.h"

/* The part of one edge of a route that is over one piece of water. */
typedef struct
{
  PlPoint from, to;  /* the edge */
  double start, end; /* along it, from 0 to 1; the same over a stream */
  gboolean lands[2]; /* whether each of those is a bank, or the bridge goes on */
} PlSpan;

/* Whether a route is carried over it. What shelters without standing up, and can be driven through,
 * is a sunken bed. */
gboolean pl_terrain_is_wet (const PlTerrain *terrain);

/* An array of PlSpan, for the edges that touch @within, or for all if that is NULL. */
GArray *pl_bridges_list (const PlMap *map, const PlTables *tables, const PlBox *within);
