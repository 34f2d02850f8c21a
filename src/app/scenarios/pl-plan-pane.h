/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A part of the Scenarios page. It is refreshed only while it can be seen, and there is a plan. */

#pragma once

#include "app/scenarios/pl-planner.h"
#include "app/widgets/pl-form.h"

#define PL_TYPE_PLAN_PANE (pl_plan_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (PlPlanPane, pl_plan_pane, PL, PLAN_PANE, AdwBin)

struct _PlPlanPaneClass
{
  AdwBinClass parent_class;

  PlPlanChanges interests;
  void (*refresh) (PlPlanPane *self, const PlPlanScene *scene, PlPlanChanges changes);
};

/* These take any pane that has been shown. */
PlPlanner *pl_plan_pane_get_planner (gpointer self);
const PlPlanScene *pl_plan_pane_get_scene (gpointer self);

/* Makes the pane a column that scrolls, and returns that. */
GtkBox *pl_plan_pane_add_column (gpointer self);

/* Finds the part of @plan that a form is about, or returns NULL. */
typedef gpointer (*PlPlanLocate) (PlScenario *plan, int side, guint index);

/* A form that changes the plan: with no @locate, the scenario's own members. Changes to one row,
 * with none to another in between, are one step. */
PlForm *pl_plan_pane_new_form (gpointer self, PlPlanLocate locate, int side, guint index);

/* Fills a choice row with the two sides, after @neither for PL_NONE if that is not NULL. */
void pl_plan_pane_offer_sides (gpointer self, AdwActionRow *row, const char *neither);
