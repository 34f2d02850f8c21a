/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-map-editor.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/scenarios/map/pl-hand.h"
#include "app/scenarios/map/pl-pen.h"
#include "app/scenarios/map/pl-placing.h"
#include "app/widgets/pl-map-view.h"
#include "app/widgets/pl-sight-tools.h"
#include "draw/pl-overlay.h"
#include "draw/pl-plan-art.h"

#define DROP_REACH 12

struct _PlMapEditor
{
  PlPlanPane parent_instance;

  PlMapView *map;
  GtkLabel *hint;

  PlSightTools *sight;
  PlHand hand;
  PlPen pen;
  PlTool tool; /* that the pen's points are for */
  gboolean is_double_click;
};

G_DEFINE_FINAL_TYPE (PlMapEditor, pl_map_editor, PL_TYPE_PLAN_PANE)

static gboolean
is_selecting (PlMapEditor *self)
{
  return pl_plan_pane_get_scene (self)->tool.kind == PL_TOOL_SELECT;
}

static void
redraw (PlMapEditor *self)
{
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));
}

static void
paint (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  const PlPlanScene *scene = pl_plan_pane_get_scene (data);

  pl_plan_art_draw (cr, viewport, scene->campaign, scene->deployed, scene->opening);
  pl_overlay_draw_deployment (cr, viewport, scene->campaign, scene->deployed, scene->opening);
}

static void
paint_over (PlMapEditor *self, cairo_t *cr)
{
  pl_hand_paint (&self->hand, cr, is_selecting (self) && !pl_plan_pane_get_scene (self)->is_locked);
  if (!is_selecting (self))
    pl_pen_paint (&self->pen, cr);
}

static PlSpot
get_spot (GtkGestureDrag *drag)
{
  PlSpot start = { 0 };
  PlSpot offset = { 0 };

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  gtk_gesture_drag_get_offset (drag, &offset.x, &offset.y);

  return (PlSpot){ start.x + offset.x, start.y + offset.y };
}

