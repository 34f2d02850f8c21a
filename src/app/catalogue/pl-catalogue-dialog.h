/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The catalogue: a window for browsing, comparing, changing and picking types. */

#pragma once

#include <adwaita.h>

#include "app/pl-campaign-model.h"

#define PL_TYPE_CATALOGUE_DIALOG (pl_catalogue_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlCatalogueDialog, pl_catalogue_dialog, PL, CATALOGUE_DIALOG, AdwWindow)

/* @model need not have a campaign open. The caller presents the dialog. */
PlCatalogueDialog *pl_catalogue_dialog_new (GtkWindow *parent, PlCampaignModel *model);

void pl_catalogue_dialog_show_type (PlCatalogueDialog *self, const char *id);

/* Adds a button that emits "picked" (const PlStandType *type, int count) and closes the dialog. The
 * type is borrowed for the length of the signal. */
void
pl_catalogue_dialog_ask (PlCatalogueDialog *self, const char *button_label, gboolean asks_count);
