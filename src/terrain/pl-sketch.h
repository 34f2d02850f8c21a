/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From the strokes of a hand to the features of a map. */

#pragma once

#include "model/pl-tables.h"
#include "terrain/pl-polyline.h"

/* Takes the tremor out of a freehand line. Wobbles of less than @tolerance go. */
GArray *pl_sketch_tidy (const GArray *stroke, gboolean closed, PlLength tolerance);

/* Adds a drawn shape. An area that crosses itself becomes one for each loop that is large
 * enough. Returns how many features that makes, which may be none. */
guint pl_sketch_add (const GArray *points, int terrain, const PlTables *tables, PlMap *map);

/* The outline of a river along @course, or NULL if that comes back to its start, as a lake's shore
 * does. */
GArray *pl_sketch_find_banks (const GArray *course, const PlMap *map);

/* @shape with its point at @index taken to @to. On a smooth shape those within @reach along it
 * follow part of the way, except for the ends of a line. */
GArray *pl_sketch_pull (const PlOutline *shape, int index, PlPoint to, PlLength reach);

/* Where a point of a line of @terrain would go: to the end of a line of its kind within @reach, to
 * the side of one, or to the table's edge. The feature at @except is passed over. */
PlPoint pl_sketch_snap (const PlMap *map,
                        const PlTables *tables,
                        int terrain,
                        int except,
                        PlPoint point,
                        PlLength reach);

/* @shift, or one near it that joins an end of @line to another line of its kind. */
PlPoint pl_sketch_snap_line (const PlMap *map,
                             const PlTables *tables,
                             const PlFeature *line,
                             int except,
                             PlPoint shift,
                             PlLength reach);
