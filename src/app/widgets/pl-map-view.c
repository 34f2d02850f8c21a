/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-map-view.h"

#include <math.h>

#include "app/pl-page.h"
#include "draw/pl-map-sheet.h"

#define ZOOM_STEP 1.25
#define MAX_SCALE 160.0
#define EDGE 40.0

struct _PlMapView
{
  AdwBin parent_instance;

  GtkOverlay *overlay;
  GtkBox *controls;
  GtkWidget *tool_catcher; /* around the area, and so first to see a press */
  GtkLabel *whereabouts;
  GtkDrawingArea *area;
  GtkWidget *tool; /* that is in hand, or NULL */

  PlScenario *scenario;
  PlTables *tables;
  PlLayer sheet;
  PlLayer pieces;

  PlViewport viewport;
  gboolean is_fitted; /* whether it follows the widget's size */
  PlViewport gesture_start;
  PlSpot pointer;
  PlCrosshair crosshair;
};

G_DEFINE_FINAL_TYPE (PlMapView, pl_map_view, ADW_TYPE_BIN)

static guint paint_under_signal;
static guint paint_over_signal;
static guint steered_signal;

static PlSpot
get_size (PlMapView *self)
{
  return (PlSpot){ gtk_widget_get_width (GTK_WIDGET (self->area)),
                   gtk_widget_get_height (GTK_WIDGET (self->area)) };
}

static PlViewport
get_fit (PlMapView *self)
{
  return pl_map_sheet_fit (&self->scenario->map, get_size (self).x, get_size (self).y);
}

/* Keeps some of the table under the middle of the view. */
static void
move_to (PlMapView *self, PlViewport viewport, gboolean is_fitted)
{
  PlSpot size = get_size (self);

  viewport.x = CLAMP (viewport.x, size.x / 2 - viewport.scale * self->scenario->map.width / PL_INCH,
                      size.x / 2);
  viewport.y = CLAMP (
      viewport.y, size.y / 2 - viewport.scale * self->scenario->map.height / PL_INCH, size.y / 2);
  self->viewport = (PlViewport){ viewport.scale, round (viewport.x), round (viewport.y) };
  self->is_fitted = is_fitted;
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static void
zoom_about (PlMapView *self, const PlViewport *from, PlSpot fixed, double factor)
{
  double scale = MIN (from->scale * factor, MAX_SCALE);

  if (self->scenario == NULL)
    return;

  if (scale <= get_fit (self).scale * 1.001)
    move_to (self, get_fit (self), TRUE);
  else
    move_to (self,
             (PlViewport){ scale, fixed.x - (fixed.x - from->x) * scale / from->scale,
                           fixed.y - (fixed.y - from->y) * scale / from->scale },
             FALSE);
}

static void
zoom_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlMapView *self = PL_MAP_VIEW (widget);
  double factor = g_str_equal (action, "map.zoom-in")    ? ZOOM_STEP
                  : g_str_equal (action, "map.zoom-out") ? 1 / ZOOM_STEP
                                                         : 0;

  zoom_about (self, &self->viewport, (PlSpot){ get_size (self).x / 2, get_size (self).y / 2 },
              factor * factor);
}

static void
resized (PlMapView *self)
{
  if (self->scenario != NULL)
    move_to (self, self->is_fitted ? get_fit (self) : self->viewport, self->is_fitted);
}

static void
pointer_moved (PlMapView *self, double x, double y)
{
  self->pointer = (PlSpot){ x, y };
}

static gboolean
scrolled (PlMapView *self, double dx, double dy)
{
  zoom_about (self, &self->viewport, self->pointer, pow (ZOOM_STEP, -CLAMP (dy, -1, 1)));

  return GDK_EVENT_STOP;
}

static void
gesture_began (PlMapView *self)
{
  self->gesture_start = self->viewport;
}

