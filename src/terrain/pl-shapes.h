/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The outlines that pieces of terrain come in. Each is centred on the origin, with its length
 * along x. */

#pragma once

#include "terrain/pl-polyline.h"

typedef enum
{
  PL_FORM_IRREGULAR,
  PL_FORM_OVAL,
  PL_FORM_RECTANGLE,
  PL_FORM_STRAIGHT, /* these two are lines */
  PL_FORM_CURVE,
} PlForm;

/* @seed varies an irregular one. */
GArray *pl_shapes_make (PlForm form, PlLength length, PlLength width, guint32 seed);

/* The angular outline of a village. */
GArray *pl_shapes_make_village (PlLength length, PlLength width, guint32 seed);

/* Moves the middle of its bounds to the origin. */
void pl_shapes_centre (GArray *shape);

/* A copy of @shape, turned by @turn and put at @at. */
GArray *pl_shapes_place (const GArray *shape, PlPoint at, PlAngle turn);
