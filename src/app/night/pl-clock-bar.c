/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/night/pl-clock-bar.h"

#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include <glib/gi18n.h>

struct _PlClockBar
{
  PlPanel parent_instance;

  GtkLabel *time;
  GtkLabel *note;
  GtkWidget *time_out;
  GtkButton *pause;
  GtkBox *settings;

  PlTimekeeper *timekeeper;
  PlSitting sitting; /* for the form */
  PlForm *form;
};

G_DEFINE_FINAL_TYPE (PlClockBar, pl_clock_bar, PL_TYPE_PANEL)

static void
show_time (PlClockBar *self)
{
  const PlFightScene *scene = pl_panel_get_scene (self);
  const PlClock *clock = pl_timekeeper_get_clock (self->timekeeper);
  gboolean has_clock = scene->battle->sitting.has_clock;
  gboolean is_paused = (clock->stoppages & PL_STOP_REFEREE) != 0;
  int n_left = pl_clock_count_time_outs (scene->campaign->roster, scene->battle);
  const char *verb = is_paused ? _ ("Start the Clock") : _ ("Pause the Clock");
  g_autofree char *left = g_strdup_printf (
      ngettext ("This side has %d time-out left", "This side has %d time-outs left", n_left),
      n_left);

  pl_timekeeper_show (self->timekeeper, self->time, self->note);
  if (!has_clock)
    gtk_label_set_text (self->time, _ ("Clock"));

  gtk_widget_set_visible (GTK_WIDGET (self->note), has_clock);
  gtk_widget_set_visible (self->time_out, has_clock);
  gtk_widget_set_tooltip_text (self->time_out, left);
  gtk_widget_set_visible (GTK_WIDGET (self->pause), has_clock);
  gtk_button_set_icon_name (self->pause, is_paused ? "media-playback-start-symbolic"
                                                   : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->pause), verb);
  pl_widget_set_label (GTK_WIDGET (self->pause), verb);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "clock.pause", has_clock);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "clock.time-out",
                                 clock->allowed > 0 && n_left > 0);
}

static void
pause_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlTimekeeper *timekeeper = PL_CLOCK_BAR (widget)->timekeeper;

  pl_timekeeper_stop (timekeeper, PL_STOP_REFEREE,
                      !(pl_timekeeper_get_clock (timekeeper)->stoppages & PL_STOP_REFEREE));
}

static void
time_out_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_timekeeper_take_time_out (PL_CLOCK_BAR (widget)->timekeeper);
}

static void
setting_changed (gpointer data, gsize member)
{
  PlClockBar *self = data;

  pl_campaign_model_set_sitting (pl_page_find_model (data), &self->sitting);
}

static void
settings_shown (PlClockBar *self)
{
  self->sitting = pl_panel_get_scene (self)->battle->sitting;
  pl_form_update (self->form, NULL);
}

static void
add_seconds (PlClockBar *self, const char *title, gsize member)
{
  pl_form_add_int (self->form, title, member, 1, PL_MAX_CLOCK_SECONDS, NULL);
  pl_form_set_step (self->form, member, 30);
}

/* Overwatch fire stops the clock from the moment that it has a target. */
static void
pl_clock_bar_update (PlPanel *panel, const PlFightScene *scene)
{
  PlTimekeeper *timekeeper = PL_CLOCK_BAR (panel)->timekeeper;

  pl_timekeeper_stop (timekeeper, PL_STOP_SCREEN,
                      scene->incoming != PL_NONE || scene->is_computers
                          || (scene->battle->sitting.viewing == PL_VIEWING_IN_TURN
                              && scene->viewer == pl_enemy_of (scene->present->now.side)));
  pl_timekeeper_stop (
      timekeeper, PL_STOP_FIRE,
      pl_battle_question (scene->battle) != NULL
          || (scene->order.target != PL_NONE && scene->order.side != scene->present->now.side));
}

static void
pl_clock_bar_finalize (GObject *object)
{
  g_clear_object (&PL_CLOCK_BAR (object)->timekeeper);

  G_OBJECT_CLASS (pl_clock_bar_parent_class)->finalize (object);
}

static void
pl_clock_bar_class_init (PlClockBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_clock_bar_finalize;
  PL_PANEL_CLASS (klass)->update = pl_clock_bar_update;
  gtk_widget_class_install_action (widget_class, "clock.pause", NULL, pause_activated);
  gtk_widget_class_install_action (widget_class, "clock.time-out", NULL, time_out_activated);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("clock-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlClockBar, time);
  gtk_widget_class_bind_template_child (widget_class, PlClockBar, note);
  gtk_widget_class_bind_template_child (widget_class, PlClockBar, time_out);
  gtk_widget_class_bind_template_child (widget_class, PlClockBar, pause);
  gtk_widget_class_bind_template_child (widget_class, PlClockBar, settings);
  gtk_widget_class_bind_template_callback (widget_class, settings_shown);
}

static void
pl_clock_bar_init (PlClockBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->form = pl_form_new_for (&self->sitting, setting_changed, self);
  pl_form_add_switch (self->form, _ ("Use the clock"), offsetof (PlSitting, has_clock));
  add_seconds (self, _ ("Seconds for artillery"), offsetof (PlSitting, planning_seconds));
  add_seconds (self, _ ("Seconds for movement"), offsetof (PlSitting, moving_seconds));
  add_seconds (self, _ ("Seconds for a time-out"), offsetof (PlSitting, time_out_seconds));
  pl_form_add_switch (self->form, _ ("Silent"), offsetof (PlSitting, is_silent));
  gtk_box_append (self->settings, GTK_WIDGET (self->form));
  gtk_box_append (self->settings,
                  pl_text_new (_ ("When time is up, only the unit that is moving may finish."),
                               "caption dim-label"));
}

void
pl_clock_bar_set_timekeeper (PlClockBar *self, PlTimekeeper *timekeeper)
{
  self->timekeeper = g_object_ref (timekeeper);
  g_signal_connect_object (timekeeper, "changed", G_CALLBACK (show_time), self, G_CONNECT_SWAPPED);
}
