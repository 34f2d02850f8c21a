/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The catalogue dialog's actions for spreadsheets. */

#include <glib/gi18n.h>

#include "app/catalogue/pl-catalogue-private.h"
#include "app/widgets/pl-file-choice.h"
#include "app/widgets/pl-parts.h"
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
  g_autofree char *summary = NULL;
  g_autofree char *message = NULL;
  g_autofree char *remark = NULL;
  PlTypeTally tally;

  if (library == NULL)
    return;

  rows = pl_type_sheet_read (bytes, self->types, &remark, &error);
  if (rows == NULL || !pl_type_library_put (library, rows, &tally, &error))
    {
      pl_widget_show_error (GTK_WIDGET (self), _ ("Nothing Was Imported"), error);
      return;
    }

  summary = pl_type_words_tally (&tally);
  message = g_strjoin (" · ", summary, remark, NULL);
  pl_catalogue_dialog_end_change (self, library, pl_catalogue_get (rows, 0), message);
}

static void
import_file (GtkWidget *widget, GFile *file)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pl_sheet_load (file, &error);

  if (bytes != NULL)
    import (self, bytes);
  else
    pl_widget_show_error (GTK_WIDGET (self), _ ("Nothing Was Imported"), error);
}

static void
export_file (GtkWidget *widget, GFile *file)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  g_autoptr (GBytes) bytes = pl_type_sheet_write (self->types);
  g_autoptr (GError) error = NULL;

  if (pl_file_replace (bytes, file, &error))
    pl_catalogue_dialog_announce (self, _ ("Exported. Change or add rows, and import it again."));
  else
    pl_widget_show_error (GTK_WIDGET (self), _ ("Cannot Export There"), error);
}

static void
import_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_file_choose_to_open (widget, _ ("Import Types"), PL_FILE_SHEET, import_file);
}

static void
export_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_file_choose_to_save (widget, _ ("Export Types"), PL_FILE_SHEET, _ ("Types"), export_file);
}

static void
pasted (GtkWidget *widget, GBytes *text)
{
  if (text != NULL)
    import (PL_CATALOGUE_DIALOG (widget), text);
  else
    pl_catalogue_dialog_announce (PL_CATALOGUE_DIALOG (widget),
                                  _ ("Copy the rows, with their headings, and then paste."));
}

static void
paste_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_text_paste (widget, pasted);
}

void
pl_catalogue_install_sheets (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "catalogue.import", NULL, import_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.export", NULL, export_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.paste", NULL, paste_activated);
}
