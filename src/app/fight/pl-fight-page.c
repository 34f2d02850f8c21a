/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-fight-page.h"

#include "app/fight/pl-assistant.h"
#include "app/fight/pl-battle-canvas.h"
#include "app/fight/pl-computer-bar.h"
#include "app/fight/pl-controls.h"
#include "app/fight/pl-keys.h"
#include "app/fight/pl-log-view.h"
#include "app/fight/pl-marker-placer.h"
#include "app/fight/pl-phase-bar.h"
#include "app/fight/pl-unit-board.h"
#include "app/widgets/pl-sight-tools.h"

#include "app/night/pl-clock-bar.h"
#include "app/night/pl-coach.h"
#include "app/night/pl-curtain-page.h"
#include "app/night/pl-players-screen.h"
#include "app/night/pl-view-bar.h"

struct _PlFightPage
{
  PlPage parent_instance;

  PlPhaseBar *phase_bar;
  PlPanel *board;
  PlPanel *canvas;
  PlPanel *log;
  PlPanel *assistant;
  PlPanel *computer;
  PlPanel *view;
  PlPanel *clock;
  PlPanel *coach;
  PlPanel *curtain;
  GtkWidget *battle;
  GtkOrientable *bars;

  PlFight *fight;
  PlMarkerPlacer *placer;
  PlTimekeeper *timekeeper;
  GtkWindow *screen;            /* weak */
  GtkEventController *keyboard; /* the window's, while the page is shown */
  PlKeys keys;
  int viewer; /* whose hands were last on the map */
};

G_DEFINE_FINAL_TYPE (PlFightPage, pl_fight_page, PL_TYPE_PAGE)

static void
forget_letter (PlFightPage *self)
{
  self->keys.unit = PL_NONE;
  pl_assistant_set_awaits_digit (PL_ASSISTANT (self->assistant), FALSE);
}

static PlMapView *
get_map (PlFightPage *self)
{
  return pl_battle_canvas_get_map (PL_BATTLE_CANVAS (self->canvas));
}

static gboolean
key_pressed (PlFightPage *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const PlQuestion *question = pl_fight_get_scene (self->fight)->question;

  if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return GDK_EVENT_PROPAGATE;

  if (pl_fight_get_scene (self->fight)->incoming != PL_NONE)
    {
      gboolean lifts = (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
                       && !(modifiers & GDK_CONTROL_MASK) && !GTK_IS_BUTTON (focus);

      if (lifts)
        pl_fight_lift_curtain (self->fight);
      return lifts;
    }

  if (keyval == GDK_KEY_Escape && pl_map_view_put_tool_down (get_map (self)))
    return GDK_EVENT_STOP;

  if (!GTK_IS_EDITABLE (focus) && pl_map_view_steer (get_map (self), keyval, modifiers))
    return GDK_EVENT_STOP;
  if (keyval == GDK_KEY_space && pl_battle_canvas_add_waypoint (PL_BATTLE_CANVAS (self->canvas)))
    return GDK_EVENT_STOP;

  if (keyval == GDK_KEY_t && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && question != NULL
      && question->n_options == 0)
    {
      forget_letter (self);
      pl_assistant_start_typing (PL_ASSISTANT (self->assistant));
      return GDK_EVENT_STOP;
    }

  /* A button that was reached with Tab keeps the keys that press it. */
  if (GTK_IS_BUTTON (focus) && (keyval == GDK_KEY_space || keyval == GDK_KEY_Return)
      && !(modifiers & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (GTK_IS_EDITABLE (focus) && keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  if (!GTK_IS_EDITABLE (focus) && !pl_keys_press (&self->keys, self->fight, keyval, modifiers))
    return GDK_EVENT_PROPAGATE;

  pl_assistant_set_awaits_digit (PL_ASSISTANT (self->assistant), self->keys.unit != PL_NONE);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), GTK_WIDGET (self));

  return GDK_EVENT_STOP;
}

static void
control_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int kind;
  int value;

  g_variant_get (parameter, "(ii)", &kind, &value);
  pl_controls_activate (PL_FIGHT_PAGE (widget)->fight, (PlControlKind) kind, value);
}

static void
place_marker_activated (GtkWidget *widget, const char *action, GVariant *name)
{
  pl_marker_placer_start (PL_FIGHT_PAGE (widget)->placer, g_variant_get_string (name, NULL));
}

/* The page takes the focus back after each change, so that Space and Enter reach the battle. It
 * leaves it in a popover, on a stand that was reached with Tab, and between two typed pools. */
static void
keep_focus (PlFightPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *focus =
      gtk_widget_get_mapped (widget) ? gtk_root_get_focus (gtk_widget_get_root (widget)) : widget;

  const PlQuestion *question =
      self->fight != NULL ? pl_fight_get_scene (self->fight)->question : NULL;

  if (focus == widget
      || (GTK_IS_EDITABLE (focus) && question != NULL && question->roll.reading == PL_READING_MATCH)
      || (focus != NULL && gtk_widget_get_mapped (focus)
          && (gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL
              || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->board)))))
    return;

  gtk_root_set_focus (gtk_widget_get_root (widget), widget);
}

/* The view and the clock share a line, until either needs all of one. */
static void
arrange (PlFightPage *self)
{
  const PlFightScene *scene = pl_fight_get_scene (self->fight);
  const PlSitting *sitting = &scene->battle->sitting;

  gtk_widget_set_visible (GTK_WIDGET (self->curtain), scene->incoming != PL_NONE);
  gtk_widget_set_visible (self->battle, scene->incoming == PL_NONE);
  gtk_orientable_set_orientation (self->bars, sitting->has_clock ? GTK_ORIENTATION_VERTICAL
                                                                 : GTK_ORIENTATION_HORIZONTAL);
}

