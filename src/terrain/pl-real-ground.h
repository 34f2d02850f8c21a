/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making a table's map from a landscape. */

#pragma once

#include "base/pl-progress.h"
#include "terrain/pl-extract.h"

typedef struct
{
  PlPlace centre;
  PlAngle bearing; /* of the way to the table's top edge */
  PlLength width, height;
  PlDetail detail;
} PlFraming;

/* Replaces the size, terrain and labels of @map, which is of no use if this fails. @tiles may be
 * NULL or empty. It adds sentences about what was skipped or guessed to @notes. */
gboolean pl_real_ground_make (const PlLandscape *landscape,
                              const GArray *tiles,
                              const PlFraming *framing,
                              const PlTables *tables,
                              PlMap *map,
                              GPtrArray *notes,
                              const PlProgress *progress,
                              GError **error);

/* A quick, rough map of all of @landscape, with north at the top, to choose a framing on. */
void pl_real_ground_sketch (const PlLandscape *landscape, const PlTables *tables, PlMap *map);

/* The name of the chief place on @map, or NULL. */
const char *pl_real_ground_name (const PlMap *map);
