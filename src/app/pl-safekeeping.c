/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pl-safekeeping.h"

#include "app/pl-side-window.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-error.h"
#include "document/pl-backups.h"
#include <glib/gi18n.h>

static char *
describe_date (const PlBackup *backup)
{
  g_autoptr (GDateTime) made = g_date_time_to_local (backup->made);

  return g_date_time_format (made, _ ("%-d %B %Y, %H:%M"));
}

static char *
describe_occasion (const PlBackup *backup)
{
  switch (backup->occasion)
    {
    case PL_OCCASION_BATTLE:
      return g_strdup_printf (_ ("Before battle %d"), backup->battle);
    case PL_OCCASION_AFTERMATH:
      return g_strdup_printf (_ ("Before the aftermath of battle %d"), backup->battle);
    case PL_OCCASION_CORRECTION:
      return g_strdup_printf (_ ("Before a correction to battle %d"), backup->battle);
    case PL_OCCASION_RESTORING:
      return g_strdup (_ ("Before another version was loaded"));
    case PL_OCCASION_REPLACED:
      return g_strdup (_ ("The file as something else left it"));
    case PL_OCCASION_CLOSED:
      return g_strdup (_ ("As it was closed"));
    case PL_OCCASION_UNSAVED:
      break;
    }

  return g_strdup (_ ("Work that could not be saved"));
}

static PlDocument *
get_document (GtkWidget *widget)
{
  return pl_campaign_model_get_document (pl_page_find_model (widget));
}

static void
restore_clicked (GtkWidget *button, GFile *backup)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (button));
  g_autoptr (GError) error = NULL;

  if (!pl_document_restore (get_document (button), backup, &error))
    {
      pl_widget_show_error (button, _ ("Cannot Restore That Backup"), error);
      return;
    }

  pl_window_announce (PL_WINDOW (gtk_window_get_transient_for (dialog)),
                      _ ("The backup is restored"));
  gtk_window_close (dialog);
}

static GtkWidget *
backup_row_new (const PlBackup *backup)
{
  g_autofree char *occasion = describe_occasion (backup);
  g_autofree char *date = describe_date (backup);
  g_autofree char *name = g_strdup_printf (_ ("Restore: %s"), occasion);
  AdwActionRow *row = pl_row_new (occasion, date);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  pl_widget_set_label (button, name);
  g_object_set_data_full (G_OBJECT (button), "backup", g_object_ref (backup->file), g_object_unref);
  g_signal_connect (button, "clicked", G_CALLBACK (restore_clicked), backup->file);
  adw_action_row_add_suffix (row, button);
  return GTK_WIDGET (row);
}

static void
backups_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  g_autoptr (GArray) backups = NULL;
  PlSideWindow *window;

  pl_document_flush (get_document (widget), NULL);
  backups = pl_backups_list (pl_document_get_file (get_document (widget)));

  adw_preferences_group_set_description (
      group,
      backups->len > 0
          ? _ ("Restoring one loses nothing: the campaign as it is now becomes a backup too.")
          : _ ("There are none yet. One is made before each battle and each aftermath."));
  for (guint i = 0; i < backups->len; i++)
    adw_preferences_group_add (group, backup_row_new (pl_backups_get (backups, i)));

  adw_preferences_page_add (page, group);
  gtk_widget_set_vexpand (GTK_WIDGET (page), TRUE);
  window =
      pl_side_window_show (widget, pl_page_find_model (widget), _ ("Backups"), GTK_WIDGET (page));
  gtk_window_set_default_size (GTK_WINDOW (window), 600, 560);
}

static void
settle_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;

  if ((g_str_equal (action, "win.reload") ? pl_document_reload
                                          : pl_document_overwrite) (get_document (widget), &error))
    pl_window_announce (PL_WINDOW (widget), _ ("The other version is kept under Backups"));
  else
    pl_widget_show_error (widget, _ ("That Cannot Be Done"), error);
}

void
pl_safekeeping_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.backups", NULL, backups_activated);
  gtk_widget_class_install_action (widget_class, "win.reload", NULL, settle_activated);
  gtk_widget_class_install_action (widget_class, "win.overwrite", NULL, settle_activated);
}

static void
recover (GtkWindow *dialog, const char *response, PlWindow *window)
{
  GFile *file = g_object_get_data (G_OBJECT (dialog), "damaged");
  g_autoptr (GError) error = NULL;

  if (pl_backups_recover (file, g_object_get_data (G_OBJECT (dialog), "backup"), &error))
    pl_window_open (window, file);
  else
    pl_widget_show_error (GTK_WIDGET (window), _ ("Cannot Restore That Backup"), error);
}

void
pl_safekeeping_refuse (PlWindow *window, GFile *file, const GError *error)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename);
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Open “%s”"), name);
  AdwMessageDialog *dialog = pl_widget_show_error (GTK_WIDGET (window), heading, error);
  g_autoptr (GArray) backups = pl_backups_list (file);
  const PlBackup *good = error->domain == PL_ERROR && error->code != PL_ERROR_NEWER
                             ? pl_backups_find_good (backups)
                             : NULL;
  g_autofree char *date = good != NULL ? describe_date (good) : NULL;

  if (good == NULL)
    return;

  adw_message_dialog_format_body (
      dialog,
      _ ("%s\n\nIts newest good backup is from %s. Restoring that keeps a copy of the damaged file."),
      error->message, date);
  adw_message_dialog_add_response (dialog, "restore", _ ("_Restore Backup"));
  adw_message_dialog_set_response_appearance (dialog, "restore", ADW_RESPONSE_SUGGESTED);

  g_object_set_data_full (G_OBJECT (dialog), "damaged", g_object_ref (file), g_object_unref);
  g_object_set_data_full (G_OBJECT (dialog), "backup", g_object_ref (good->file), g_object_unref);
  g_signal_connect (dialog, "response::restore", G_CALLBACK (recover), window);
}
