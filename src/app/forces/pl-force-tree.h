/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The order of battle as a tree. It changes nothing itself: it emits "selected" with an array of
 * PlId, and a drop activates "forces.move" with the id that it was on. */

#pragma once

#include <adwaita.h>

#include "app/forces/pl-forces-scene.h"

#define PL_TYPE_FORCE_TREE (pl_force_tree_get_type ())
G_DECLARE_FINAL_TYPE (PlForceTree, pl_force_tree, PL, FORCE_TREE, AdwBin)

/* Borrows @scene. If it @follows the selection, that is opened up and brought into view. */
void pl_force_tree_show (PlForceTree *self, const PlForcesScene *scene, gboolean follows);

/* Puts the keyboard focus on the selection. */
void pl_force_tree_focus (PlForceTree *self);
