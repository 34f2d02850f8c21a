/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making up a few blocks of a town, at the scale of single figures. */

#pragma once

#include "terrain/pl-generator.h"

/* Adds streets a foot apart, with four lots to each block. It keeps to no terrain box. */
void pl_city_make (const PlRecipe *recipe, const PlTables *tables, PlMap *map);
