/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making up a table. Hills come first, streams find their way between them, villages keep to the
 * low ground, roads join the villages, and woods take what room is left. */

#pragma once

#include "model/pl-map.h"
#include "model/pl-tables.h"
#include "terrain/pl-climate.h"

/* Per cent of what is usual for the climate. */
#define PL_LEAST_DENSITY 25
#define PL_USUAL_DENSITY 100
#define PL_MOST_DENSITY 200

typedef struct
{
  PlClimate climate;
  int density;
  guint32 seed;
  const GArray *box; /* the pieces to keep to, or NULL for any */
} PlRecipe;

/* Replaces the terrain and labels of @map. The same recipe and size give the same table. */
void pl_generator_make (const PlRecipe *recipe, const PlTables *tables, PlMap *map);
