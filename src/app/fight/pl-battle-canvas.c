/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-battle-canvas.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/pl-map-view.h"
#include "draw/pl-marks.h"
#include "draw/pl-overlay.h"
#include "narrate/pl-words.h"
#include "rules/pl-play.h"

#define HANDLE_REACH 8
#define INK_PICKED 0xe5a50a

struct _PlBattleCanvas
{
  PlPanel parent_instance;

  PlMapView *map;

  PlSpot pressed_at;
  int pressed;          /* the stand under the press, or PL_NONE */
  PlAim drag_aim;       /* what dragging from there does */
  gboolean is_dragging; /* whether the pointer has gone far enough for that */
  PlPoint drag_to;
};

G_DEFINE_FINAL_TYPE (PlBattleCanvas, pl_battle_canvas, PL_TYPE_PANEL)

static const PlLettering tag_lettering = { "Sans Bold", 12, PL_INK_WHITE };

/* The stand whose turning handle is on show, or PL_NONE. */
static int
get_turnable (PlBattleCanvas *self)
{
  const PlFightScene *scene = pl_panel_get_scene (self);

  if (scene->is_past || scene->order.n_actors != 1 || pl_fight_scene_is_proposing (scene)
      || scene->question != NULL
      || !pl_stand_is_in_play (pl_view_stand (&scene->view, scene->order.actors[0])))
    return PL_NONE;

  return scene->order.actors[0];
}

/* Out of its phase a move is refused like any other, and so is open to the referee. */
static int
find_kind (const PlRuleSet *rules, PlAim aim)
{
  for (int kind = PL_N_COMMON_ORDERS; kind < rules->topics[PL_TOPIC_ORDER].n_terms; kind++)
    if (rules->orders[kind].aim == aim)
      return kind;

  return PL_NONE;
}

static void
paint_move (cairo_t *cr,
            const PlViewport *viewport,
            const PlFightScene *scene,
            const PlOrder *order)
{
  PlRefusal refusal = pl_play_check (scene->rules, scene->battle, order);
  PlPoint from = pl_view_stand (&scene->view, order->actors[0])->at;
  PlSpot tip = pl_viewport_project (viewport, order->to);
  g_autofree char *cost = NULL;
  g_autofree char *allowance = NULL;
  g_autofree char *tag = NULL;
  PlForecast forecast;

  if (refusal.firm)
    {
      pl_overlay_draw_arrow (cr, viewport, from, order->to,
                             refusal.reason == PL_REFUSAL_WAITING ? PL_INK_GREEN : PL_INK_RED,
                             refusal.reason == PL_REFUSAL_WAITING);
      return;
    }

  pl_play_forecast (scene->rules, scene->battle, order, &forecast);
  cost = pl_words_length (forecast.cost);
  allowance = pl_words_length (forecast.allowance);
  /* Translators: what a move costs, and the allowance that is left for it. */
  tag = g_strdup_printf (_ ("%s of %s"), cost, allowance);

  pl_overlay_draw_arrow (cr, viewport, from, forecast.reach, PL_INK_GREEN, TRUE);
  if (refusal.reason != PL_REFUSAL_NONE)
    pl_overlay_draw_arrow (cr, viewport, forecast.reach, order->to, PL_INK_RED, FALSE);
  pl_lettering_draw_tag (&tag_lettering, cr, tag, (PlSpot){ tip.x, tip.y - 20 },
                         refusal.reason == PL_REFUSAL_NONE ? PL_INK_GREEN : PL_INK_RED);
}

static void
paint_order (cairo_t *cr,
             const PlViewport *viewport,
             const PlFightScene *scene,
             const PlOrder *order,
             gboolean allowed)
{
  PlAim aim = scene->rules->orders[order->kind].aim;

  if (aim == PL_AIM_PLACE)
    {
      paint_move (cr, viewport, scene, order);
      return;
    }

  for (int i = 0; aim != PL_AIM_NONE && i < order->n_actors; i++)
    pl_overlay_draw_arrow (cr, viewport, pl_view_stand (&scene->view, order->actors[i])->at,
                           aim == PL_AIM_STAND ? pl_view_stand (&scene->view, order->target)->at
                                               : order->to,
                           aim == PL_AIM_STAND ? PL_INK_RED : PL_INK_BLACK, allowed);
}

/* Rings the enemies that the picked stands could attack. */
static void
paint_targets (PlBattleCanvas *self,
               cairo_t *cr,
               const PlViewport *viewport,
               const PlFightScene *scene)
{
  PlOrder order = pl_order_make (pl_fight_find_kind (pl_panel_get_fight (self), PL_AIM_STAND),
                                 scene->order.side);

  for (int i = 0; i < scene->order.n_actors; i++)
    pl_order_add_actor (&order, scene->order.actors[i]);

  for (order.target = 0; order.kind != PL_NONE && order.target < scene->view.state->n_stands;
       order.target++)
    if (pl_play_check (scene->rules, scene->battle, &order).reason == PL_REFUSAL_NONE)
      pl_overlay_draw_halo (cr, viewport, pl_view_stand (&scene->view, order.target)->at,
                            PL_INK_RED);
}

