/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-battle-canvas.h"

#include <math.h>

#include "app/fight/pl-order-art.h"
#include "app/widgets/pl-map-view.h"
#include "draw/pl-marks.h"
#include "draw/pl-overlay.h"
#include "draw/pl-plan-art.h"
#include "draw/pl-traces.h"
#include "rules/pl-play.h"

#include "draw/pl-last-seen.h"

#define HANDLE_REACH 8
#define INK_PICKED 0xe5a50a

struct _PlBattleCanvas
{
  PlPanel parent_instance;

  PlMapView *map;
  PlShading *reach; /* of the picked stand, or NULL */
  PlState *before;  /* the computer's last order, while that is the last of all; or NULL */
  GArray *targets;  /* the enemies that the picked stands could attack */
  GArray *ready;    /* while nothing is picked, the stands that can still act */

  PlSpot pressed_at;
  int pressed;          /* the stand under the press, or PL_NONE */
  PlAim drag_aim;       /* what dragging from there does */
  gboolean is_dragging; /* whether the pointer has gone far enough for that */
  PlOrder dragged;

  gboolean is_hovered;
  PlSpot pointer;
};

G_DEFINE_FINAL_TYPE (PlBattleCanvas, pl_battle_canvas, PL_TYPE_PANEL)

/* The stand whose turning handle is on show, or PL_NONE. */
static int
get_turnable (PlBattleCanvas *self)
{
  const PlFightScene *scene = pl_panel_get_scene (self);

  int kind = pl_fight_scene_find_kind (scene, PL_AIM_BEARING);

  if (scene->is_past || scene->order.n_actors != 1 || pl_fight_scene_is_proposing (scene)
      || scene->question != NULL || kind == PL_NONE || !pl_fight_scene_picked_can_take (scene, kind)
      || !pl_stand_type_has_facing (
          pl_view_type (&scene->view, pl_view_stand (&scene->view, scene->order.actors[0]))))
    return PL_NONE;

  return scene->order.actors[0];
}

/* The order that the picked stands would take if they were dragged. Out of its phase a move is
 * refused like any other, and so is open to the referee. */
static PlOrder
start_drag_order (const PlFightScene *scene, PlAim aim)
{
  int found = PL_NONE;

  for (int kind = PL_N_COMMON_ORDERS; kind < scene->rules->topics[PL_TOPIC_ORDER].n_terms; kind++)
    if (scene->rules->orders[kind].aim == aim
        && (found == PL_NONE || pl_fight_scene_picked_can_take (scene, kind)))
      found = kind;

  return pl_fight_scene_start_order (scene, found);
}

static void
paint_underlay (PlBattleCanvas *self,
                cairo_t *cr,
                const PlViewport *viewport,
                const PlFightScene *scene)
{
  for (guint i = 0; i < self->ready->len; i++)
    pl_overlay_draw_ring (cr, viewport,
                          pl_view_stand (&scene->view, g_array_index (self->ready, int, i))->at,
                          PL_INK_GREEN);

  for (int i = 0; i < scene->order.n_actors; i++)
    if (pl_stand_is_present (pl_view_stand (&scene->view, scene->order.actors[i])))
      pl_overlay_draw_halo (cr, viewport, pl_view_stand (&scene->view, scene->order.actors[i])->at,
                            INK_PICKED);

  for (guint i = 0; !self->is_dragging && i < self->targets->len; i++)
    pl_overlay_draw_halo (cr, viewport,
                          pl_view_stand (&scene->view, g_array_index (self->targets, int, i))->at,
                          PL_INK_RED);

  if (self->before != NULL)
    pl_traces_draw (cr, viewport, pl_battle_record (scene->battle, scene->battle->records->len - 1),
                    self->before, scene->view.state);
  if (scene->question != NULL)
    pl_order_art_draw_waiting (cr, viewport, scene);
}

/* Until it has a place, the proposed order follows the pointer. */
static void
paint_proposal (PlBattleCanvas *self,
                cairo_t *cr,
                const PlViewport *viewport,
                const PlFightScene *scene)
{
  PlOrder order = scene->order;

  if (scene->needs_point)
    order.to = pl_viewport_unproject (viewport, self->pointer);
  if (!scene->needs_point || self->is_hovered)
    pl_order_art_draw (cr, viewport, scene, &order);
}

