/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The notation of the FFT2 data charts (§4.4, §4.5): 12ta, 10c/2c, {3}, 18h2T, 1-38. */

#pragma once

#include "model/pl-catalogue.h"

/* A type's cells in one series: its own columns, and then those of each weapon. */
#define PL_N_CELLS (PL_N_COLUMNS + PL_N_MOUNTS * PL_N_WEAPON_COLUMNS)
#define PL_WEAPON_CELL(mount, column) (PL_N_COLUMNS + (mount) *PL_N_WEAPON_COLUMNS + (column))

static inline PlMount
pl_cell_mount (int cell)
{
  return (PlMount) ((cell - PL_N_COLUMNS) / PL_N_WEAPON_COLUMNS);
}

static inline PlWeaponColumn
pl_cell_weapon_column (int cell)
{
  return (PlWeaponColumn) ((cell - PL_N_COLUMNS) % PL_N_WEAPON_COLUMNS);
}

/* NULL where it is empty. */
const char *pl_notation_get (const PlStandType *type, int cell);

/* Whether this one cell can be read or, if it is empty, can be done without. */
gboolean pl_notation_accepts (const PlStandType *type, int cell);

const char *pl_notation_example (PlKind kind, int cell);

/* Works out every rating of @type from its cells, or from its profile if it has one. */
gboolean pl_notation_read (PlStandType *type, GError **error);
