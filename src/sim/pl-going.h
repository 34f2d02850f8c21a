/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What it costs one kind of stand to get about an atlas. */

#pragma once

#include "model/pl-order.h"
#include "sim/pl-atlas.h"
#include "survey/pl-route.h"

#define PL_UNREACHED G_MAXINT32

typedef struct _PlGoing PlGoing;

/* Somewhere to get to: any spot within a circle or, if that has no radius, along an edge. */
typedef struct
{
  PlPoint at;
  PlLength radius;
  PlEdge edge;
} PlDestination;

/* The spots that a stand can get to in one move. It lasts until its going makes another. */
typedef struct
{
  PlPoint from;
  int n_spots;
  const int *spots;
  const PlLength *costs; /* for each spot of the atlas */
} PlRadius;

PlGoing *pl_going_new (const PlAtlas *atlas, const PlTraveller *traveller);
void pl_going_free (PlGoing *self);
gboolean pl_going_suits (const PlGoing *self, const PlTraveller *traveller);

/* For each spot, the cost from there to @destination, or PL_UNREACHED. */
const PlLength *pl_going_costs_to (PlGoing *self, const PlDestination *destination);

/* The spots next to @from count even if they are beyond @budget, so that the slowest can set off.
 */
PlRadius pl_going_explore (PlGoing *self, PlPoint from, PlLength budget);

/* Aims @order at a spot of the last radius, by as few waypoints as cost no more. */
void pl_going_lay_route (const PlGoing *self, const PlRadius *radius, int spot, PlOrder *order);
