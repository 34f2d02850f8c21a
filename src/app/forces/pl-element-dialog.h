/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Picks an element by its name. It emits "picked" with the id, and closes. */

#pragma once

#include <adwaita.h>

#include "app/forces/pl-forces-scene.h"

#define PL_TYPE_ELEMENT_DIALOG (pl_element_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlElementDialog, pl_element_dialog, PL, ELEMENT_DIALOG, AdwWindow)

/* Of everything in the roster. */
PlElementDialog *pl_element_dialog_new_to_find (const PlForcesScene *scene);

/* Of the places that the selection could go, for those who would rather not drag it. */
PlElementDialog *pl_element_dialog_new_to_move (const PlForcesScene *scene);
