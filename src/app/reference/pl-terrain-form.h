/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every property of a type of terrain, for a user to fill in. Enter activates "terrain.add". */

#pragma once

#include <adwaita.h>

#include "model/pl-tables.h"

#define PL_TYPE_TERRAIN_FORM (pl_terrain_form_get_type ())
G_DECLARE_FINAL_TYPE (PlTerrainForm, pl_terrain_form, PL, TERRAIN_FORM, AdwBin)

/* Starts again with no name, from open ground. Any type in @tables can be copied. */
void pl_terrain_form_start (PlTerrainForm *self, PlTables *tables);

/* Those tables with the new type added, or NULL while the form says what is wrong. */
PlTables *pl_terrain_form_finish (PlTerrainForm *self);