static gboolean
has_shift (gpointer controller)
{
  return (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0;
}

/* The focus moves first, so that a number being typed goes to the old selection. */
static void
drag_began (PlMapEditor *self, double x, double y, GtkGesture *drag)
{
  gboolean is_own = TRUE;

  gtk_widget_grab_focus (pl_map_view_get_surface (self->map));
  if (is_selecting (self))
    is_own = pl_hand_press (&self->hand, (PlSpot){ x, y }, has_shift (drag),
                            !pl_map_view_is_fitted (self->map));
  else
    pl_pen_press (&self->pen, (PlSpot){ x, y });

  if (is_own)
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
dragged (PlMapEditor *self, double dx, double dy, GtkGestureDrag *drag)
{
  self->hand.has_shift = has_shift (drag);
  if (is_selecting (self))
    pl_hand_drag (&self->hand, get_spot (drag));
  else
    pl_pen_drag (&self->pen, get_spot (drag));
  redraw (self);
}

static void
drag_ended (PlMapEditor *self, double dx, double dy, GtkGestureDrag *drag)
{
  dragged (self, dx, dy, drag);

  if (!is_selecting (self))
    {
      pl_pen_release (&self->pen);
    }
  else if (self->is_double_click && !self->hand.has_moved
           && !pl_plan_pane_get_scene (self)->is_locked)
    {
      self->hand.grip = PL_GRIP_NONE;
      pl_hand_double_click (&self->hand, get_spot (drag));
    }
  else
    {
      pl_hand_release (&self->hand);
    }
}

static void
clicked (PlMapEditor *self, int n_presses)
{
  self->is_double_click = n_presses == 2;
}

static void
pointer_moved (PlMapEditor *self, double x, double y)
{
  if (is_selecting (self))
    return;

  pl_pen_hover (&self->pen, (PlSpot){ x, y });
  redraw (self);
}

static void
pointer_left (PlMapEditor *self)
{
  self->pen.is_over_map = FALSE;
  redraw (self);
}

static void
steered (PlMapEditor *self, const PlSteer *steer)
{
  if (steer->tool != NULL)
    return;

  if (!is_selecting (self) && steer->kind == PL_STEER_RELEASE)
    pl_pen_release (&self->pen);
  else if (!is_selecting (self))
    (steer->kind == PL_STEER_HOVER   ? pl_pen_hover
     : steer->kind == PL_STEER_PRESS ? pl_pen_press
                                     : pl_pen_drag) (&self->pen, steer->at);
  else if (steer->kind == PL_STEER_PRESS)
    pl_hand_press (&self->hand, steer->at, FALSE, FALSE);
  else if (steer->kind == PL_STEER_DRAG)
    pl_hand_drag (&self->hand, steer->at);
  else if (steer->kind == PL_STEER_RELEASE)
    pl_hand_release (&self->hand);
}

static gboolean
piece_dropped (PlMapEditor *self, const GValue *value, double x, double y)
{
  const PlPlanScene *scene = pl_plan_pane_get_scene (self);
  const PlViewport *viewport = pl_map_view_get_viewport (self->map);
  guint index = g_value_get_uint (value);

  if (scene->is_locked || index >= scene->box->len)
    return FALSE;

  pl_placing_stamp (
      pl_plan_pane_get_planner (self), (PlTool){ PL_TOOL_PIECE, (int) index },
      pl_map_clamp (&scene->plan->map, pl_viewport_unproject (viewport, (PlSpot){ x, y })),
      pl_viewport_length (viewport, DROP_REACH));
  pl_planner_take_tool (pl_plan_pane_get_planner (self), (PlTool){ PL_TOOL_SELECT });
  gtk_widget_grab_focus (pl_map_view_get_surface (self->map));

  return TRUE;
}

/* One thing at a time: the ruler, a drag, the shape being drawn, the tool, and the selection. */
static void
back_out (PlMapEditor *self)
{
  if (pl_map_view_put_tool_down (self->map) || pl_pen_cancel (&self->pen))
    return;

  if (self->hand.grip != PL_GRIP_NONE)
    self->hand.grip = PL_GRIP_NONE;
  else if (!is_selecting (self))
    pl_planner_take_tool (pl_plan_pane_get_planner (self), (PlTool){ PL_TOOL_SELECT });
  else
    pl_planner_select (pl_plan_pane_get_planner (self), pl_selection_new ());
}

static gboolean
key_pressed (PlMapEditor *self, guint keyval, guint keycode, GdkModifierType state)
{
  int step = (state & GDK_SHIFT_MASK) != 0 ? PL_INCH / 10 : PL_INCH;
  int across = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  redraw (self);
  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    return pl_pen_finish (&self->pen);
  if (keyval == GDK_KEY_z && (state & GDK_CONTROL_MASK) != 0)
    return pl_pen_take_back (&self->pen);
  if (keyval == GDK_KEY_BackSpace)
    return pl_pen_take_back (&self->pen)
           || gtk_widget_activate_action (GTK_WIDGET (self), "edit.delete", NULL);
  if ((across != 0 || down != 0) && pl_plan_pane_get_scene (self)->selection->len > 0)
    return gtk_widget_activate_action (GTK_WIDGET (self), "edit.nudge", "(ii)", across * step,
                                       down * step);

  return GDK_EVENT_PROPAGATE;
}

static gboolean
undo_requested (PlMapEditor *self)
{
  redraw (self);

  return gtk_widget_get_mapped (GTK_WIDGET (self)) && pl_pen_take_back (&self->pen);
}

static void
back_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  back_out (PL_MAP_EDITOR (widget));
  redraw (PL_MAP_EDITOR (widget));
}

static void
show_sight (PlMapEditor *self, const PlPlanScene *scene)
{
  PlSetting setting = pl_campaign_setting (scene->campaign, scene->deployed);
  PlItem first = scene->selection->len > 0 ? pl_selection_item (scene->selection, 0)
                                           : (PlItem){ PL_ITEM_NONE };
  int picked = first.kind == PL_ITEM_STAND ? pl_state_find (scene->opening, first.index) : PL_NONE;

  pl_sight_tools_show (
      self->sight,
      &(PlSightScene){ scene->campaign, { &setting, scene->opening }, picked, PL_NONE });
}

static void
pl_map_editor_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  PlMapEditor *self = PL_MAP_EDITOR (pane);

  if (self->pen.planner == NULL)
    {
      self->hand.planner = self->pen.planner = pl_plan_pane_get_planner (self);
      g_signal_connect_object (pl_page_find_model (GTK_WIDGET (self)), "undo",
                               G_CALLBACK (undo_requested), self, G_CONNECT_SWAPPED);
    }

  if (changes & PL_CHANGE_PLAN)
    pl_map_view_show (self->map, scene->deployed, scene->campaign->tables);

  if (changes & PL_CHANGE_SELECTION)
    {
      self->hand.grip = PL_GRIP_NONE;
      show_sight (self, scene);
    }

  if (self->tool.kind != scene->tool.kind || self->tool.index != scene->tool.index)
    {
      self->tool = scene->tool;
      self->hand.grip = PL_GRIP_NONE;
      pl_pen_cancel (&self->pen);
      pl_map_view_put_tool_down (self->map);
      gtk_widget_set_cursor_from_name (pl_map_view_get_surface (self->map),
                                       is_selecting (self) ? NULL : "crosshair");
    }

  gtk_label_set_text (self->hint, pl_tool_hint (scene->tool, scene->campaign->tables));
  gtk_widget_set_visible (GTK_WIDGET (self->hint), !scene->is_locked);
  redraw (self);
}

