/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/balance/pl-balance-view.h"

#include "app/campaign/pl-replay-page.h"
#include "app/pl-side-window.h"
#include "app/scenarios/balance/pl-findings-view.h"
#include "app/widgets/pl-job.h"
#include "app/widgets/pl-map-view.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-heat-map.h"
#include "draw/pl-overlay.h"
#include "narrate/pl-playtest-words.h"

#include <glib/gi18n.h>

/* A campaign is several battles, so it is run fewer times. */
#define GAMES_PER_CAMPAIGN 4

struct _PlBalanceView
{
  AdwBin parent_instance;

  PlMapView *map;
  GtkDropDown *heat_side;
  GtkSpinButton *n_games;
  GtkSpinButton *seed;
  GtkWidget *run;
  GtkWidget *stop;
  GtkProgressBar *bar;
  GtkLabel *caveat;
  GtkBox *summary;
  GtkBox *remedies;
  GtkBox *outlook;
  GtkBox *details;

  guint index;
  GCancellable *job;
  PlPlaytest *playtest;
  PlFindings *findings; /* of that, or NULL */
  GArray *tweaks;       /* or NULL */
};

G_DEFINE_FINAL_TYPE (PlBalanceView, pl_balance_view, ADW_TYPE_BIN)

typedef enum
{
  TASK_RUN,
  TASK_SEARCH,
  TASK_CAMPAIGN,
  TASK_REPLAY,
} TaskKind;

typedef struct
{
  TaskKind kind;
  PlPlaytest *playtest;
  int number; /* of games, or the underdog, or the game */

  PlFindings *findings;
  GArray *tweaks;
  PlOutlook *outlook;
  PlBattle *battle;
} Task;

static void
task_free (gpointer data)
{
  g_autofree Task *task = data;

  pl_playtest_free (task->playtest);
  g_clear_pointer (&task->findings, pl_findings_free);
  g_clear_pointer (&task->tweaks, g_array_unref);
  g_clear_pointer (&task->outlook, pl_outlook_free);
  g_clear_pointer (&task->battle, pl_battle_unref);
}

static gboolean
work (gpointer data, const PlProgress *progress, GError **error)
{
  Task *task = data;
  PlMeter meter = { progress, task->number };
  g_autoptr (PlStaff) staff = NULL;

  switch (task->kind)
    {
    case TASK_RUN:
      task->findings = pl_playtest_run (task->playtest, task->number, 0, &meter);
      break;
    case TASK_SEARCH:
      task->tweaks = pl_balance_search (task->playtest, task->number, 0, &meter);
      break;
    case TASK_CAMPAIGN:
      task->outlook = pl_settlement_foresee (task->playtest->campaign, task->playtest->seed,
                                             task->number, 0, &meter);
      break;
    case TASK_REPLAY:
      staff = pl_playtest_hire_staff (task->playtest);
      task->battle = pl_playtest_play (task->playtest, staff, task->number);
      break;
    }

  return TRUE;
}

static void
set_busy (PlBalanceView *self, gboolean is_busy)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const PlCampaign *campaign = self->playtest->campaign;

  gtk_widget_set_visible (self->run, !is_busy);
  gtk_widget_set_visible (self->stop, is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), is_busy);
  gtk_widget_action_set_enabled (
      widget, "balance.search",
      !is_busy && self->findings != NULL && !pl_campaign_has_begun (campaign, self->index)
          && ABS (pl_findings_rate_wins (self->findings, 0).share - 0.5) > PL_EVEN_MARGIN);
  gtk_widget_action_set_enabled (widget, "balance.campaign",
                                 !is_busy && campaign->scenarios->len > 1
                                     && pl_settlement_check (campaign, NULL));
  gtk_widget_action_set_enabled (widget, "balance.replay", !is_busy);
  gtk_widget_action_set_enabled (widget, "balance.apply", !is_busy);
}

static void
show_outlook (PlBalanceView *self, const PlOutlook *outlook)
{
  g_autofree char *heading = g_strdup_printf (
      ngettext ("The Campaign, in %d Run", "The Campaign, in %d Runs", (gulong) outlook->n_runs),
      outlook->n_runs);
  g_autofree char *words = pl_playtest_words_outlook (self->playtest->campaign, outlook);

  pl_container_clear (self->outlook);
  gtk_box_append (self->outlook, pl_text_new (heading, "heading section-heading"));
  gtk_box_append (self->outlook, pl_text_new (words, NULL));
}

static void
done (gpointer owner, gpointer data, const GError *error)
{
  PlBalanceView *self = owner;
  Task *task = data;

  switch (task->kind)
    {
    case TASK_RUN:
      self->findings = g_steal_pointer (&task->findings);
      pl_findings_view_append_summary (self->summary, self->playtest, self->findings);
      pl_findings_view_append_details (self->details, self->playtest, self->findings);
      pl_map_view_repaint (self->map);
      break;
    case TASK_SEARCH:
      g_clear_pointer (&self->tweaks, g_array_unref);
      self->tweaks = g_steal_pointer (&task->tweaks);
      pl_container_clear (self->remedies);
      pl_findings_view_append_tweaks (self->remedies, self->playtest, self->tweaks);
      break;
    case TASK_CAMPAIGN:
      show_outlook (self, task->outlook);
      break;
    case TASK_REPLAY:
      pl_replay_page_present (owner, task->playtest->campaign, task->battle);
      break;
    }
  set_busy (self, FALSE);
}

/* The other thread has a playtest of its own, since it may outlive this. */
static void
start (PlBalanceView *self, TaskKind kind, int number)
{
  static const PlJobKind job = { work, done, task_free };
  const PlCampaign *campaign = self->playtest->campaign;
  Task task = { kind,
                pl_playtest_new (campaign, pl_campaign_scenario (campaign, self->index),
                                 self->playtest->seed),
                number };

  set_busy (self, TRUE);
  pl_job_start (&self->job, &job, g_memdup2 (&task, sizeof task), self, self->bar);
}

