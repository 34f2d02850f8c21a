/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-framer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/pl-map-view.h"
#include "draw/pl-edit-art.h"
#include "draw/pl-marks.h"
#include "draw/pl-plan-art.h"

#define HANDLE_REACH 14

struct _PlFramer
{
  AdwBin parent_instance;

  PlMapView *map;
  PlFraming *framing;
  PlScenario *sketch; /* which the view holds, or NULL */

  PlSpot start;
  PlPoint start_centre;
  PlAngle start_bearing;
  gboolean is_held, is_turning;
};

G_DEFINE_FINAL_TYPE (PlFramer, pl_framer, ADW_TYPE_BIN)

static guint moved_signal;

static PlPoint
get_centre (PlFramer *self)
{
  PlProjection projection = pl_projection_make (&self->sketch->map.site);

  return pl_projection_to_table (&projection, self->framing->centre);
}

static PlOutline
get_outline (PlFramer *self, PlPoint corners[4])
{
  pl_rectangle_corners (get_centre (self), self->framing->bearing, self->framing->height,
                        self->framing->width, corners);

  return pl_outline_make (corners, 4, TRUE);
}

static void
paint_over (PlFramer *self, cairo_t *cr)
{
  const PlViewport *viewport = pl_map_view_get_viewport (self->map);
  PlPoint corners[4];
  PlOutline outline = get_outline (self, corners);
  PlSpot top =
      pl_viewport_project (viewport, pl_point_offset (get_centre (self), self->framing->bearing,
                                                      self->framing->height / 2));

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)));
  pl_plan_art_add_outline (cr, viewport, &outline);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  pl_ink_use (cr, PL_INK_BLACK, 0.3);
  cairo_fill (cr);
  pl_plan_art_add_outline (cr, viewport, &outline);
  pl_ink_stroke_with_halo (cr, PL_INK_SELECTION, 2.5);

  for (int i = 0; i < 4; i++)
    {
      PlSpot corner = pl_viewport_project (viewport, corners[i]);

      cairo_new_sub_path (cr);
      cairo_arc (cr, corner.x, corner.y, HANDLE_REACH / 2.0, 0, 2 * G_PI);
    }
  pl_ink_fill_and_stroke (cr, PL_INK_SELECTION, PL_INK_WHITE, 1.5);
  pl_lettering_draw_tag (&(PlLettering){ "Sans Bold", 11, PL_INK_WHITE }, cr, _ ("Top edge"), top,
                         PL_INK_SELECTION);
  cairo_restore (cr);
}

static void
drag_began (PlFramer *self, double x, double y, GtkGesture *drag)
{
  const PlViewport *viewport = pl_map_view_get_viewport (self->map);
  PlPoint at = pl_viewport_unproject (viewport, (PlSpot){ x, y });
  PlPoint corners[4];
  PlOutline outline = get_outline (self, corners);

  self->start = (PlSpot){ x, y };
  self->start_centre = get_centre (self);
  self->start_bearing = self->framing->bearing;
  self->is_turning = FALSE;
  for (int i = 0; i < 4; i++)
    self->is_turning |=
        pl_point_distance (corners[i], at) <= pl_viewport_length (viewport, HANDLE_REACH);

  self->is_held =
      self->is_turning || pl_outline_contains (&outline, at) || pl_map_view_is_fitted (self->map);
  gtk_gesture_set_state (drag,
                         self->is_held ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static void
dragged (PlFramer *self, double dx, double dy)
{
  const PlViewport *viewport = pl_map_view_get_viewport (self->map);
  PlProjection projection = pl_projection_make (&self->sketch->map.site);
  PlPoint from = pl_viewport_unproject (viewport, self->start);
  PlPoint to = pl_viewport_unproject (viewport, (PlSpot){ self->start.x + dx, self->start.y + dy });
  PlAngle turn = PL_FULL_CIRCLE + pl_point_bearing (self->start_centre, to)
                 - pl_point_bearing (self->start_centre, from);

  if (self->is_turning)
    self->framing->bearing = (self->start_bearing + turn) % PL_FULL_CIRCLE / PL_DEGREE * PL_DEGREE;
  else if (self->is_held)
    self->framing->centre = pl_projection_to_globe (
        &projection,
        pl_map_clamp (&self->sketch->map, (PlPoint){ self->start_centre.x + to.x - from.x,
                                                     self->start_centre.y + to.y - from.y }));

  pl_framer_update (self);
}

static void
drag_ended (PlFramer *self)
{
  if (self->is_held)
    g_signal_emit (self, moved_signal, 0);
}

void
pl_framer_update (PlFramer *self)
{
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));
}

void
pl_framer_show (PlFramer *self, PlScenario *sketch, PlTables *tables)
{
  self->sketch = sketch;
  pl_map_view_show (self->map, sketch, tables);
  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
}

static void
pl_framer_class_init (PlFramerClass *klass)
{
  moved_signal = g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
pl_framer_init (PlFramer *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->map = g_object_new (PL_TYPE_MAP_VIEW, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->map));
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);

  g_signal_connect_swapped (self->map, "paint-over", G_CALLBACK (paint_over), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  gtk_widget_add_controller (pl_map_view_get_surface (self->map), GTK_EVENT_CONTROLLER (drag));
}

PlFramer *
pl_framer_new (PlFraming *framing)
{
  PlFramer *self = g_object_new (PL_TYPE_FRAMER, NULL);

  self->framing = framing;

  return self;
}
