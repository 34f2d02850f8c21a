/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-campaign-page.h"

#include <glib/gi18n.h>

#include "app/campaign/pl-correction-page.h"
#include "app/campaign/pl-course-dialogs.h"
#include "app/campaign/pl-course-view.h"
#include "app/campaign/pl-depot-page.h"
#include "app/campaign/pl-policy-page.h"
#include "app/campaign/pl-replay-page.h"
#include "app/campaign/pl-report-actions.h"
#include "app/campaign/pl-standings.h"
#include "app/campaign/pl-stop-panel.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-wrap-box.h"
#include "model/pl-itinerary.h"
#include "narrate/pl-history-words.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-loan.h"
#include "rules/campaign/pl-programme.h"

struct _PlCampaignPage
{
  PlPage parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *verdict;
  GtkButton *next;
  PlCourseView *course;
  GtkBox *standings;
  GtkBox *panel;

  const char *selected; /* an interned id, or NULL */
  const char *current;  /* where the campaign stood at the last refresh */
  guint n_entries;      /* and how long its ledger was */
};

G_DEFINE_FINAL_TYPE (PlCampaignPage, pl_campaign_page, PL_TYPE_PAGE)

static void
show_selected (PlCampaignPage *self)
{
  pl_course_view_select (self->course, self->selected);
  pl_stop_panel_fill (self->panel, pl_page_get_campaign (PL_PAGE (self)), self->selected);
}

static const char *
find_current (const PlCampaign *campaign)
{
  const PlScenario *scenario = pl_campaign_current_scenario (campaign);
  const PlFinale *finale = pl_itinerary_finale (campaign);

  if (scenario == NULL && finale != NULL)
    return finale->id;
  if (scenario == NULL && campaign->scenarios->len > 0)
    scenario = pl_campaign_scenario (campaign, campaign->scenarios->len - 1);

  return scenario != NULL ? g_intern_string (scenario->id) : NULL;
}

/* The selection moves on with the campaign, and stays put while its course is edited. */
static void
choose_selected (PlCampaignPage *self, const PlCampaign *campaign)
{
  const char *current = find_current (campaign);
  gboolean is_there = self->selected != NULL
                      && (pl_campaign_find_scenario (campaign, self->selected) != PL_NONE
                          || pl_course_find_finale (campaign->course, self->selected) != NULL);

  if (!is_there || (current != self->current && campaign->ledger->entries->len != self->n_entries))
    self->selected = current;
  self->current = current;
  self->n_entries = campaign->ledger->entries->len;
}

static const char *
name_next_step (const PlCampaign *campaign)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);

  if (battle == NULL)
    return _ ("_Next Battle");

  return pl_state_is_over (battle->state) ? _ ("_Review Aftermath") : _ ("_Resume Battle");
}

static void
pl_campaign_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlCampaignPage *self = PL_CAMPAIGN_PAGE (page);
  g_autofree char *verdict = pl_history_words_verdict (campaign);
  gboolean is_export = pl_loan_find_borrowed (campaign) != NULL;

  gtk_label_set_text (self->title, campaign->title);
  gtk_label_set_text (self->summary, campaign->summary);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), *campaign->summary != '\0');
  gtk_button_set_label (self->next, name_next_step (campaign));
  gtk_widget_set_visible (GTK_WIDGET (self->next), pl_campaign_current_scenario (campaign) != NULL);
  gtk_label_set_text (self->verdict,
                      is_export ? _ ("This is a copy, exported for one battle") : verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict),
                          is_export || pl_campaign_is_finished (campaign));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "campaign.depot",
                                 campaign->roster->sides->len > 0);

  choose_selected (self, campaign);
  pl_course_view_show (self->course, campaign);
  pl_standings_fill (self->standings, campaign);
  show_selected (self);
}

static void
select_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  PL_CAMPAIGN_PAGE (widget)->selected = g_intern_string (g_variant_get_string (id, NULL));
  show_selected (PL_CAMPAIGN_PAGE (widget));
}

static void
fight_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  pl_campaign_model_turn_to (pl_page_find_model (widget), g_variant_get_string (id, NULL));
  gtk_widget_activate_action (widget, "win.page", "s", "battle");
}

