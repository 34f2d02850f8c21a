/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Choosing a formation or a unit from the army lists. */

#pragma once

#include "app/forces/pl-proposal-dialog.h"

typedef enum
{
  PL_LEVY_FORMATION,
  PL_LEVY_ATTACHMENT, /* to the formation or side that is selected */
  PL_LEVY_EXCHANGE,   /* the same, starting in place of one of its units */
} PlLevyTask;

#define PL_TYPE_LEVY_DIALOG (pl_levy_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlLevyDialog, pl_levy_dialog, PL, LEVY_DIALOG, PlProposalDialog)

PlLevyDialog *
pl_levy_dialog_new (const PlForcesScene *scene, PlCatalogue *library, PlLevyTask task);
