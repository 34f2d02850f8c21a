/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What it costs to cross the map. */

#pragma once

#include "model/pl-view.h"

#define PL_MAX_WRECKS 64
#define PL_MAX_PATH_POINTS 64

/* How near a wreck's centre a vehicle on the road can come before it has to go round. It pays for
 * that bit by bit from there, and has paid in full when it is abreast of the wreck. */
#define PL_WRECK_RADIUS PL_INCH

/* How one stand pays for the ground. */
typedef struct
{
  PlMobility mobility;
  PlLength allowance; /* of which an obstacle takes its share */
  int slowness;       /* multiplies the price of every inch */
  gboolean swims;
  gboolean has_rafts;
  gboolean climbs;
  gboolean shuns_bogs;
  int n_wrecks;
  PlPoint wrecks[PL_MAX_WRECKS]; /* that block a road or a path */
} PlTraveller;

typedef enum
{
  PL_BAR_NONE,
  PL_BAR_GROUND,
  PL_BAR_WRECK,
} PlBar;

typedef struct
{
  PlPoint at;
  PlAngle heading;
  PlLength cost; /* of the movement allowance, from the start */
  PlBar bar;     /* why the stand cannot get this far */
  gboolean is_boggy;
  gboolean ends_leg;
} PlStep;

typedef struct
{
  int n_points;
  PlPoint points[PL_MAX_PATH_POINTS];
} PlPath;

/* A move along @path as an array of PlStep, at most half an inch apart, with one wherever the
 * terrain changes. It leaves out the first point, and so is empty if the move goes nowhere.
 * Impassable ground is priced as if it were open, for a referee who allows it. */
GArray *pl_route_walk (const PlSetting *setting, const PlTraveller *traveller, const PlPath *path);

/* The price of one straight leg, or PL_NONE if the way is barred. */
PlLength
pl_route_price (const PlSetting *setting, const PlTraveller *traveller, PlPoint from, PlPoint to);

/* Per cent of the distance, or PL_COST_IMPASSABLE. */
int pl_route_rate (const PlTraveller *traveller, const PlTerrain *terrain);

/* A point that is the same as the last, or one too many, is left out. */
void pl_path_add (PlPath *self, PlPoint point);

/* Prices many short legs from one place, looking at the map only once. It borrows its arguments. */
typedef struct _PlFan PlFan;

PlFan *pl_fan_new (const PlSetting *setting, const PlTraveller *traveller);
void pl_fan_free (PlFan *self);

/* No leg may go more than @spread from @hub along either axis. */
void pl_fan_move (PlFan *self, PlPoint hub, PlLength spread);

/* As pl_route_price(), but rounded up, so that a sum of them is never too little. */
PlLength pl_fan_price (PlFan *self, PlPoint to);