static void
abandon_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  PlCampaign *campaign = pl_campaign_copy (pl_page_find_campaign (widget));

  campaign->focus = g_intern_string (g_variant_get_string (id, NULL));
  pl_engagement_abandon (campaign);
  campaign->focus = NULL;
  pl_campaign_model_commit (pl_page_find_model (widget), campaign);
  pl_widget_announce (widget, _ ("The battle is abandoned. Undo brings it back."));
}

static void
warn_of_loose_ends (GtkWidget *widget, const PlCampaign *before, const PlCampaign *after)
{
  for (guint i = 0; i < after->scenarios->len; i++)
    {
      const PlScenario *scenario = pl_campaign_scenario (after, i);
      g_autofree char *text = g_strdup_printf (
          _ ("Nothing leads to “%s” now, so it can be fought at any time."), scenario->title);

      if (!pl_campaign_has_begun (after, i) && pl_course_links (before->course, NULL, scenario->id)
          && !pl_course_links (after->course, NULL, scenario->id))
        pl_widget_announce (widget, text);
    }
}

static void
delete_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  const char *id = g_variant_get_string (parameter, NULL);
  int index = pl_campaign_find_scenario (campaign, id);
  g_autofree char *news = g_strdup_printf (_ ("“%s” is deleted. Undo brings it back."),
                                           pl_campaign_title_of (campaign, id));
  PlCampaign *copy = index != PL_NONE ? pl_programme_remove (campaign, (guint) index)
                                      : pl_campaign_copy (campaign);

  pl_course_remove (pl_campaign_edit_course (copy), id);
  warn_of_loose_ends (widget, campaign, copy);
  pl_campaign_model_commit (pl_page_find_model (widget), copy);
  pl_widget_announce (widget, news);
}

static void
sequel_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *id;
  int first;
  int last;

  g_variant_get (parameter, "(&sii)", &id, &first, &last);
  pl_course_ask_sequel (widget, id, (PlResult) first, (PlResult) last);
}

static void
ending_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  pl_course_ask_finale (widget, g_variant_get_string (id, NULL));
}

static void
go_to_past_battle (GtkWidget *widget)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);

  if (campaign->focus != NULL && pl_campaign_open_battle (campaign) == NULL)
    gtk_widget_activate_action (widget, "win.enter-result", NULL);
}

static void
add_battle_activated (GtkWidget *widget, const char *action, GVariant *is_past)
{
  AdwMessageDialog *dialog = pl_course_ask_battle (widget, g_variant_get_boolean (is_past));

  if (g_variant_get_boolean (is_past))
    g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (go_to_past_battle), widget);
}

static void
heading_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_course_ask_heading (widget);
}

static void
policy_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_policy_page_present (widget);
}

static void
depot_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_depot_page_present (widget);
}

static void
replay_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);

  pl_replay_page_present (widget, campaign,
                          pl_campaign_find_battle (campaign, g_variant_get_string (id, NULL)));
}

static void
correct_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  pl_correction_page_present (widget, g_variant_get_string (id, NULL));
}

static void
pl_campaign_page_class_init (PlCampaignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PAGE_CLASS (klass)->refresh = pl_campaign_page_refresh;

  g_type_ensure (PL_TYPE_COURSE_VIEW);
  g_type_ensure (PL_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("campaign-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, title);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, summary);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, next);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, course);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, standings);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, panel);

  gtk_widget_class_install_action (widget_class, "campaign.select", "s", select_activated);
  gtk_widget_class_install_action (widget_class, "campaign.fight", "s", fight_activated);
  gtk_widget_class_install_action (widget_class, "campaign.abandon", "s", abandon_activated);
  gtk_widget_class_install_action (widget_class, "campaign.delete", "s", delete_activated);
  gtk_widget_class_install_action (widget_class, "campaign.edit-sequel", "(sii)", sequel_activated);
  gtk_widget_class_install_action (widget_class, "campaign.edit-ending", "s", ending_activated);
  gtk_widget_class_install_action (widget_class, "campaign.add-battle", "b", add_battle_activated);
  gtk_widget_class_install_action (widget_class, "campaign.heading", NULL, heading_activated);
  gtk_widget_class_install_action (widget_class, "campaign.policy", NULL, policy_activated);
  gtk_widget_class_install_action (widget_class, "campaign.depot", NULL, depot_activated);
  gtk_widget_class_install_action (widget_class, "campaign.replay", "s", replay_activated);
  gtk_widget_class_install_action (widget_class, "campaign.correct", "s", correct_activated);
  pl_report_actions_install (widget_class);
}

static void
pl_campaign_page_init (PlCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
