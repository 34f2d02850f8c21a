/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a made-up table has on it, in each part of the world. */

#pragma once

#include "base/pl-vocabulary.h"

typedef enum
{
  PL_CLIMATE_CENTRAL_EUROPE,
  PL_CLIMATE_PLAIN,
  PL_CLIMATE_DESERT,
  PL_CLIMATE_CITY, /* only for single figures, and no part of the countryside that the rest is about
                    */
} PlClimate;

#define PL_N_CLIMATES (PL_CLIMATE_DESERT + 1)
#define PL_MAX_SOWINGS 5

/* Patches of one kind of ground. */
typedef struct
{
  const char *terrain; /* or NULL after the last */
  double count;
  double least, most; /* inches long */
  gboolean needs_water;
} PlSowing;

/* Counts are for a table of 6' by 4' at the usual density. */
typedef struct
{
  double n_hills, n_ridges, n_streams, n_villages;
  const char *byway; /* the terrain of every road but the main one */
  PlSowing sowings[PL_MAX_SOWINGS + 1];
} PlCountry;

const PlCountry *pl_climate_country (PlClimate climate);

/* Made-up names that sound right there. */
char *pl_climate_name_village (PlClimate climate, GRand *chance);
char *pl_climate_name_stream (PlClimate climate, GRand *chance);
