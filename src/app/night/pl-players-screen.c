/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/night/pl-players-screen.h"

#include "app/pl-page.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-last-seen.h"
#include "draw/pl-map-sheet.h"
#include "draw/pl-muster-board.h"
#include "draw/pl-overlay.h"
#include "narrate/pl-log.h"
#include "narrate/pl-words.h"
#include "rules/pl-score.h"
#include <glib/gi18n.h>

struct _PlPlayersScreen
{
  AdwWindow parent_instance;

  GtkWidget *header;
  GtkDropDown *viewers;
  GtkMenuButton *monitors;
  GtkWidget *stage;
  GtkWidget *banner;
  GtkLabel *mover;
  GtkLabel *moment;
  GtkLabel *note;
  GtkLabel *time;
  GtkLabel *first_score;
  GtkLabel *second_score;
  GtkDrawingArea *picture;
  GtkLabel *roll;
  GtkLabel *working;

  PlCampaignModel *model;
  PlTimekeeper *timekeeper;
  GtkCssProvider *sizes;
  int height;           /* that they are for */
  PlCampaign *campaign; /* on show */
  PlIntelligence *intelligence;
};

G_DEFINE_FINAL_TYPE (PlPlayersScreen, pl_players_screen, ADW_TYPE_WINDOW)

/* The text is sized so that this many of its ordinary lines would fill the screen. */
#define LINES_HIGH 27

/* The map is drawn as for a window this high, and then enlarged. */
#define MAP_HEIGHT 400.0

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlPlayersScreen *self = data;
  const PlView *view = &self->intelligence->view;
  const PlScenario *scenario = view->setting->scenario;
  double zoom = MAX (height / MAP_HEIGHT, 1);
  PlViewport viewport = pl_map_sheet_fit (&scenario->map, width / zoom, height / zoom);

  if (!pl_view_is_on_map (view))
    {
      pl_muster_board_draw (cr, self->campaign, view, (PlSpot){ width, height });
      return;
    }

  cairo_scale (cr, zoom, zoom);
  pl_map_sheet_draw (cr, &viewport, scenario, view->setting->tables);
  pl_last_seen_draw (cr, &viewport, self->campaign, self->intelligence);
  pl_overlay_draw_battle (cr, &viewport, self->campaign, scenario, view->state);
}

/* The last roll is among the last few orders, or else is old news. */
static void
show_roll (PlPlayersScreen *self, const PlNarrator *narrator, int viewer)
{
  const PlBattle *battle = narrator->battle;
  g_autoptr (GArray) lines = pl_log_list (narrator, viewer, MAX (battle->records->len, 12) - 12);
  g_autofree char *working = NULL;
  const char *roll = "";

  for (guint i = lines->len; i-- > 0 && working == NULL;)
    {
      const PlLogLine *line = &g_array_index (lines, PlLogLine, i);
      const PlEvent *event = pl_log_line_event (line, battle);

      if (event->kind == PL_EVENT_ROLLED)
        {
          roll = line->text;
          working = pl_narrator_working (narrator, &event->rolled.roll);
        }
    }

  gtk_label_set_text (self->roll, roll);
  gtk_label_set_text (self->working, working != NULL ? working : "");
}

static void
show_scores (PlPlayersScreen *self, const PlNarrator *narrator)
{
  const PlBattle *battle = narrator->battle;
  PlOutcome outcome =
      pl_score_outcome (narrator->rules, &(PlView){ &battle->setting, battle->state });

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      gboolean is_red =
          pl_campaign_colour (self->campaign, battle->setting.scenario, side) == PL_COLOUR_RED;
      g_autofree char *points = pl_words_half_points (outcome.half_points[side]);
      g_autofree char *text = g_strdup_printf ("%s %s: %s", is_red ? "◆" : "■",
                                               pl_narrator_side (narrator, side), points);

      gtk_label_set_text (side == 0 ? self->first_score : self->second_score, text);
    }
}

static void
show_time (PlPlayersScreen *self)
{
  pl_timekeeper_show (self->timekeeper, self->time, self->note);
  gtk_widget_set_visible (GTK_WIDGET (self->time),
                          pl_timekeeper_get_clock (self->timekeeper)->allowed > 0);
}

static void
show_moment (PlPlayersScreen *self, const PlNarrator *narrator)
{
  const PlBattle *battle = narrator->battle;
  PlMoment now = battle->state->now;
  gboolean is_over = pl_state_is_over (battle->state);
  int side = is_over ? MAX (pl_battle_outcome (battle).winner, 0)
             : narrator->rules->replying_phases >> now.phase & 1 ? pl_enemy_of (now.side)
                                                                 : now.side;
  g_autofree char *moment =
      is_over
          ? pl_narrator_result (narrator)
          : g_strdup_printf (_ ("Turn %d of %d · %s"), now.turn, battle->setting.scenario->turns,
                             pl_phrase_label (narrator->rules, PL_TOPIC_PHASE, now.phase));

  gtk_label_set_text (self->mover, is_over ? battle->setting.scenario->title
                                           : pl_narrator_side (narrator, side));
  gtk_label_set_text (self->moment, moment);
  pl_widget_set_style (self->banner, "red-side",
                       pl_campaign_colour (self->campaign, battle->setting.scenario, side)
                           == PL_COLOUR_RED);
}

