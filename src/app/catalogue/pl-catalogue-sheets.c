/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The catalogue dialog's actions for spreadsheets. */

#include <glib/gi18n.h>

#include "app/catalogue/pl-catalogue-private.h"
#include "narrate/pl-type-words.h"
#include "store/pl-file.h"
#include "store/pl-sheet.h"
#include "store/pl-type-sheet.h"

static void
import (PlCatalogueDialog *self, GBytes *bytes)
{
  g_autoptr (PlTypeLibrary) library = pl_catalogue_dialog_begin_change (self);
  g_autoptr (PlCatalogue) rows = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  PlTypeTally tally;

  if (library == NULL)
    return;

  rows = pl_type_sheet_read (bytes, self->types, &error);
  if (rows == NULL || !pl_type_library_put (library, rows, &tally, &error))
    {
      pl_catalogue_dialog_show_error (self, _ ("Nothing Was Imported"), error);
      return;
    }

  message = pl_type_words_tally (&tally);
  pl_catalogue_dialog_end_change (self, library, pl_catalogue_get (rows, 0), message);
}

static void
import_file (PlCatalogueDialog *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pl_sheet_load (file, &error);

  if (bytes != NULL)
    import (self, bytes);
  else
    pl_catalogue_dialog_show_error (self, _ ("Nothing Was Imported"), error);
}

static void
export_file (PlCatalogueDialog *self, GFile *file)
{
  g_autoptr (GBytes) bytes = pl_type_sheet_write (self->types);
  g_autoptr (GError) error = NULL;

  if (pl_file_replace (bytes, file, &error))
    pl_catalogue_dialog_announce (self, _ ("Exported. Change or add rows, and import it again."));
  else
    pl_catalogue_dialog_show_error (self, _ ("Cannot Export There"), error);
}

static void
file_chosen (PlCatalogueDialog *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file != NULL
      && gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_OPEN)
    import_file (self, file);
  else if (file != NULL)
    export_file (self, file);
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  gboolean is_saving = g_str_equal (action, "catalogue.export");
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  if (self->chooser != NULL)
    return;

  self->chooser = gtk_file_chooser_native_new (
      is_saving ? _ ("Export Types") : _ ("Import Types"), GTK_WINDOW (self),
      is_saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  gtk_file_filter_set_name (filter, _ ("CSV spreadsheets"));
  gtk_file_filter_add_suffix (filter, "csv");
  gtk_file_filter_add_suffix (filter, "tsv");
  gtk_file_filter_add_suffix (filter, "txt");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (self->chooser), filter);
  if (is_saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), _ ("Types.csv"));

  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (file_chosen), self);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PlCatalogueDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (bytes != NULL)
    import (self, bytes);
  else
    pl_catalogue_dialog_announce (self, _ ("Copy the rows, with their headings, and then paste."));
}

static void
paste_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, pasted,
                                 g_object_ref (widget));
}

void
pl_catalogue_install_sheets (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "catalogue.import", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "catalogue.export", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "catalogue.paste", NULL, paste_activated);
}
