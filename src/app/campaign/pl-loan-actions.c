/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-loan-actions.h"

#include <glib/gi18n.h>

#include "app/pl-campaign-model.h"
#include "app/pl-page.h"
#include "app/pl-window.h"
#include "app/widgets/pl-file-choice.h"
#include "app/widgets/pl-parts.h"
#include "rules/campaign/pl-loan.h"
#include "store/pl-campaign-file.h"

#define ID_KEY "lent"

/* A fresh copy, which has turned to the battle that the action named. */
static PlCampaign *
turn_to_battle (GtkWidget *window)
{
  PlCampaign *campaign = pl_campaign_copy (pl_page_find_campaign (window));

  campaign->focus = g_object_get_data (G_OBJECT (window), ID_KEY);

  return campaign;
}

static void
remember (GtkWidget *window, GVariant *id)
{
  g_object_set_data (G_OBJECT (window), ID_KEY,
                     (gpointer) g_intern_string (g_variant_get_string (id, NULL)));
}

static void
export_chosen (GtkWidget *window, GFile *file)
{
  g_autoptr (PlCampaign) home = turn_to_battle (window);
  g_autoptr (PlCampaign) loan = pl_loan_export (home, g_random_int_range (1, G_MAXINT));
  g_autoptr (GError) error = NULL;

  if (!pl_window_check_is_free (PL_WINDOW (window), file, &error)
      || !pl_campaign_save (loan, file, &error))
    {
      pl_widget_show_error (window, _ ("Cannot Export"), error);
      return;
    }

  home->focus = NULL;
  pl_campaign_model_commit (pl_page_find_model (window), g_steal_pointer (&home));
  pl_window_announce (PL_WINDOW (window),
                      _ ("Exported. Play it on the other laptop, and then merge that file here."));
}

static void
export_activated (GtkWidget *window, const char *action, GVariant *id)
{
  remember (window, id);
  pl_file_choose_to_save (
      window, _ ("Export the Battle"), PL_FILE_CAMPAIGN,
      pl_campaign_title_of (pl_page_find_campaign (window), g_variant_get_string (id, NULL)),
      export_chosen);
}

static void
merge_chosen (GtkWidget *window, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlCampaign) loan = pl_campaign_load (file, &error);
  PlCampaign *merged =
      loan != NULL ? pl_loan_merge (pl_page_find_campaign (window), loan, &error) : NULL;

  if (merged == NULL)
    {
      pl_widget_show_error (window, _ ("Cannot Merge"), error);
      return;
    }

  pl_campaign_model_commit (pl_page_find_model (window), merged);
  gtk_widget_activate_action (window, "win.page", "s", "battle");
}

static void
merge_activated (GtkWidget *window, const char *action, GVariant *parameter)
{
  pl_file_choose_to_open (window, _ ("Merge a Battle’s Result"), PL_FILE_CAMPAIGN, merge_chosen);
}

static void
recall (GtkWidget *window)
{
  PlCampaign *campaign = turn_to_battle (window);

  pl_loan_recall (campaign);
  pl_campaign_model_commit (pl_page_find_model (window), campaign);
}

static void
recall_activated (GtkWidget *window, const char *action, GVariant *id)
{
  AdwMessageDialog *dialog = pl_widget_ask (
      window, _ ("Take the Battle Back?"),
      _ ("It carries on here from where it was exported. The exported file can then no longer be merged."),
      NULL, _ ("_Take Back"));

  remember (window, id);
  g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (recall), window);
}

void
pl_loan_actions_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "loan.export", "s", export_activated);
  gtk_widget_class_install_action (widget_class, "loan.merge", NULL, merge_activated);
  gtk_widget_class_install_action (widget_class, "loan.recall", "s", recall_activated);
}
