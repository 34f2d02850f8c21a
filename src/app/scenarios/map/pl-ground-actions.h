/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The "ground" actions: making a whole table at once, and the image under it. */

#pragma once

#include "app/scenarios/pl-planner.h"

void pl_ground_actions_install (PlPlanner *planner);
