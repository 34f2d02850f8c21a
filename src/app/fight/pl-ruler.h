/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A tool that is dragged between two places or stands. It gives the range, what blocks the sight,
 * and a side profile. It also lays itself along an attack that is being proposed. */

#pragma once

#include "app/fight/pl-panel.h"
#include "app/widgets/pl-map-view.h"

#define PL_TYPE_RULER (pl_ruler_get_type ())
G_DECLARE_FINAL_TYPE (PlRuler, pl_ruler, PL, RULER, PlPanel)

/* Adds one to @map, which owns it. */
PlRuler *pl_ruler_add (PlMapView *map, PlFight *fight);
