/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/night/pl-timekeeper.h"

#include "app/widgets/pl-parts.h"
#include <glib/gi18n.h>

#define TICK_MS 250

struct _PlTimekeeper
{
  GObject parent_instance;

  PlCampaignModel *model;
  PlState *opening; /* which tells one battle from another */
  PlClock clock;
  guint ticker;
  int remaining;
  PlAlarm alarm;
  int n_beeps; /* still to sound, one at each tick */
};

G_DEFINE_FINAL_TYPE (PlTimekeeper, pl_timekeeper, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean tick (gpointer data);

static void
read_clock (PlTimekeeper *self, gboolean has_changed)
{
  const PlBattle *battle = pl_campaign_model_get_battle (self->model);
  gint64 now = g_get_monotonic_time ();
  PlAlarm alarm = pl_clock_alarm (&self->clock, now);
  int remaining = pl_clock_remaining (&self->clock, now);

  if (!has_changed && alarm > self->alarm && !battle->sitting.is_silent)
    self->n_beeps = alarm == PL_ALARM_TIME ? 4 : 1;

  has_changed |= remaining != self->remaining;
  self->alarm = alarm;
  self->remaining = remaining;

  if ((!pl_clock_is_running (&self->clock) || remaining == 0) && self->n_beeps == 0)
    g_clear_handle_id (&self->ticker, g_source_remove);
  else if (self->ticker == 0)
    self->ticker = g_timeout_add (TICK_MS, tick, self);

  if (has_changed)
    g_signal_emit (self, changed_signal, 0);
}

static gboolean
tick (gpointer data)
{
  PlTimekeeper *self = data;

  if (self->n_beeps > 0)
    {
      gdk_display_beep (gdk_display_get_default ());
      self->n_beeps--;
    }

  read_clock (self, FALSE);
  return G_SOURCE_CONTINUE;
}

/* A battle that is taken up again waits for the referee. */
static void
follow (PlTimekeeper *self)
{
  const PlBattle *battle = pl_campaign_model_get_battle (self->model);

  if (battle == NULL || battle->opening != self->opening)
    {
      g_clear_pointer (&self->opening, pl_state_unref);
      self->opening = battle != NULL ? g_atomic_rc_box_acquire (battle->opening) : NULL;
      self->clock =
          (PlClock){ .stoppages =
                         battle != NULL && battle->sitting.has_clock ? PL_STOP_REFEREE : 0 };
    }

  if (battle != NULL)
    pl_clock_follow (&self->clock, pl_rule_set_of (pl_campaign_model_get_campaign (self->model)),
                     battle, g_get_monotonic_time ());

  read_clock (self, TRUE);
}

const PlClock *
pl_timekeeper_get_clock (PlTimekeeper *self)
{
  return &self->clock;
}

void
pl_timekeeper_stop (PlTimekeeper *self, PlStoppage why, gboolean is_stopped)
{
  pl_clock_stop (&self->clock, why, is_stopped, g_get_monotonic_time ());
  read_clock (self, TRUE);
}

void
pl_timekeeper_take_time_out (PlTimekeeper *self)
{
  PlSitting sitting = pl_campaign_model_get_battle (self->model)->sitting;

  pl_clock_take_time_out (&self->clock, &sitting, g_get_monotonic_time ());
  pl_campaign_model_set_sitting (self->model, &sitting);
}

static const char *
explain (PlTimekeeper *self)
{
  if (self->clock.allowed == 0)
    return "";
  if (self->alarm == PL_ALARM_TIME)
    return _ ("Time is up");
  if (self->clock.stoppages & PL_STOP_REFEREE)
    return _ ("Paused");
  if (self->clock.stoppages != 0)
    return self->clock.stoppages & PL_STOP_FIRE ? _ ("Stopped for dice") : _ ("Stopped");

  return self->alarm == PL_ALARM_WARNING ? _ ("Nearly time") : "";
}

void
pl_timekeeper_show (PlTimekeeper *self, GtkLabel *time, GtkLabel *note)
{
  g_autofree char *figures =
      g_strdup_printf ("%d:%02d", self->remaining / 60, self->remaining % 60);

  gtk_label_set_text (time, self->clock.allowed > 0 ? figures : "–:––");
  gtk_label_set_text (note, explain (self));
  pl_widget_set_style (GTK_WIDGET (time), "nearly", self->alarm == PL_ALARM_WARNING);
  pl_widget_set_style (GTK_WIDGET (time), "up", self->alarm == PL_ALARM_TIME);
}

static void
pl_timekeeper_finalize (GObject *object)
{
  PlTimekeeper *self = PL_TIMEKEEPER (object);

  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_pointer (&self->opening, pl_state_unref);
  g_object_unref (self->model);

  G_OBJECT_CLASS (pl_timekeeper_parent_class)->finalize (object);
}

static void
pl_timekeeper_class_init (PlTimekeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_timekeeper_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
pl_timekeeper_init (PlTimekeeper *self)
{
}

PlTimekeeper *
pl_timekeeper_new (PlCampaignModel *model)
{
  PlTimekeeper *self = g_object_new (PL_TYPE_TIMEKEEPER, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  follow (self);
  return self;
}
