/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-report-actions.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/pl-window.h"
#include "app/widgets/pl-file-choice.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-battle-report.h"
#include "narrate/pl-campaign-report.h"
#include "narrate/pl-report.h"
#include "store/pl-file.h"

#include "app/pl-settings.h"

#define ID_KEY "reported"

typedef struct
{
  PlReport *report;
  GFile *file;
  PlPaper paper;
} Task;

static PlReport *
make_report (GtkWidget *widget, const char *id)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  const PlBattle *battle = pl_campaign_find_battle (campaign, id);

  return battle != NULL && battle->accepted ? pl_battle_report_new (campaign, battle)
                                            : pl_campaign_report_new (campaign);
}

static void
free_task (gpointer data)
{
  Task *task = data;

  pl_report_free (task->report);
  g_object_unref (task->file);
  g_free (task);
}

/* A long campaign has hundreds of maps to draw. */
static void
write_pdf (GTask *job, gpointer widget, gpointer data, GCancellable *cancellable)
{
  const Task *task = data;
  GError *error = NULL;
  g_autoptr (PlPages) pages = pl_pages_new (task->report, task->paper);
  g_autoptr (GBytes) bytes = pl_pages_to_pdf (pages, &error);

  if (bytes != NULL && pl_file_replace (bytes, task->file, &error))
    g_task_return_boolean (job, TRUE);
  else
    g_task_return_error (job, error);
}

static void
written (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  gboolean is_saved = g_task_propagate_boolean (G_TASK (result), &error);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_realized (GTK_WIDGET (widget)))
    return;

  if (is_saved)
    pl_widget_announce (GTK_WIDGET (widget), _ ("The report is saved"));
  else
    pl_widget_show_error (GTK_WIDGET (widget), _ ("Cannot Save the Report"), error);
}

static void
file_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) job = NULL;
  Task *task;

  if (!pl_window_check_is_free (PL_WINDOW (gtk_widget_get_root (widget)), file, &error))
    {
      pl_widget_show_error (widget, _ ("Cannot Save the Report"), error);
      return;
    }

  task = g_new (Task, 1);
  *task = (Task){ make_report (widget, g_object_get_data (G_OBJECT (widget), ID_KEY)),
                  g_object_ref (file), pl_settings_get_paper () };
  job = g_task_new (widget, NULL, written, NULL);
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (job, task, free_task);
  g_task_run_in_thread (job, write_pdf);
}

static void
save_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  const char *id = g_variant_get_string (parameter, NULL);

  g_object_set_data_full (G_OBJECT (widget), ID_KEY, g_strdup (id), g_free);
  pl_file_choose_to_save (widget, _ ("Save the Report"), PL_FILE_PDF,
                          *id != '\0' ? pl_campaign_title_of (campaign, id) : campaign->title,
                          file_chosen);
}

static void
copy_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  g_autoptr (PlReport) report = make_report (widget, g_variant_get_string (id, NULL));
  g_autoptr (GString) text = pl_report_to_text (report);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text->str);
  pl_widget_announce (widget, _ ("The report is copied as text"));
}

void
pl_report_actions_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "campaign.save-report", "s", save_activated);
  gtk_widget_class_install_action (widget_class, "campaign.copy-report", "s", copy_activated);
}