/* The ruler, the crosshair and the zoom would all point at the last player's stands. */
static void
tidy_map (PlFightPage *self)
{
  const PlFightScene *scene = pl_fight_get_scene (self->fight);

  if (scene->viewer == self->viewer)
    return;

  self->viewer = scene->viewer;
  pl_map_view_put_tool_down (get_map (self));
  gtk_widget_activate_action (GTK_WIDGET (get_map (self)), "map.zoom-fit", NULL);
  pl_map_view_place_crosshair (get_map (self),
                               pl_map_centre (&scene->battle->setting.scenario->map));
}

static void
screen_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlFightPage *self = PL_FIGHT_PAGE (widget);

  if (self->screen == NULL)
    g_set_weak_pointer (&self->screen, pl_players_screen_new (pl_page_get_model (PL_PAGE (self)),
                                                              self->timekeeper));

  gtk_window_present (self->screen);
}

static void
show_sight (PlFight *fight, PlSightTools *tools)
{
  const PlFightScene *scene = pl_fight_get_scene (fight);
  int picked = scene->order.n_actors > 0 ? scene->order.actors[0] : PL_NONE;

  pl_sight_tools_show (
      tools, &(PlSightScene){ scene->campaign, scene->view, picked, scene->order.target });
}

static void
pl_fight_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlFightPage *self = PL_FIGHT_PAGE (page);
  PlPanel *const panels[] = { self->board,     self->canvas,   self->log,
                              self->assistant, self->computer, self->view,
                              self->clock,     self->coach,    self->curtain };

  forget_letter (self);

  if (self->fight != NULL)
    {
      pl_fight_refresh (self->fight);
      return;
    }

  self->fight = pl_fight_new (pl_page_get_model (page));
  self->timekeeper = pl_timekeeper_new (pl_page_get_model (page));
  pl_clock_bar_set_timekeeper (PL_CLOCK_BAR (self->clock), self->timekeeper);
  pl_phase_bar_set_fight (self->phase_bar, self->fight);
  for (gsize i = 0; i < G_N_ELEMENTS (panels); i++)
    pl_panel_set_fight (panels[i], self->fight);
  g_signal_connect_object (self->fight, "changed", G_CALLBACK (show_sight),
                           pl_sight_tools_add (get_map (self)), 0);
  self->placer = pl_marker_placer_add (get_map (self), self->fight);
  g_signal_connect_object (self->fight, "changed", G_CALLBACK (arrange), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->fight, "changed", G_CALLBACK (tidy_map), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->fight, "changed", G_CALLBACK (keep_focus), self,
                           G_CONNECT_SWAPPED);
}

/* The keys are taken from the whole window, so that they work wherever the focus has been left. */
static void
pl_fight_page_map (GtkWidget *widget)
{
  PlFightPage *self = PL_FIGHT_PAGE (widget);

  GTK_WIDGET_CLASS (pl_fight_page_parent_class)->map (widget);

  self->keyboard = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keyboard, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->keyboard, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->keyboard);
  pl_fight_refresh (self->fight);
}

static void
pl_fight_page_unmap (GtkWidget *widget)
{
  GtkEventController *keyboard = g_steal_pointer (&PL_FIGHT_PAGE (widget)->keyboard);

  gtk_widget_remove_controller (gtk_event_controller_get_widget (keyboard), keyboard);

  GTK_WIDGET_CLASS (pl_fight_page_parent_class)->unmap (widget);
}

static void
pl_fight_page_finalize (GObject *object)
{
  g_clear_object (&PL_FIGHT_PAGE (object)->fight);
  g_clear_object (&PL_FIGHT_PAGE (object)->timekeeper);
  g_clear_weak_pointer (&PL_FIGHT_PAGE (object)->screen);

  G_OBJECT_CLASS (pl_fight_page_parent_class)->finalize (object);
}

static void
pl_fight_page_class_init (PlFightPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_fight_page_finalize;
  widget_class->map = pl_fight_page_map;
  widget_class->unmap = pl_fight_page_unmap;
  PL_PAGE_CLASS (klass)->refresh = pl_fight_page_refresh;

  g_type_ensure (PL_TYPE_PHASE_BAR);
  g_type_ensure (PL_TYPE_UNIT_BOARD);
  g_type_ensure (PL_TYPE_BATTLE_CANVAS);
  g_type_ensure (PL_TYPE_LOG_VIEW);
  g_type_ensure (PL_TYPE_ASSISTANT);
  g_type_ensure (PL_TYPE_COMPUTER_BAR);
  g_type_ensure (PL_TYPE_VIEW_BAR);
  g_type_ensure (PL_TYPE_CLOCK_BAR);
  g_type_ensure (PL_TYPE_COACH);
  g_type_ensure (PL_TYPE_CURTAIN_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("fight-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, phase_bar);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, board);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, log);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, assistant);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, computer);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, view);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, clock);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, coach);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, curtain);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, battle);
  gtk_widget_class_bind_template_child (widget_class, PlFightPage, bars);
  gtk_widget_class_bind_template_callback (widget_class, forget_letter);
  gtk_widget_class_install_action (widget_class, "fight.screen", NULL, screen_activated);
  gtk_widget_class_install_action (widget_class, "fight.control", "(ii)", control_activated);
  gtk_widget_class_install_action (widget_class, "fight.place-marker", "s", place_marker_activated);
}

static void
pl_fight_page_init (PlFightPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

int
pl_fight_page_get_viewer (PlFightPage *self)
{
  return pl_fight_get_scene (self->fight)->viewer;
}
