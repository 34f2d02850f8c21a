/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A tool that puts the referee's marker where the map is clicked, and then puts itself down. */

#pragma once

#include "app/fight/pl-panel.h"
#include "app/widgets/pl-map-view.h"

#define PL_TYPE_MARKER_PLACER (pl_marker_placer_get_type ())
G_DECLARE_FINAL_TYPE (PlMarkerPlacer, pl_marker_placer, PL, MARKER_PLACER, PlPanel)

/* Adds one to @map, which owns it. */
PlMarkerPlacer *pl_marker_placer_add (PlMapView *map, PlFight *fight);

/* On the table there is nowhere to click, and the marker is placed at once. */
void pl_marker_placer_start (PlMarkerPlacer *self, const char *name);
