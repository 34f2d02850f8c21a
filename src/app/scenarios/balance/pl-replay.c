/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/balance/pl-replay.h"

#include "app/pl-page.h"
#include "app/widgets/pl-map-view.h"
#include "draw/pl-overlay.h"
#include "draw/pl-traces.h"
#include "narrate/pl-narrator.h"

#include <glib/gi18n.h>

#define PAUSE_MS 350

struct _PlReplay
{
  AdwBin parent_instance;

  PlMapView *map;
  GtkToggleButton *plays;
  GtkAdjustment *position; /* how many orders have been given */
  GtkLabel *moment;
  GtkLabel *account;

  PlCampaign *campaign;
  PlBattle *battle;
  PlState *before, *after;
  guint timer;
};

G_DEFINE_FINAL_TYPE (PlReplay, pl_replay, ADW_TYPE_BIN)

static const PlRecord *
get_record (PlReplay *self)
{
  return pl_battle_record (self->battle, (guint) gtk_adjustment_get_value (self->position) - 1);
}

static void
paint (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  PlReplay *self = data;

  pl_traces_draw (cr, viewport, get_record (self), self->before, self->after);
  pl_overlay_draw_battle (cr, viewport, self->campaign, self->battle->setting.scenario,
                          self->after);
}

static void
tell (PlReplay *self)
{
  PlNarrator narrator = pl_narrator_make (self->campaign, self->battle);
  const PlRecord *record = get_record (self);
  g_autoptr (GString) account = g_string_new (NULL);
  g_autofree char *moment = g_strdup_printf (_ ("Turn %d of %d · %s"), self->after->now.turn,
                                             self->battle->setting.scenario->turns,
                                             pl_narrator_side (&narrator, self->after->now.side));

  for (guint i = 0; i < record->events->len; i++)
    {
      g_autofree char *line = pl_narrator_event (&narrator, record, pl_record_event (record, i));

      if (line != NULL)
        g_string_append_printf (account, "%s\n", line);
    }
  gtk_label_set_text (self->moment, moment);
  gtk_label_set_text (self->account, account->str);
}

static void
moved (PlReplay *self)
{
  guint n_records = (guint) gtk_adjustment_get_value (self->position);

  g_clear_pointer (&self->before, pl_state_unref);
  g_clear_pointer (&self->after, pl_state_unref);
  self->before = pl_battle_replay (self->battle, n_records - 1, 0);
  self->after = pl_battle_replay (self->battle, n_records, 0);
  tell (self);
  pl_map_view_show (self->map, self->battle->setting.scenario, self->battle->setting.tables);
}

/* It passes over the orders that leave nothing to see. */
static gboolean
play_on (gpointer data)
{
  PlReplay *self = data;
  guint next = (guint) gtk_adjustment_get_value (self->position);

  while (
      next + 1 < self->battle->records->len
      && !pl_traces_exist (pl_rule_set_of (self->campaign), pl_battle_record (self->battle, next)))
    next++;
  gtk_adjustment_set_value (self->position, next + 1);
  gtk_toggle_button_set_active (self->plays, next + 1 < self->battle->records->len);
  return G_SOURCE_CONTINUE;
}

static void
play_toggled (PlReplay *self)
{
  gboolean plays = gtk_toggle_button_get_active (self->plays);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (plays)
    self->timer = g_timeout_add (PAUSE_MS, play_on, self);
  gtk_button_set_icon_name (GTK_BUTTON (self->plays), plays ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic");
}

static void
pl_replay_unmap (GtkWidget *widget)
{
  gtk_toggle_button_set_active (PL_REPLAY (widget)->plays, FALSE);
  GTK_WIDGET_CLASS (pl_replay_parent_class)->unmap (widget);
}

static void
pl_replay_finalize (GObject *object)
{
  PlReplay *self = PL_REPLAY (object);

  pl_state_unref (self->before);
  pl_state_unref (self->after);
  pl_battle_unref (self->battle);
  pl_campaign_unref (self->campaign);
  G_OBJECT_CLASS (pl_replay_parent_class)->finalize (object);
}

static void
pl_replay_class_init (PlReplayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_replay_finalize;
  widget_class->unmap = pl_replay_unmap;

  g_type_ensure (PL_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("replay.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlReplay, map);
  gtk_widget_class_bind_template_child (widget_class, PlReplay, plays);
  gtk_widget_class_bind_template_child (widget_class, PlReplay, position);
  gtk_widget_class_bind_template_child (widget_class, PlReplay, moment);
  gtk_widget_class_bind_template_child (widget_class, PlReplay, account);
  gtk_widget_class_bind_template_callback (widget_class, play_toggled);
}

static void
pl_replay_init (PlReplay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pl_replay_new (PlCampaign *campaign, PlBattle *battle)
{
  PlReplay *self = g_object_new (PL_TYPE_REPLAY, NULL);

  self->campaign = g_atomic_rc_box_acquire (campaign);
  self->battle = g_atomic_rc_box_acquire (battle);
  gtk_adjustment_configure (self->position, 1, 1, battle->records->len, 1, 20, 0);
  g_signal_connect_object (self->position, "value-changed", G_CALLBACK (moved), self,
                           G_CONNECT_SWAPPED);
  pl_map_view_set_painter (self->map, paint, self);
  moved (self);

  return GTK_WIDGET (self);
}
