/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Putting new things on the map. Each is one step, and selects what it has made. */

#pragma once

#include "app/scenarios/pl-planner.h"

/* A feature or a zone, as @tool says. Returns FALSE if the points make neither. */
gboolean pl_placing_add_shape (PlPlanner *planner, PlTool tool, const GArray *points);

/* One of the usual size of whatever @tool makes. The end of a line joins another within @reach. */
void pl_placing_stamp (PlPlanner *planner, PlTool tool, PlPoint at, PlLength reach);

/* A @radius of 0 is the usual one. Returns FALSE, having said why, if there is no room for it. */
gboolean pl_placing_add_objective (PlPlanner *planner, PlGoal goal, PlPoint at, PlLength radius);

/* The outline that pl_placing_stamp() would give, or NULL if @tool makes none. */
GArray *pl_placing_trace_stamp (const PlPlanScene *scene, PlTool tool, PlPoint at, PlLength reach);

/* The terrain that @tool lays, or PL_NONE. */
int pl_placing_find_terrain (const PlPlanScene *scene, PlTool tool);
