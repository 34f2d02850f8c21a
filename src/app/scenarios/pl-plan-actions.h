/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The "plan" actions: adding, ordering, importing, exporting and fighting whole scenarios. */

#pragma once

#include "app/scenarios/pl-planner.h"

void pl_plan_actions_install (PlPlanner *planner);

/* For the page's other groups. The actions get the planner as their data, and @update is called
 * with the group and the planner whenever that changes. */
void pl_plan_actions_add_group (PlPlanner *planner,
                                const char *prefix,
                                const GActionEntry *entries,
                                int n_entries,
                                void (*update) (GActionMap *actions,
                                                PlPlanChanges changes,
                                                PlPlanner *planner));
void pl_plan_actions_enable (GActionMap *actions, const char *name, gboolean is_enabled);

/* The planner of the page that a file chooser has called back. */
PlPlanner *pl_plan_actions_find_planner (GtkWidget *page);
