/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Forces page's actions that bring forces in from other files, and write them out. */

#include <glib/gi18n.h>

#include "app/forces/pl-forces-private.h"
#include "app/forces/pl-import-dialog.h"
#include "app/widgets/pl-file-choice.h"
#include "app/widgets/pl-parts.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"
#include "store/pl-roster-sheet.h"
#include "store/pl-sheet.h"

static void
import_sheet (GtkWidget *widget, GBytes *sheet)
{
  PlForcesPage *self = PL_FORCES_PAGE (widget);
  g_autoptr (PlCatalogue) library = sheet != NULL ? pl_forces_page_load_library (self) : NULL;

  if (sheet == NULL)
    pl_widget_announce (widget, _ ("Copy the rows, with their headings, and then paste."));
  else if (library != NULL)
    pl_forces_page_present (self, pl_import_dialog_new_for_sheet (&self->scene, sheet, library));
}

static void
sheet_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) sheet = pl_sheet_load (file, &error);

  if (sheet != NULL)
    import_sheet (widget, sheet);
  else
    pl_widget_show_error (widget, _ ("Nothing Was Imported"), error);
}

static void
campaign_chosen (GtkWidget *widget, GFile *file)
{
  PlForcesPage *self = PL_FORCES_PAGE (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlCampaign) source = pl_campaign_load (file, &error);

  g_autoptr (PlCatalogue) library = source != NULL ? pl_forces_page_load_library (self) : NULL;

  if (source == NULL || !pl_campaign_check_rules (self->scene.campaign, source, &error))
    pl_widget_show_error (widget, _ ("Nothing Was Imported"), error);
  else if (library != NULL)
    pl_forces_page_present (self,
                            pl_import_dialog_new_for_campaign (&self->scene, source, library));
}

static void
export_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (GBytes) sheet = pl_roster_sheet_write (PL_FORCES_PAGE (widget)->scene.campaign);
  g_autoptr (GError) error = NULL;

  if (pl_file_replace (sheet, file, &error))
    pl_widget_announce (widget, _ ("Exported, with a row for each stand. Notes are left out."));
  else
    pl_widget_show_error (widget, _ ("Cannot Export There"), error);
}

static void
import_sheet_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_file_choose_to_open (widget, _ ("Import a Spreadsheet"), PL_FILE_SHEET, sheet_chosen);
}

static void
paste_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_text_paste (widget, import_sheet);
}

static void
import_campaign_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_file_choose_to_open (widget, _ ("Import from a Campaign"), PL_FILE_CAMPAIGN, campaign_chosen);
}

static void
export_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_file_choose_to_save (widget, _ ("Export as a Spreadsheet"), PL_FILE_SHEET,
                          PL_FORCES_PAGE (widget)->scene.campaign->title, export_chosen);
}

void
pl_forces_install_exchange (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "forces.import-sheet", NULL,
                                   import_sheet_activated);
  gtk_widget_class_install_action (widget_class, "forces.paste", NULL, paste_activated);
  gtk_widget_class_install_action (widget_class, "forces.import-campaign", NULL,
                                   import_campaign_activated);
  gtk_widget_class_install_action (widget_class, "forces.export", NULL, export_activated);
}
