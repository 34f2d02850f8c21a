/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The "edit" actions: the tool in hand, and whatever is done to the selection. */

#pragma once

#include "app/scenarios/pl-planner.h"

void pl_edit_actions_install (PlPlanner *planner);

/* @run is as for pl_planner_commit(). */
void
pl_edit_actions_transform (PlPlanner *planner, const PlTransform *transform, gconstpointer run);
