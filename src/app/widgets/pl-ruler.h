/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A tool that is dragged between two places or stands. It gives the range, what blocks the sight,
 * and a side profile. It also lays itself along an attack that is being proposed. */

#pragma once

#include "app/widgets/pl-map-view.h"
#include "app/widgets/pl-sight-scene.h"

#define PL_TYPE_RULER (pl_ruler_get_type ())
G_DECLARE_FINAL_TYPE (PlRuler, pl_ruler, PL, RULER, AdwBin)

/* Adds one to @map, which owns it. It borrows @scene for as long as it is on screen. */
PlRuler *pl_ruler_add (PlMapView *map, const PlSightScene *scene);

/* Catches up with the scene, which must have the same stands if the ruler is in hand. */
void pl_ruler_update (PlRuler *self);
