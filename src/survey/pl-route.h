/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What it costs to cross the map. */

#pragma once

#include "model/pl-view.h"

typedef struct
{
  PlPoint at;
  PlLength cost;       /* of the movement allowance, from the start */
  gboolean impassable; /* whether the stand cannot get this far */
} PlStep;

/* A straight move as an array of PlStep, at most half an inch apart, with one wherever the terrain
 * changes. It leaves out @from, and so is empty if the move goes nowhere. Impassable ground is
 * priced as if it were open, for a referee who allows it. */
GArray *pl_route_walk (const PlSetting *setting, const PlStandType *type, PlPoint from, PlPoint to);
