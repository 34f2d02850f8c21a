/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making up a table. */

#pragma once

#include "app/scenarios/map/pl-map-dialog.h"

#define PL_TYPE_GENERATOR_DIALOG (pl_generator_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlGeneratorDialog, pl_generator_dialog, PL, GENERATOR_DIALOG, PlMapDialog)

GtkWindow *pl_generator_dialog_new (PlPlanner *planner);
