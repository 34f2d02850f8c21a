/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A grid over a map's features, so that a query looks only at the edges that are near it. */

#pragma once

#include "model/pl-map.h"
#include "model/pl-tables.h"

/* More features than this at one place are not told apart. */
#define PL_MAX_FOUND 32

typedef struct _PlIndex PlIndex;

typedef struct
{
  PlPoint from, to;
  int feature;
  int terrain;
  int number; /* in its outline */
} PlMapEdge;

/* Features by their index in the map, in that order. */
typedef struct
{
  int n_features;
  int features[PL_MAX_FOUND];
} PlFound;

/* Returns TRUE to end the search. It may be shown an edge more than once. */
typedef gboolean (*PlEdgeVisitor) (const PlMapEdge *edge, gpointer data);

/* Built on first use, from any thread, and kept by @map. */
const PlIndex *pl_index_of (const PlMap *map);

/* These look only at features of the terrain in @set. The first two return whether they were
 * ended. */
gboolean pl_index_visit_crossed (const PlIndex *self,
                                 PlTerrainSet set,
                                 PlPoint from,
                                 PlPoint to,
                                 PlEdgeVisitor visitor,
                                 gpointer data);
gboolean pl_index_visit_near (
    const PlIndex *self, PlTerrainSet set, PlBox box, PlEdgeVisitor visitor, gpointer data);

/* Whether a segment meets any of them, or lies inside one. */
gboolean pl_index_meets (const PlIndex *self, PlTerrainSet set, PlPoint from, PlPoint to);

/* A quick first look. It is FALSE only if @point is in none of them, and on no edge. */
gboolean pl_index_may_touch (const PlIndex *self, PlTerrainSet set, PlPoint point);

/* The closed features around @point. */
void pl_index_find_around (const PlIndex *self, PlTerrainSet set, PlPoint point, PlFound *found);

/* Those that come within @gap of @outline, or are around it. */
void pl_index_find_within (
    const PlIndex *self, PlTerrainSet set, const PlOutline *outline, PlLength gap, PlFound *found);

/* Whether @outline comes within @gap of the line that draws @feature. */
gboolean
pl_index_is_at_edge (const PlIndex *self, int feature, const PlOutline *outline, PlLength gap);

gboolean pl_found_has (const PlFound *self, int feature);
