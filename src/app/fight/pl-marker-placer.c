/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-marker-placer.h"

#include <glib/gi18n.h>

struct _PlMarkerPlacer
{
  PlPanel parent_instance;

  GtkLabel *hint;

  PlMapView *map;
  PlToken marker;
};

G_DEFINE_FINAL_TYPE (PlMarkerPlacer, pl_marker_placer, PL_TYPE_PANEL)

static void
put_down (PlMarkerPlacer *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
place (PlMarkerPlacer *self, PlPoint at)
{
  PlOrder order =
      pl_order_make (PL_ORDER_LABEL, pl_panel_get_scene (self)->battle->state->now.side);

  order.to = at;
  g_strlcpy (order.name, self->marker.name, sizeof order.name);
  put_down (self);
  pl_fight_give (pl_panel_get_fight (self), &order);
}

static void
released (PlMarkerPlacer *self, double dx, double dy, GtkGestureDrag *drag)
{
  PlSpot start;
  PlPoint at;

  if (!gtk_widget_get_visible (GTK_WIDGET (self))
      || !gtk_gesture_drag_get_start_point (drag, &start.x, &start.y))
    return;

  at = pl_viewport_unproject (pl_map_view_get_viewport (self->map),
                              (PlSpot){ start.x + dx, start.y + dy });
  if (pl_map_contains (&pl_panel_get_scene (self)->view.setting->scenario->map, at))
    place (self, at);
}

static void
steered (PlMarkerPlacer *self, const PlSteer *steer)
{
  if (steer->tool == GTK_WIDGET (self) && steer->kind == PL_STEER_RELEASE)
    place (self, pl_viewport_unproject (pl_map_view_get_viewport (self->map), steer->at));
}

/* The players have turned to something else, after which the order might be refused. */
static void
pl_marker_placer_update (PlPanel *panel, const PlFightScene *scene)
{
  put_down (PL_MARKER_PLACER (panel));
}

static void
pl_marker_placer_class_init (PlMarkerPlacerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PANEL_CLASS (klass)->update = pl_marker_placer_update;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("marker-placer.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlMarkerPlacer, hint);
}

static void
pl_marker_placer_init (PlMarkerPlacer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PlMarkerPlacer *
pl_marker_placer_add (PlMapView *map, PlFight *fight)
{
  PlMarkerPlacer *self = g_object_new (PL_TYPE_MARKER_PLACER, NULL);

  self->map = map;
  g_signal_connect_object (map, "steered", G_CALLBACK (steered), self, G_CONNECT_SWAPPED);
  pl_panel_set_fight (PL_PANEL (self), fight);
  g_signal_connect_object (pl_map_view_add_tool (map, GTK_WIDGET (self)), "drag-end",
                           G_CALLBACK (released), self, G_CONNECT_SWAPPED);

  return self;
}

void
pl_marker_placer_start (PlMarkerPlacer *self, const char *name)
{
  g_autofree char *hint = NULL;

  pl_token_set_name (&self->marker, name);

  if (!pl_view_is_on_map (&pl_panel_get_scene (self)->view))
    {
      place (self, (PlPoint){ 0 });
      return;
    }

  hint = g_strdup_printf (_ ("Click where “%s” goes, or press Escape"), self->marker.name);
  gtk_label_set_text (self->hint, hint);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}