static void
paint (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  PlBattleCanvas *self = data;
  const PlFightScene *scene = pl_panel_get_scene (self);
  const PlScenario *scenario = scene->battle->setting.scenario;
  const PlMoment *now = &scene->view.state->now;

  if (self->reach != NULL)
    pl_marks_draw_reach (cr, viewport, self->reach);
  for (int side = 0; side < PL_N_SIDES; side++)
    if (!scene->is_past && pl_fight_scene_commands (scene, side)
        && pl_force_sets_up_freely (&scenario->forces[side]) && now->turn == 1 && now->phase == 0
        && now->side == scenario->attacker)
      pl_plan_art_draw_zone (cr, viewport, scene->campaign, scenario, side);
  pl_overlay_draw_objectives (cr, viewport, scene->campaign, scenario, scene->view.state);
  pl_marks_draw_tokens (cr, viewport, scene->campaign, scenario, scene->view.state);

  /* A frame can come between a change and its signal, with the last battle's stands still listed.
   */
  if (!scene->is_past && !pl_fight_is_changing (pl_panel_get_fight (self)))
    paint_underlay (self, cr, viewport, scene);
  if (scene->intelligence != NULL)
    pl_last_seen_draw (cr, viewport, scene->campaign, scene->intelligence);
  pl_overlay_draw_stands (cr, viewport, scene->campaign, scenario, scene->view.state);
}

static void
paint_over (PlBattleCanvas *self, cairo_t *cr)
{
  const PlFightScene *scene = pl_panel_get_scene (self);
  const PlViewport *viewport = pl_map_view_get_viewport (self->map);

  pl_marks_draw_wind (cr, viewport, scene->campaign, scene->view.state);

  if (self->is_dragging)
    pl_order_art_draw (cr, viewport, scene, &self->dragged);
  else if (!scene->is_past && pl_fight_scene_is_proposing (scene))
    paint_proposal (self, cr, viewport, scene);
  else if (get_turnable (self) != PL_NONE)
    pl_overlay_draw_handle (cr, viewport, pl_view_stand (&scene->view, get_turnable (self)));
}

static gboolean
is_on_handle (PlBattleCanvas *self, PlSpot spot)
{
  PlSpot handle;

  if (get_turnable (self) == PL_NONE)
    return FALSE;

  handle =
      pl_overlay_handle (pl_map_view_get_viewport (self->map),
                         pl_view_stand (&pl_panel_get_scene (self)->view, get_turnable (self)));

  return hypot (handle.x - spot.x, handle.y - spot.y) <= HANDLE_REACH;
}

/* A press on a stand is claimed, so that the map does not pan under it. */
static void
drag_began (PlBattleCanvas *self, double x, double y, GtkGesture *gesture)
{
  const PlFightScene *scene = pl_panel_get_scene (self);

  self->pressed_at = (PlSpot){ x, y };
  self->drag_aim = is_on_handle (self, self->pressed_at) ? PL_AIM_BEARING : PL_AIM_PLACE;
  self->pressed = self->drag_aim == PL_AIM_BEARING
                      ? get_turnable (self)
                      : pl_overlay_stand_at (pl_map_view_get_viewport (self->map),
                                             scene->view.state, self->pressed_at);

  if (self->pressed != PL_NONE && gesture != NULL)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean
is_click (PlBattleCanvas *self, double dx, double dy)
{
  return !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) (2 * dx), (int) (2 * dy));
}

/* In a crowd the nearest counter is easily a neighbour of the one that was picked to be dragged. */
static int
find_dragged (PlBattleCanvas *self, const PlFightScene *scene)
{
  const PlViewport *viewport = pl_map_view_get_viewport (self->map);

  for (int i = 0; !pl_order_has_actor (&scene->order, self->pressed) && i < scene->order.n_actors;
       i++)
    {
      const PlStandState *stand = pl_view_stand (&scene->view, scene->order.actors[i]);
      PlSpot centre = pl_viewport_project (viewport, stand->at);

      if (pl_stand_is_on_table (stand)
          && hypot (centre.x - self->pressed_at.x, centre.y - self->pressed_at.y)
                 <= pl_overlay_counter_size (viewport) / 2)
        return scene->order.actors[i];
    }

  return self->pressed;
}

/* Dragging one of several picked stands takes the rest along, in formation on it. */
static void
start_dragging (PlBattleCanvas *self)
{
  const PlFightScene *scene = pl_panel_get_scene (self);

  self->pressed = find_dragged (self, scene);
  if (!pl_order_has_actor (&scene->order, self->pressed))
    pl_fight_select (pl_panel_get_fight (self), self->pressed);

  self->is_dragging = TRUE;
  pl_map_view_repaint (self->map);
  self->dragged = start_drag_order (scene, self->drag_aim);
  if (self->dragged.kind == scene->order.kind)
    memcpy (self->dragged.facts, scene->order.facts, sizeof self->dragged.facts);

  for (int i = 1; i < self->dragged.n_actors; i++)
    if (self->dragged.actors[i] == self->pressed)
      {
        self->dragged.actors[i] = self->dragged.actors[0];
        self->dragged.actors[0] = self->pressed;
      }
}

