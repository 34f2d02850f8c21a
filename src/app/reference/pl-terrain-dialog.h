/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The campaign's terrain table, and the way to add a type to it. */

#pragma once

#include <adwaita.h>

#include "app/pl-campaign-model.h"

#define PL_TYPE_TERRAIN_DIALOG (pl_terrain_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlTerrainDialog, pl_terrain_dialog, PL, TERRAIN_DIALOG, AdwWindow)

/* @model must have a campaign open. */
GtkWindow *pl_terrain_dialog_new (GtkWindow *parent, PlCampaignModel *model);