static void
pl_map_editor_finalize (GObject *object)
{
  pl_pen_clear (&PL_MAP_EDITOR (object)->pen);

  G_OBJECT_CLASS (pl_map_editor_parent_class)->finalize (object);
}

static void
pl_map_editor_class_init (PlMapEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_map_editor_finalize;
  PL_PLAN_PANE_CLASS (klass)->interests = PL_CHANGE_PLAN | PL_CHANGE_SELECTION | PL_CHANGE_TOOL;
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_map_editor_refresh;

  g_type_ensure (PL_TYPE_MAP_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("map-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlMapEditor, map);
  gtk_widget_class_bind_template_child (widget_class, PlMapEditor, hint);
  gtk_widget_class_bind_template_callback (widget_class, paint_over);
  gtk_widget_class_install_action (widget_class, "editor.back", NULL, back_activated);
}

static void
add_controllers (PlMapEditor *self, GtkWidget *surface)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_UINT, GDK_ACTION_COPY);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (clicked), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (piece_dropped), self);

  gtk_widget_add_controller (surface, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (surface, GTK_EVENT_CONTROLLER (click));
  gtk_gesture_group (click, drag);
  gtk_widget_add_controller (surface, motion);
  gtk_widget_add_controller (surface, keys);
  gtk_widget_add_controller (surface, GTK_EVENT_CONTROLLER (drop));
  gtk_widget_set_focusable (surface, TRUE);
}

/* Whatever has the focus sees these keys first, so typing is never taken for them. */
static void
add_shortcuts (PlMapEditor *self)
{
  static const char *const keys[][3] = {
    { "Escape", "editor.back" },           { "Delete", "edit.delete" },
    { "<Control>d", "edit.duplicate" },    { "<Control>a", "edit.select-all" },
    { "bracketright", "edit.turn", "15" }, { "bracketleft", "edit.turn", "-15" },

  };
  GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][0]),
                                                gtk_named_action_new (keys[i][1]));
      g_autoptr (GVariant) target =
          keys[i][2] != NULL ? g_variant_parse (NULL, keys[i][2], NULL, NULL, NULL) : NULL;

      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (shortcuts, shortcut);
    }

  for (guint key = GDK_KEY_1; key <= GDK_KEY_z; key = key == GDK_KEY_2 ? GDK_KEY_a : key + 1)
    gtk_shortcut_controller_add_shortcut (
        shortcuts,
        gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (key, 0),
                                         gtk_named_action_new ("edit.tool-key"), "u", key));

  gtk_shortcut_controller_set_scope (shortcuts, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (shortcuts));
}

static void
pl_map_editor_init (PlMapEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pl_map_view_set_painter (self->map, paint, self);
  self->sight = pl_sight_tools_add (self->map);
  self->hand.viewport = pl_map_view_get_viewport (self->map);
  pl_pen_init (&self->pen, NULL, self->hand.viewport);

  add_controllers (self, pl_map_view_get_surface (self->map));
  add_shortcuts (self);
  g_signal_connect_swapped (self->map, "steered", G_CALLBACK (steered), self);
}