static PlPoint
point_at (PlBattleCanvas *self, double dx, double dy)
{
  return pl_viewport_unproject (pl_map_view_get_viewport (self->map),
                                (PlSpot){ self->pressed_at.x + dx, self->pressed_at.y + dy });
}

static void
drag_updated (PlBattleCanvas *self, double dx, double dy)
{
  const PlFightScene *scene = pl_panel_get_scene (self);

  if (self->pressed == PL_NONE || scene->is_past
      || !pl_fight_scene_commands (scene, pl_view_stand (&scene->view, self->pressed)->side)
      || pl_battle_question (scene->battle) != NULL
      || (!self->is_dragging && is_click (self, dx, dy)))
    return;

  if (!self->is_dragging)
    start_dragging (self);

  self->dragged.to = point_at (self, dx, dy);
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));
}

static void
click (PlBattleCanvas *self, gboolean extends)
{
  PlFight *fight = pl_panel_get_fight (self);
  const PlFightScene *scene = pl_panel_get_scene (self);

  if (pl_fight_scene_is_pointing (scene) && !scene->is_past)
    pl_fight_point (fight, point_at (self, 0, 0));
  else if (self->pressed == PL_NONE)
    pl_fight_cancel (fight);
  else if (extends)
    pl_fight_toggle (fight, self->pressed);
  else
    pl_fight_pick (fight, self->pressed);
}

/* A drag that comes back to where it began is called off. */
static void
drag_ended (PlBattleCanvas *self, double dx, double dy, GtkEventController *gesture)
{
  gboolean was_dragging = self->is_dragging;

  self->is_dragging = FALSE;
  if (was_dragging)
    pl_map_view_repaint (self->map);

  if (was_dragging && !is_click (self, dx, dy))
    pl_fight_command (pl_panel_get_fight (self), &self->dragged);
  else if (!was_dragging && is_click (self, dx, dy))
    click (self, gesture != NULL
                     && (gtk_event_controller_get_current_event_state (gesture)
                         & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
                            != 0);
}

gboolean
pl_battle_canvas_add_waypoint (PlBattleCanvas *self)
{
  PlOrder *order = &self->dragged;

  if (!self->is_dragging || !pl_panel_get_scene (self)->rules->orders[order->kind].has_waypoints)
    return FALSE;

  /* A key that is held down repeats. */
  if (order->n_waypoints == 0
      || !pl_point_equal (order->waypoints[order->n_waypoints - 1], order->to))
    pl_order_add_waypoint (order);
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));

  return TRUE;
}

static void
pointer_moved (PlBattleCanvas *self, double x, double y)
{
  self->is_hovered = TRUE;
  self->pointer = (PlSpot){ x, y };
  if (pl_panel_get_scene (self)->needs_point)
    gtk_widget_queue_draw (pl_map_view_get_surface (self->map));
}

static void
pointer_left (PlBattleCanvas *self)
{
  self->is_hovered = FALSE;
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));
}

static void
steered (PlBattleCanvas *self, const PlSteer *steer)
{
  PlSpot offset = { steer->at.x - steer->start.x, steer->at.y - steer->start.y };

  if (steer->tool != NULL)
    return;

  pointer_moved (self, steer->at.x, steer->at.y);

  if (steer->kind == PL_STEER_PRESS)
    drag_began (self, steer->at.x, steer->at.y, NULL);
  else if (steer->kind == PL_STEER_DRAG)
    drag_updated (self, offset.x, offset.y);
  else if (steer->kind == PL_STEER_RELEASE)
    drag_ended (self, offset.x, offset.y, NULL);
}

static void
find_targets (PlBattleCanvas *self, const PlFightScene *scene)
{
  PlOrder order =
      pl_fight_scene_start_order (scene, pl_fight_scene_find_kind (scene, PL_AIM_STAND));

  for (order.target = 0; order.kind != PL_NONE && order.target < scene->view.state->n_stands;
       order.target++)
    if (pl_view_stand (&scene->view, order.target)->side != order.side
        && pl_fight_scene_shows (scene, order.target)
        && pl_play_check (scene->rules, scene->battle, &order).reason == PL_REFUSAL_NONE)
      g_array_append_val (self->targets, order.target);
}

