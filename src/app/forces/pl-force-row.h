/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One line of the order-of-battle tree. Its expander activates "tree.toggle" with its id. */

#pragma once

#include <adwaita.h>

#include "app/forces/pl-forces-scene.h"

#define PL_TYPE_FORCE_ROW (pl_force_row_get_type ())
G_DECLARE_FINAL_TYPE (PlForceRow, pl_force_row, PL, FORCE_ROW, GtkBox)

/* @warning may be NULL. */
void pl_force_row_show (PlForceRow *self,
                        const PlForcesScene *scene,
                        const PlElement *element,
                        gboolean is_open,
                        const char *warning);
PlId pl_force_row_get_id (PlForceRow *self);
