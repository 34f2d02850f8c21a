/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scenario's map, with panning and zooming. What stands still on it is for its owner's painter,
 * whose work is kept. Whatever changes from frame to frame is painted before or after that, on the
 * cairo_t of "paint-under" and "paint-over". */

#pragma once

#include <adwaita.h>

#include "draw/pl-layer.h"
#include "model/pl-scenario.h"

#include "app/widgets/pl-crosshair.h"

#define PL_TYPE_MAP_VIEW (pl_map_view_get_type ())
G_DECLARE_FINAL_TYPE (PlMapView, pl_map_view, PL, MAP_VIEW, AdwBin)

void pl_map_view_set_painter (PlMapView *self, PlMapPainter painter, gpointer data);

/* Calls the painter again. */
void pl_map_view_repaint (PlMapView *self);

/* Repaints. Another scenario, or another size of table, starts with the whole table in view. */
void pl_map_view_show (PlMapView *self, PlScenario *scenario, PlTables *tables);

const PlViewport *pl_map_view_get_viewport (PlMapView *self);

/* Whether the whole table is in view, so that a drag pans nothing. */
gboolean pl_map_view_is_fitted (PlMapView *self);

/* The widget that is painted on, for an owner's own gestures. */
GtkWidget *pl_map_view_get_surface (PlMapView *self);

/* Puts @widget before the zoom buttons. */
void pl_map_view_add_control (PlMapView *self, GtkWidget *widget);

/* Floats @tool over the map, where its alignment puts it. It is in hand while it is visible. It
 * starts hidden, and showing it hides any other. The primary button then goes only to the gesture
 * returned, which the view owns. */
GtkGestureDrag *pl_map_view_add_tool (PlMapView *self, GtkWidget *tool);

/* Returns whether one was in hand. */
gboolean pl_map_view_put_tool_down (PlMapView *self);

/* F7 shows a crosshair, whose doings come as "steered", with a PlSteer. */
typedef struct
{
  PlSteerKind kind;
  PlSpot start, at;
  GtkWidget *tool; /* that is in hand, and so is the one to act on it; or NULL */
} PlSteer;

/* For an owner that takes keys before the view does. Returns whether the crosshair used it. */
gboolean pl_map_view_steer (PlMapView *self, guint keyval, GdkModifierType modifiers);

/* Does nothing during a drag. */
void pl_map_view_place_crosshair (PlMapView *self, PlPoint at);