static void
find_ready (PlBattleCanvas *self, const PlFightScene *scene)
{
  for (int i = 0; i < scene->view.state->n_stands; i++)
    if (pl_stand_is_on_table (pl_view_stand (&scene->view, i))
        && pl_fight_scene_is_ready (scene, i))
      g_array_append_val (self->ready, i);
}

static void
survey_picked (PlBattleCanvas *self, const PlFightScene *scene)
{
  g_auto (PlView) known =
      pl_view_make (&scene->battle->setting, scene->battle->state, scene->order.side);
  PlOrder move =
      pl_fight_scene_is_proposing (scene) ? scene->order : start_drag_order (scene, PL_AIM_PLACE);

  if (move.kind != PL_NONE)
    self->reach = scene->rules->reach (&known, &move);
  if (!pl_fight_scene_is_proposing (scene))
    find_targets (self, scene);
}

static void
pl_battle_canvas_begin (PlPanel *panel, const PlFightScene *scene)
{
  PL_BATTLE_CANVAS (panel)->is_dragging = FALSE;
  PL_BATTLE_CANVAS (panel)->pressed = PL_NONE;
  gtk_widget_set_visible (GTK_WIDGET (panel), pl_view_is_on_map (&scene->view));
}

static void
pl_battle_canvas_update (PlPanel *panel, const PlFightScene *scene)
{
  PlBattleCanvas *self = PL_BATTLE_CANVAS (panel);

  guint last = scene->battle->records->len - 1;

  g_clear_pointer (&self->reach, g_free);
  g_array_set_size (self->targets, 0);
  g_array_set_size (self->ready, 0);
  g_clear_pointer (&self->before, pl_state_unref);
  if (scene->battle->by_computer[pl_battle_record (scene->battle, last)->order.side] && last > 0)
    {
      g_autoptr (PlState) truth = pl_battle_replay (scene->battle, last, 0);

      self->before = pl_view_make (&scene->battle->setting, truth, scene->viewer).state;
    }

  if (pl_view_is_on_map (&scene->view) && !scene->is_past && !scene->is_computers
      && scene->question == NULL)
    {
      if (scene->order.n_actors > 0 && pl_fight_scene_commands (scene, scene->order.side))
        survey_picked (self, scene);
      else if (!pl_fight_scene_is_proposing (scene))
        find_ready (self, scene);
    }

  pl_map_view_show (self->map, scene->battle->setting.scenario, scene->battle->setting.tables);

  if (scene->order.n_actors > 0 && !pl_fight_scene_is_proposing (scene)
      && pl_stand_is_present (pl_view_stand (&scene->view, scene->order.actors[0])))
    pl_map_view_place_crosshair (self->map,
                                 pl_view_stand (&scene->view, scene->order.actors[0])->at);
}

static void
pl_battle_canvas_finalize (GObject *object)
{
  g_clear_pointer (&PL_BATTLE_CANVAS (object)->reach, g_free);
  g_clear_pointer (&PL_BATTLE_CANVAS (object)->before, pl_state_unref);
  g_array_unref (PL_BATTLE_CANVAS (object)->targets);
  g_array_unref (PL_BATTLE_CANVAS (object)->ready);

  G_OBJECT_CLASS (pl_battle_canvas_parent_class)->finalize (object);
}

static void
pl_battle_canvas_class_init (PlBattleCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_battle_canvas_finalize;
  PL_PANEL_CLASS (klass)->begin = pl_battle_canvas_begin;
  PL_PANEL_CLASS (klass)->update = pl_battle_canvas_update;
}

static void
pl_battle_canvas_init (PlBattleCanvas *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->targets = g_array_new (FALSE, FALSE, sizeof (int));
  self->ready = g_array_new (FALSE, FALSE, sizeof (int));
  self->map = g_object_new (PL_TYPE_MAP_VIEW, NULL);
  pl_map_view_set_painter (self->map, paint, self);
  g_signal_connect_swapped (self->map, "paint-over", G_CALLBACK (paint_over), self);
  g_signal_connect_swapped (self->map, "steered", G_CALLBACK (steered), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->map));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_updated), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (pl_map_view_get_surface (self->map), drag);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
  gtk_widget_add_controller (pl_map_view_get_surface (self->map), motion);
}

PlMapView *
pl_battle_canvas_get_map (PlBattleCanvas *self)
{
  return self->map;
}
