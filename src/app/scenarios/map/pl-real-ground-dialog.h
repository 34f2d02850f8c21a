/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making a table from an OpenStreetMap extract, and any elevation tiles. */

#pragma once

#include "app/scenarios/map/pl-map-dialog.h"

#define PL_TYPE_REAL_GROUND_DIALOG (pl_real_ground_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    PlRealGroundDialog, pl_real_ground_dialog, PL, REAL_GROUND_DIALOG, PlMapDialog)

GtkWindow *pl_real_ground_dialog_new (PlPlanner *planner);
