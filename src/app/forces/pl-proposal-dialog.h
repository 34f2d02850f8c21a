/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A dialog that works out a new campaign from a form, and shows it as a chart before anything is
 * changed. If the user accepts, it emits "done" with that campaign and an array of the new ids. */

#pragma once

#include <adwaita.h>

#include "app/forces/pl-forces-scene.h"

#define PL_TYPE_PROPOSAL_DIALOG (pl_proposal_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (PlProposalDialog, pl_proposal_dialog, PL, PROPOSAL_DIALOG, AdwWindow)

struct _PlProposalDialogClass
{
  AdwWindowClass parent_class;
};

/* Keeps the campaign and armies of @scene. */
void pl_proposal_dialog_set_up (PlProposalDialog *self,
                                const PlForcesScene *scene,
                                const char *title,
                                const char *verb);

/* The campaign as it was. */
const PlCampaign *pl_proposal_dialog_get_campaign (PlProposalDialog *self);

/* Where the groups of its form go. */
GtkBox *pl_proposal_dialog_get_form (PlProposalDialog *self);

/* Has a year row say what it means if its year is not that of the forces already there. */
void pl_proposal_dialog_explain_year (PlProposalDialog *self, AdwActionRow *row);

/* Takes @campaign. The chart is of @root, as for a PlOrgChart, and @ids are what is new. */
void pl_proposal_dialog_propose (PlProposalDialog *self,
                                 PlCampaign *campaign,
                                 PlId root,
                                 const GArray *ids);

/* Says why there is nothing to accept. */
void pl_proposal_dialog_refuse (PlProposalDialog *self, const char *heading, const char *reason);
