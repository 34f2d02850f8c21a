/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Bringing in the forces of a spreadsheet or of another campaign, and saying where each goes. */

#pragma once

#include "app/forces/pl-proposal-dialog.h"

#define PL_TYPE_IMPORT_DIALOG (pl_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlImportDialog, pl_import_dialog, PL, IMPORT_DIALOG, PlProposalDialog)

PlImportDialog *
pl_import_dialog_new_for_sheet (const PlForcesScene *scene, GBytes *sheet, PlCatalogue *library);
PlImportDialog *pl_import_dialog_new_for_campaign (const PlForcesScene *scene,
                                                   const PlCampaign *source,
                                                   const PlCatalogue *library);