/* With the whole table on show, a drag on the ground has only just missed a counter. */
static void
panned (PlMapView *self, double dx, double dy)
{
  if (self->scenario != NULL && !self->is_fitted
      && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    move_to (self,
             (PlViewport){ self->viewport.scale, self->gesture_start.x + dx,
                           self->gesture_start.y + dy },
             FALSE);
}

static void
pinched (PlMapView *self, double factor, GtkGesture *gesture)
{
  PlSpot centre = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  zoom_about (self, &self->gesture_start, centre, factor);
}

static void
paint_sheet (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  const PlMapView *self = data;

  pl_map_sheet_draw (cr, viewport, self->scenario, self->tables);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlMapView *self = data;
  int density = gtk_widget_get_scale_factor (GTK_WIDGET (area));

  if (self->scenario == NULL)
    return;

  pl_layer_draw (&self->sheet, cr, &self->viewport, width, height, density);
  g_signal_emit (self, paint_under_signal, 0, cr);
  if (self->pieces.paint != NULL)
    pl_layer_draw (&self->pieces, cr, &self->viewport, width, height, density);
  g_signal_emit (self, paint_over_signal, 0, cr);

  if (self->crosshair.is_shown)
    pl_crosshair_draw (&self->crosshair, cr, &self->viewport);
}

/* The view is panned to keep it in sight. */
static void
show_crosshair (PlMapView *self)
{
  PlSpot spot = pl_viewport_project (&self->viewport, self->crosshair.at);
  PlSpot size = get_size (self);
  g_autofree char *text = pl_crosshair_describe (&self->crosshair, self->scenario);

  gtk_label_set_text (self->whereabouts, text);
  gtk_widget_set_visible (GTK_WIDGET (self->whereabouts), self->crosshair.is_shown);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));

  if (self->crosshair.is_shown && !self->is_fitted && !self->crosshair.is_held)
    move_to (self,
             (PlViewport){ self->viewport.scale,
                           self->viewport.x + CLAMP (spot.x, EDGE, size.x - EDGE) - spot.x,
                           self->viewport.y + CLAMP (spot.y, EDGE, size.y - EDGE) - spot.y },
             FALSE);
}

static void
emit_steered (PlSteerKind kind, gpointer data)
{
  PlMapView *self = data;

  show_crosshair (self);
  g_signal_emit (self, steered_signal, 0,
                 &(PlSteer){ kind, pl_viewport_project (&self->viewport, self->crosshair.start),
                             pl_viewport_project (&self->viewport, self->crosshair.at),
                             self->tool });
}

gboolean
pl_map_view_steer (PlMapView *self, guint keyval, GdkModifierType modifiers)
{
  return self->scenario != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
         && pl_crosshair_press_key (&self->crosshair, &self->scenario->map, keyval, modifiers,
                                    emit_steered, self);
}

static gboolean
key_pressed (PlMapView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  return pl_map_view_steer (self, keyval, modifiers);
}

static void
crosshair_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlMapView *self = PL_MAP_VIEW (widget);

  if (self->scenario == NULL || self->crosshair.is_held)
    return;

  self->crosshair.is_shown = !self->crosshair.is_shown;
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  emit_steered (PL_STEER_HOVER, self);
}

void
pl_map_view_place_crosshair (PlMapView *self, PlPoint at)
{
  if (self->crosshair.is_held)
    return;

  self->crosshair.at = at;
  show_crosshair (self);
}

