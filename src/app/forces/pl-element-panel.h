/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The side panel of the Forces page. It edits whatever is selected or, if nothing is, the title. */

#pragma once

#include <adwaita.h>

#include "app/forces/pl-forces-scene.h"

#define PL_TYPE_ELEMENT_PANEL (pl_element_panel_get_type ())
G_DECLARE_FINAL_TYPE (PlElementPanel, pl_element_panel, PL, ELEMENT_PANEL, AdwBin)

/* Borrows @scene. */
void pl_element_panel_show (PlElementPanel *self, const PlForcesScene *scene);

void pl_element_panel_start_renaming (PlElementPanel *self);
