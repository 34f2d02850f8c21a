/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The outlines that pieces of terrain come in. Each is centred on the origin, with its length
 * along x. */

#pragma once

#include "model/pl-tables.h"
#include "terrain/pl-polyline.h"

typedef enum
{
  PL_SHAPE_IRREGULAR,
  PL_SHAPE_OVAL,
  PL_SHAPE_RECTANGLE,
  PL_SHAPE_STRAIGHT, /* these two are lines */
  PL_SHAPE_CURVE,
} PlShapeKind;

/* @seed varies an irregular one. */
GArray *pl_shapes_make (PlShapeKind kind, PlLength length, PlLength width, guint32 seed);

/* Whether it is a thing that is built, and so small and square. */
gboolean pl_shapes_is_structure (const PlTerrain *terrain);

GArray *pl_shapes_make_usual (const PlTerrain *terrain, guint32 seed);

/* The angular outline of a village. */
GArray *pl_shapes_make_village (PlLength length, PlLength width, guint32 seed);

/* Moves the middle of its bounds to the origin. */
void pl_shapes_centre (GArray *shape);

/* A copy of @shape, turned by @turn and put at @at. */
GArray *pl_shapes_place (const GArray *shape, PlPoint at, PlAngle turn);