static void
tool_toggled (GtkWidget *tool, GParamSpec *pspec, GtkEventController *drag)
{
  PlMapView *self = PL_MAP_VIEW (gtk_widget_get_ancestor (tool, PL_TYPE_MAP_VIEW));
  gboolean is_in_hand = gtk_widget_get_visible (tool);

  if (is_in_hand)
    pl_map_view_put_tool_down (self);

  self->tool = is_in_hand ? tool : NULL;
  gtk_event_controller_set_propagation_phase (drag,
                                              is_in_hand ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.put-down", is_in_hand);
  gtk_widget_set_cursor_from_name (self->tool_catcher, is_in_hand ? "crosshair" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static void
tool_pressed (GtkGesture *drag)
{
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
put_down_activated (GtkWidget *self, const char *action, GVariant *parameter)
{
  pl_map_view_put_tool_down (PL_MAP_VIEW (self));
}

static void
pl_map_view_finalize (GObject *object)
{
  PlMapView *self = PL_MAP_VIEW (object);

  g_clear_pointer (&self->scenario, pl_scenario_unref);
  g_clear_pointer (&self->tables, pl_tables_unref);
  pl_layer_clear (&self->sheet);
  pl_layer_clear (&self->pieces);

  G_OBJECT_CLASS (pl_map_view_parent_class)->finalize (object);
}

static void
pl_map_view_class_init (PlMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_map_view_finalize;

  paint_under_signal = g_signal_new ("paint-under", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  paint_over_signal = g_signal_new ("paint-over", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  steered_signal = g_signal_new ("steered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("map-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlMapView, overlay);
  gtk_widget_class_bind_template_child (widget_class, PlMapView, controls);
  gtk_widget_class_bind_template_child (widget_class, PlMapView, tool_catcher);
  gtk_widget_class_bind_template_child (widget_class, PlMapView, area);
  gtk_widget_class_bind_template_child (widget_class, PlMapView, whereabouts);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, resized);
  gtk_widget_class_bind_template_callback (widget_class, pointer_moved);
  gtk_widget_class_bind_template_callback (widget_class, scrolled);
  gtk_widget_class_bind_template_callback (widget_class, gesture_began);
  gtk_widget_class_bind_template_callback (widget_class, panned);
  gtk_widget_class_bind_template_callback (widget_class, pinched);

  gtk_widget_class_install_action (widget_class, "map.zoom-in", NULL, zoom_activated);
  gtk_widget_class_install_action (widget_class, "map.zoom-out", NULL, zoom_activated);
  gtk_widget_class_install_action (widget_class, "map.zoom-fit", NULL, zoom_activated);
  gtk_widget_class_install_action (widget_class, "map.crosshair", NULL, crosshair_activated);
  gtk_widget_class_install_action (widget_class, "map.put-down", NULL, put_down_activated);
}

static void
pl_map_view_init (PlMapView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sheet = (PlLayer){ paint_sheet, self };
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.put-down", FALSE);
}

void
pl_map_view_set_painter (PlMapView *self, PlMapPainter painter, gpointer data)
{
  self->pieces = (PlLayer){ painter, data, .is_recorded = TRUE };
}

void
pl_map_view_repaint (PlMapView *self)
{
  pl_layer_clear (&self->pieces);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

void
pl_map_view_show (PlMapView *self, PlScenario *scenario, PlTables *tables)
{
  g_autoptr (PlScenario) old = self->scenario;
  g_autoptr (PlTables) old_tables = self->tables;

  self->scenario = g_atomic_rc_box_acquire (scenario);
  self->tables = g_atomic_rc_box_acquire (tables);
  pl_map_view_repaint (self);

  if (old == NULL || tables != old_tables || old->options != scenario->options
      || (old != scenario && !pl_map_equal (&old->map, &scenario->map)))
    pl_layer_clear (&self->sheet);

  if (old == NULL || g_strcmp0 (old->id, scenario->id) != 0 || old->map.width != scenario->map.width
      || old->map.height != scenario->map.height)
    {
      move_to (self, get_fit (self), TRUE);
      self->crosshair = (PlCrosshair){ .at = pl_map_centre (&scenario->map) };
      show_crosshair (self);
    }
}

const PlViewport *
pl_map_view_get_viewport (PlMapView *self)
{
  return &self->viewport;
}

gboolean
pl_map_view_is_fitted (PlMapView *self)
{
  return self->is_fitted;
}

GtkWidget *
pl_map_view_get_surface (PlMapView *self)
{
  return GTK_WIDGET (self->area);
}

void
pl_map_view_add_control (PlMapView *self, GtkWidget *widget)
{
  gtk_box_prepend (self->controls, widget);
}

GtkGestureDrag *
pl_map_view_add_tool (PlMapView *self, GtkWidget *tool)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_NONE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (tool_pressed), NULL);
  gtk_widget_add_controller (self->tool_catcher, drag);

  gtk_widget_set_visible (tool, FALSE);
  gtk_overlay_add_overlay (self->overlay, tool);
  g_signal_connect_object (tool, "notify::visible", G_CALLBACK (tool_toggled), drag, 0);

  return GTK_GESTURE_DRAG (drag);
}

gboolean
pl_map_view_put_tool_down (PlMapView *self)
{
  if (self->tool == NULL)
    return FALSE;

  gtk_widget_set_visible (self->tool, FALSE);

  return TRUE;
}
