/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Choosing a pack, looking it over, and printing or exporting it. */

#pragma once

#include "model/pl-campaign.h"
#include <adwaita.h>

#define PL_TYPE_HANDOUT_DIALOG (pl_handout_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlHandoutDialog, pl_handout_dialog, PL, HANDOUT_DIALOG, AdwWindow)

/* It starts at the scenario of this index. Unless @side is PL_REFEREE, it offers only that side's
 * packs for that one. */
void
pl_handout_dialog_present (GtkWindow *parent, const PlCampaign *campaign, int scenario, int side);