static int
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static void
run (PlBalanceView *self)
{
  const PlCampaign *campaign = pl_page_find_campaign (GTK_WIDGET (self));
  GtkBox *const boxes[] = { self->summary, self->remedies, self->outlook, self->details };

  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    pl_container_clear (boxes[i]);
  g_clear_pointer (&self->findings, pl_findings_free);
  g_clear_pointer (&self->playtest, pl_playtest_free);
  self->playtest = pl_playtest_new (campaign, pl_campaign_scenario (campaign, self->index),
                                    (guint32) read_number (self->seed));
  pl_map_view_show (self->map, self->playtest->scenario, campaign->tables);
  start (self, TASK_RUN, read_number (self->n_games));
}

static void
stop (PlBalanceView *self)
{
  pl_job_cancel (&self->job);
  set_busy (self, FALSE);
}

static void
search_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start (PL_BALANCE_VIEW (widget), TASK_SEARCH,
         pl_findings_rate_wins (PL_BALANCE_VIEW (widget)->findings, 0).share > 0.5);
}

static void
campaign_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int n_runs = read_number (PL_BALANCE_VIEW (widget)->n_games) / GAMES_PER_CAMPAIGN;

  start (PL_BALANCE_VIEW (widget), TASK_CAMPAIGN, MAX (n_runs, 1));
}

static void
replay_activated (GtkWidget *widget, const char *action, GVariant *game)
{
  start (PL_BALANCE_VIEW (widget), TASK_REPLAY, g_variant_get_int32 (game));
}

static void
apply_activated (GtkWidget *widget, const char *action, GVariant *index)
{
  PlBalanceView *self = PL_BALANCE_VIEW (widget);
  const PlTweak *tweak = &g_array_index (self->tweaks, PlTweak, g_variant_get_uint32 (index));
  g_autofree char *change = pl_playtest_words_tweak (self->playtest, tweak);

  pl_campaign_model_commit (pl_page_find_model (widget),
                            pl_tweak_apply (tweak, pl_page_find_campaign (widget), self->index));
  pl_widget_announce (widget, change);
  run (self);
}

static void
paint (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  const PlBalanceView *self = data;
  const PlPlaytest *playtest = self->playtest;
  int shown = (int) gtk_drop_down_get_selected (self->heat_side) - 1;

  for (int side = PL_N_SIDES - 1; self->findings != NULL && side >= 0; side--)
    if (shown == PL_NONE || shown == side)
      pl_heat_map_draw (cr, viewport, self->findings, side, pl_findings_view_ink (playtest, side));
  pl_overlay_draw_objectives (cr, viewport, playtest->campaign, playtest->scenario,
                              playtest->opening);
}

static void
pl_balance_view_unmap (GtkWidget *widget)
{
  stop (PL_BALANCE_VIEW (widget));
  GTK_WIDGET_CLASS (pl_balance_view_parent_class)->unmap (widget);
}

static void
pl_balance_view_finalize (GObject *object)
{
  PlBalanceView *self = PL_BALANCE_VIEW (object);

  pl_job_cancel (&self->job);
  g_clear_pointer (&self->playtest, pl_playtest_free);
  g_clear_pointer (&self->findings, pl_findings_free);
  g_clear_pointer (&self->tweaks, g_array_unref);
  G_OBJECT_CLASS (pl_balance_view_parent_class)->finalize (object);
}

static void
pl_balance_view_class_init (PlBalanceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_balance_view_finalize;
  widget_class->unmap = pl_balance_view_unmap;

  g_type_ensure (PL_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("balance-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, map);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, heat_side);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, n_games);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, seed);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, run);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, stop);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, bar);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, caveat);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, summary);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, remedies);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, outlook);
  gtk_widget_class_bind_template_child (widget_class, PlBalanceView, details);
  gtk_widget_class_bind_template_callback (widget_class, run);
  gtk_widget_class_bind_template_callback (widget_class, stop);

  gtk_widget_class_install_action (widget_class, "balance.search", NULL, search_activated);
  gtk_widget_class_install_action (widget_class, "balance.campaign", NULL, campaign_activated);
  gtk_widget_class_install_action (widget_class, "balance.replay", "i", replay_activated);
  gtk_widget_class_install_action (widget_class, "balance.apply", "u", apply_activated);
}

static void
pl_balance_view_init (PlBalanceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->caveat, pl_playtest_words_caveat ());
  pl_map_view_set_painter (self->map, paint, self);
  g_signal_connect_object (self->heat_side, "notify::selected", G_CALLBACK (pl_map_view_repaint),
                           self->map, G_CONNECT_SWAPPED);
}

void
pl_balance_view_show (GtkWidget *widget, guint index)
{
  PlBalanceView *self = g_object_new (PL_TYPE_BALANCE_VIEW, NULL);
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  const PlScenario *scenario = pl_campaign_scenario (campaign, index);
  g_autofree char *title = g_strdup_printf (_ ("Balance of %s"), scenario->title);
  g_autoptr (GtkStringList) sides =
      gtk_string_list_new ((const char *[]){ _ ("Both sides"), NULL });

  for (int side = 0; side < PL_N_SIDES; side++)
    gtk_string_list_append (sides, pl_campaign_side (campaign, scenario, side)->name);
  gtk_drop_down_set_model (self->heat_side, G_LIST_MODEL (sides));
  self->index = index;
  pl_side_window_show (widget, pl_page_find_model (widget), title, GTK_WIDGET (self));
  run (self);
}
