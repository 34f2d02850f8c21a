/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks where the selection should go, for those who would rather not drag it. It emits "picked"
 * with an id, and closes. */

#pragma once

#include <adwaita.h>

#include "app/forces/pl-forces-scene.h"

#define PL_TYPE_MOVE_DIALOG (pl_move_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlMoveDialog, pl_move_dialog, PL, MOVE_DIALOG, AdwWindow)

PlMoveDialog *pl_move_dialog_new (const PlForcesScene *scene);
