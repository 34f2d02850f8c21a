/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A type of terrain as a user has described it, on its way into the tables. */

#pragma once

#include "model/pl-tables.h"

/* A copy of @tables with @draft added, or NULL if its name will not do or there is no room.
 * The name loses whatever a file cannot hold, and the id is made from it. */
PlTables *pl_terrain_draft_add (const PlTerrain *draft, const PlTables *tables, GError **error);
