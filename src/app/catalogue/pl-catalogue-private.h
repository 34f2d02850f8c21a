/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files of the catalogue dialog share. */

#pragma once

#include "app/catalogue/pl-catalogue-dialog.h"
#include "app/catalogue/pl-comparison.h"
#include "app/catalogue/pl-type-details.h"
#include "app/catalogue/pl-type-form.h"
#include "app/catalogue/pl-type-list.h"
#include "document/pl-type-library.h"

struct _PlCatalogueDialog
{
  AdwWindow parent_instance;

  GtkStack *stack;
  GtkWidget *browser;
  AdwToastOverlay *toasts;
  GtkWidget *fault_bar;
  GtkLabel *fault_label;
  GtkWidget *update_bar;
  GtkLabel *update_label;
  PlTypeList *list;
  GtkStack *panes;
  PlTypeDetails *details;
  GtkWidget *compare_bar;
  GtkLabel *compare_label;
  PlComparison *comparison;
  GtkWidget *pick_bar;
  GtkLabel *pick_label;
  GtkWidget *count_box;
  GtkSpinButton *count;
  GtkButton *pick;
  AdwWindowTitle *form_title;
  PlTypeForm *form;
  GtkWidget *save;

  PlCampaignModel *model;
  PlTypeLibrary *library; /* NULL while the user's file cannot be read */
  PlCatalogue *stock;     /* the library's types, or else the bundled ones */
  PlCatalogue *types;     /* those, and any that only the campaign has */
  PlStandType *current;   /* NULL while the list is empty */
  PlStandType *pinned;    /* what the current one is being compared with, or NULL */
  PlStandType *edited;    /* what the form will replace, or NULL */
  PlCatalogue *undone;    /* the user's rows before the last change */
  AdwToast *toast;        /* weak */
};

/* Reads the library again, and shows the row of @type's id and first year, if @type is not NULL. */
void pl_catalogue_dialog_reload (PlCatalogueDialog *self, const PlStandType *type);

/* Returns the toast, which replaces any other. */
AdwToast *pl_catalogue_dialog_announce (PlCatalogueDialog *self, const char *message);

/* A change is made to the library that the first returns, and saved by the second, which offers to
 * undo it. Each explains its own failure. */
PlTypeLibrary *pl_catalogue_dialog_begin_change (PlCatalogueDialog *self);
gboolean pl_catalogue_dialog_end_change (PlCatalogueDialog *self,
                                         const PlTypeLibrary *library,
                                         const PlStandType *to_show,
                                         const char *message);

/* Asks first if that would lose anything. */
void pl_catalogue_dialog_leave_form (PlCatalogueDialog *self);

void pl_catalogue_install_editing (GtkWidgetClass *widget_class);
void pl_catalogue_install_sheets (GtkWidgetClass *widget_class);