/* It keeps to one battle, and goes when that does. */
static void
update (PlPlayersScreen *self)
{
  const PlBattle *battle = self->model != NULL ? pl_campaign_model_get_battle (self->model) : NULL;
  guint chosen = gtk_drop_down_get_selected (self->viewers);
  int viewer = chosen == 1 || chosen == 2 ? (int) chosen - 1 : PL_PUBLIC;
  PlNarrator narrator;

  if (self->model == NULL)
    return;

  if (battle == NULL
      || (self->campaign != NULL
          && pl_campaign_open_battle (self->campaign)->opening != battle->opening))
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  g_clear_pointer (&self->intelligence, pl_intelligence_free);
  g_clear_pointer (&self->campaign, pl_campaign_unref);
  self->campaign =
      g_atomic_rc_box_acquire ((PlCampaign *) pl_campaign_model_get_campaign (self->model));
  self->intelligence = pl_intelligence_gather (battle, viewer, battle->records->len, 0);

  for (int i = 0; i < battle->state->n_stands; i++)
    self->intelligence->view.state->stands[i].spotted = TRUE;

  narrator = pl_narrator_make (self->campaign, battle);
  show_moment (self, &narrator);
  show_scores (self, &narrator);
  show_roll (self, &narrator, viewer);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static gboolean
fit_text (gpointer data)
{
  PlPlayersScreen *self = data;
  int height = MIN (gtk_widget_get_height (GTK_WIDGET (self)),
                    gtk_widget_get_width (GTK_WIDGET (self)) * 5 / 8);
  g_autofree char *css =
      g_strdup_printf (".players-screen { font-size: %dpx; }", MAX (height / LINES_HIGH, 12));

  if (height != self->height)
    gtk_css_provider_load_from_data (self->sizes, css, -1);

  self->height = height;
  return G_SOURCE_REMOVE;
}

/* Styles cannot change while the window is being laid out. */
static void
resized (PlPlayersScreen *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, fit_text, g_object_ref (self), g_object_unref);
}

static void
list_monitors (GtkMenuButton *button, gpointer data)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (data));
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      g_autofree char *action = g_strdup_printf ("screen.fill(%u)", i);
      g_autofree char *label = NULL;
      GdkRectangle area;

      gdk_monitor_get_geometry (monitor, &area);
      label = g_strdup_printf (_ ("On Display %u (%d × %d)"), i + 1, area.width, area.height);
      g_menu_append (menu, label, action);
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
fill_activated (GtkWidget *widget, const char *action, GVariant *index)
{
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gtk_widget_get_display (widget)),
                             (guint) g_variant_get_int32 (index));

  if (monitor != NULL)
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (widget), monitor);
}

static void
toggle_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_object_set (widget, "fullscreened",
                g_str_equal (action, "screen.toggle")
                    && !gtk_window_is_fullscreen (GTK_WINDOW (widget)),
                NULL);
}

static void
pressed (GtkWidget *self, int n_presses)
{
  if (n_presses == 2)
    gtk_widget_activate_action (self, "screen.toggle", NULL);
}

static void
pl_players_screen_dispose (GObject *object)
{
  PlPlayersScreen *self = PL_PLAYERS_SCREEN (object);

  g_clear_object (&self->model);
  g_clear_object (&self->timekeeper);

  G_OBJECT_CLASS (pl_players_screen_parent_class)->dispose (object);
}

static void
pl_players_screen_finalize (GObject *object)
{
  PlPlayersScreen *self = PL_PLAYERS_SCREEN (object);

  g_clear_pointer (&self->intelligence, pl_intelligence_free);
  g_clear_pointer (&self->campaign, pl_campaign_unref);
  g_object_unref (self->sizes);

  G_OBJECT_CLASS (pl_players_screen_parent_class)->finalize (object);
}

static void
pl_players_screen_class_init (PlPlayersScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pl_players_screen_dispose;
  G_OBJECT_CLASS (klass)->finalize = pl_players_screen_finalize;
  gtk_widget_class_install_action (widget_class, "screen.fill", "i", fill_activated);
  gtk_widget_class_install_action (widget_class, "screen.toggle", NULL, toggle_activated);
  gtk_widget_class_install_action (widget_class, "screen.leave", NULL, toggle_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "screen.toggle", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "screen.leave", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("players-screen.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, header);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, viewers);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, monitors);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, stage);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, banner);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, mover);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, moment);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, note);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, time);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, first_score);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, second_score);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, picture);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, roll);
  gtk_widget_class_bind_template_child (widget_class, PlPlayersScreen, working);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, resized);
}

static void
pl_players_screen_init (PlPlayersScreen *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  self->sizes = gtk_css_provider_new ();
  gtk_style_context_add_provider (gtk_widget_get_style_context (self->stage),
                                  GTK_STYLE_PROVIDER (self->sizes),
                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
  gtk_menu_button_set_create_popup_func (self->monitors, list_monitors, self, NULL);
  g_object_bind_property (self, "fullscreened", self->header, "visible", G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed), self);
  gtk_widget_add_controller (self->stage, GTK_EVENT_CONTROLLER (click));
}

GtkWindow *
pl_players_screen_new (PlCampaignModel *model, PlTimekeeper *timekeeper)
{
  PlPlayersScreen *self = g_object_new (PL_TYPE_PLAYERS_SCREEN, NULL);
  PlNarrator narrator = pl_narrator_make (pl_campaign_model_get_campaign (model),
                                          pl_campaign_model_get_battle (model));
  g_autoptr (GtkStringList) viewers = gtk_string_list_new (
      (const char *[]){ _ ("What both sides see"), pl_narrator_side (&narrator, 0),
                        pl_narrator_side (&narrator, 1), NULL });

  pl_drop_down_shorten (self->viewers);
  gtk_drop_down_set_model (self->viewers, G_LIST_MODEL (viewers));

  self->model = g_object_ref (model);
  self->timekeeper = g_object_ref (timekeeper);
  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (timekeeper, "changed", G_CALLBACK (show_time), self, G_CONNECT_SWAPPED);
  update (self);
  show_time (self);

  return GTK_WINDOW (self);
}