static void
paint_underlay (PlBattleCanvas *self,
                cairo_t *cr,
                const PlViewport *viewport,
                const PlFightScene *scene)
{
  const PlRecord *unfinished = pl_battle_unfinished (scene->battle);

  for (int i = 0; i < scene->order.n_actors; i++)
    if (pl_stand_is_in_play (pl_view_stand (&scene->view, scene->order.actors[i])))
      pl_overlay_draw_halo (cr, viewport, pl_view_stand (&scene->view, scene->order.actors[i])->at,
                            INK_PICKED);

  if (scene->question != NULL)
    {
      PlPoint subject = pl_view_stand (&scene->view, scene->question->roll.stand)->at;

      pl_overlay_draw_halo (cr, viewport, subject, PL_INK_RED);
      for (int i = 0; i < scene->question->n_options; i++)
        if (scene->question->options[i].stand != PL_NONE)
          pl_overlay_draw_arrow (
              cr, viewport, pl_view_stand (&scene->view, scene->question->options[i].stand)->at,
              subject, PL_INK_RED, FALSE);
    }
  else if (!self->is_dragging && !pl_fight_scene_is_proposing (scene))
    {
      paint_targets (self, cr, viewport, scene);
    }

  if (unfinished != NULL)
    paint_order (cr, viewport, scene, &unfinished->order, TRUE);
}

static void
paint (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  PlBattleCanvas *self = data;
  const PlFightScene *scene = pl_panel_get_scene (self);

  pl_overlay_draw_objectives (cr, viewport, scene->campaign, scene->battle->setting.scenario,
                              scene->view.state);
  pl_marks_draw_tokens (cr, viewport, scene->campaign, scene->battle->setting.scenario,
                        scene->view.state);
  if (!scene->is_past)
    paint_underlay (self, cr, viewport, scene);
  pl_overlay_draw_stands (cr, viewport, scene->campaign, scene->view.state);

  if (self->is_dragging)
    {
      PlOrder order = pl_order_make (find_kind (scene->rules, self->drag_aim),
                                     pl_view_stand (&scene->view, self->pressed)->side);

      pl_order_add_actor (&order, self->pressed);
      order.to = self->drag_to;
      paint_order (cr, viewport, scene, &order, TRUE);
    }
  else if (!scene->is_past && pl_fight_scene_is_proposing (scene))
    {
      paint_order (cr, viewport, scene, &scene->order, scene->refusal.reason == PL_REFUSAL_NONE);
    }
  else if (get_turnable (self) != PL_NONE
           && pl_fight_find_kind (pl_panel_get_fight (self), PL_AIM_BEARING) != PL_NONE)
    {
      pl_overlay_draw_handle (cr, viewport, pl_view_stand (&scene->view, get_turnable (self)));
    }
}

static gboolean
is_on_handle (PlBattleCanvas *self, PlSpot spot)
{
  PlSpot handle;

  if (get_turnable (self) == PL_NONE
      || pl_fight_find_kind (pl_panel_get_fight (self), PL_AIM_BEARING) == PL_NONE)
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

  if (self->pressed != PL_NONE)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean
is_click (PlBattleCanvas *self, double dx, double dy)
{
  return !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) (2 * dx), (int) (2 * dy));
}

static void
drag_updated (PlBattleCanvas *self, double dx, double dy)
{
  const PlFightScene *scene = pl_panel_get_scene (self);

  if (self->pressed == PL_NONE || scene->is_past || pl_battle_question (scene->battle) != NULL
      || (!self->is_dragging && is_click (self, dx, dy)))
    return;

  if (!self->is_dragging)
    pl_fight_select (pl_panel_get_fight (self), self->pressed);

  self->is_dragging = TRUE;
  self->drag_to =
      pl_viewport_unproject (pl_map_view_get_viewport (self->map),
                             (PlSpot){ self->pressed_at.x + dx, self->pressed_at.y + dy });
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));
}

/* A drag that comes back to where it began is called off. */
static void
drag_ended (PlBattleCanvas *self, double dx, double dy, GtkEventController *gesture)
{
  PlFight *fight = pl_panel_get_fight (self);
  gboolean was_dragging = self->is_dragging;

  self->is_dragging = FALSE;
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));

  if (was_dragging && !is_click (self, dx, dy))
    pl_fight_command (fight, find_kind (pl_panel_get_scene (self)->rules, self->drag_aim),
                      self->drag_to);
  else if (was_dragging || !is_click (self, dx, dy))
    return;
  else if (self->pressed == PL_NONE)
    pl_fight_cancel (fight);
  else if (gtk_event_controller_get_current_event_state (gesture)
           & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
    pl_fight_toggle (fight, self->pressed);
  else
    pl_fight_pick (fight, self->pressed);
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
  pl_map_view_show (PL_BATTLE_CANVAS (panel)->map, scene->battle->setting.scenario,
                    scene->battle->setting.tables);
}

static void
pl_battle_canvas_class_init (PlBattleCanvasClass *klass)
{
  PL_PANEL_CLASS (klass)->begin = pl_battle_canvas_begin;
  PL_PANEL_CLASS (klass)->update = pl_battle_canvas_update;
}

static void
pl_battle_canvas_init (PlBattleCanvas *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  self->map = g_object_new (PL_TYPE_MAP_VIEW, NULL);
  pl_map_view_set_painter (self->map, paint, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->map));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_updated), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (pl_map_view_get_surface (self->map), drag);
}

PlMapView *
pl_battle_canvas_get_map (PlBattleCanvas *self)
{
  return self->map;
}
