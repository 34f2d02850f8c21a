/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The type, quality and assignment of every stand in the selection, changed together. */

#pragma once

#include <adwaita.h>

#include "app/forces/pl-forces-scene.h"

#define PL_TYPE_STAND_OPTIONS (pl_stand_options_get_type ())
G_DECLARE_FINAL_TYPE (PlStandOptions, pl_stand_options, PL, STAND_OPTIONS, AdwBin)

/* Borrows @scene. It hides itself if the selection has no stands. */
void pl_stand_options_show (PlStandOptions *self, const PlForcesScene *scene);
