/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/catalogue/pl-catalogue-dialog.h"

#include "document/pl-type-library.h"
#include "model/pl-type-index.h"

struct _PlCatalogueDialog
{
  AdwWindow parent_instance;

  GtkWidget *search;
  GtkWidget *count;
  GtkWidget *pick;
  int year;
};

G_DEFINE_FINAL_TYPE (PlCatalogueDialog, pl_catalogue_dialog, ADW_TYPE_WINDOW)

static guint picked_signal;

static void
pick (PlCatalogueDialog *self)
{
  g_autoptr (PlCatalogue) library = pl_type_library_load (NULL);
  g_autoptr (PlTypeIndex) index = pl_type_index_new (library, self->year);
  const PlStandType *type =
      pl_type_index_find (index, gtk_editable_get_text (GTK_EDITABLE (self->search)), NULL);

  if (type == NULL)
    return;

  g_signal_emit (self, picked_signal, 0, type,
                 gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->count)));
  gtk_window_close (GTK_WINDOW (self));
}

static void
pl_catalogue_dialog_class_init (PlCatalogueDialogClass *klass)
{
  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
}

static void
pl_catalogue_dialog_init (PlCatalogueDialog *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  gtk_box_append (box, adw_header_bar_new ());
  gtk_box_append (box, self->search = gtk_search_entry_new ());
  gtk_box_append (box, self->count = gtk_spin_button_new_with_range (1, 99, 1));
  gtk_box_append (box, self->pick = gtk_button_new ());
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (pick), self);
  g_signal_connect_swapped (self->pick, "clicked", G_CALLBACK (pick), self);
  adw_window_set_content (ADW_WINDOW (self), GTK_WIDGET (box));
  gtk_window_set_focus (GTK_WINDOW (self), self->search);
}

PlCatalogueDialog *
pl_catalogue_dialog_new (GtkWindow *parent, PlCampaignModel *model)
{
  PlCatalogueDialog *self =
      g_object_new (PL_TYPE_CATALOGUE_DIALOG, "transient-for", parent, "modal", TRUE, NULL);
  const PlCampaign *campaign = pl_campaign_model_get_campaign (model);

  self->year = campaign != NULL ? campaign->year : 1991;

  return self;
}

void
pl_catalogue_dialog_show_type (PlCatalogueDialog *self, const char *id)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), id);
}

void
pl_catalogue_dialog_ask (PlCatalogueDialog *self, const char *button_label, gboolean asks_count)
{
  g_object_set (self->pick, "label", button_label, "use-underline", TRUE, NULL);
  gtk_widget_set_visible (self->count, asks_count);
}
