/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The types of figure and vehicle, whose ratings can be changed as one is chosen. It emits "picked"
 * with the PlStandType and how many are wanted. One that has been changed is a new type. */

#pragma once

#include "model/pl-campaign.h"

#include <adwaita.h>

#define PL_TYPE_PROFILE_DIALOG (pl_profile_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlProfileDialog, pl_profile_dialog, PL, PROFILE_DIALOG, AdwWindow)

/* It starts at the type @like or, if that is NULL, at the first. */
PlProfileDialog *
pl_profile_dialog_new (GtkWindow *parent, const PlCampaign *campaign, const PlStandType *like);

/* Without this it is only for reading. */
void pl_profile_dialog_ask (PlProfileDialog *self, const char *verb, gboolean has_count);
