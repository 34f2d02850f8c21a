/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The way that a made-up road or stream takes: the easiest, over a grid of tolls. */

#pragma once

#include "terrain/pl-grid.h"

/* Every toll on the table is about 1, with some chance in it so that ways wander. */
PlGrid *pl_trail_new_tolls (const PlMap *map, GRand *chance);

/* Adds @toll inside @outline and beside it, less and less out to @reach. */
void pl_trail_add_toll (PlGrid *tolls, const PlOutline *outline, PlLength reach, double toll);

/* A smooth line from @from to whichever point of @goals, a list of lines, is easiest to get to. */
GArray *pl_trail_find (const PlGrid *tolls, PlPoint from, const GPtrArray *goals);
