/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The questions that change the terrain box. */

#pragma once

#include "app/scenarios/pl-planner.h"

void pl_piece_dialog_add (PlPlanner *planner);

/* A count of none takes the piece out. */
void pl_piece_dialog_count (PlPlanner *planner, guint index);
