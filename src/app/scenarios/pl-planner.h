/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the parts of the Scenarios page share: the scenario on show, the selection, the tool in hand
 * and the terrain box. Its "changed" signal has the PlPlanChanges. */

#pragma once

#include "app/pl-campaign-model.h"
#include "app/scenarios/pl-tool.h"
#include "terrain/pl-selection.h"

#define PL_TYPE_PLANNER (pl_planner_get_type ())
G_DECLARE_FINAL_TYPE (PlPlanner, pl_planner, PL, PLANNER, GObject)

typedef enum
{
  PL_CHANGE_PLAN = 1 << 0,
  PL_CHANGE_SELECTION = 1 << 1,
  PL_CHANGE_TOOL = 1 << 2,
  PL_CHANGE_BOX = 1 << 3,
  PL_CHANGE_FRESH = 1 << 4, /* the selection has just been made, and wants a name */
} PlPlanChanges;

typedef struct
{
  PlCampaign *campaign;
  guint index;
  PlScenario *plan; /* with its year filled in; NULL, as are the next two, if there is none */
  PlScenario *deployed;
  PlState *opening;
  gboolean is_locked; /* since its battle has been begun */
  GArray *selection;
  PlTool tool;
  GArray *box;
  GError *box_error; /* why the box is empty and must not be saved, or NULL */
} PlPlanScene;

/* @page, a PlPage, owns it. */
PlPlanner *pl_planner_new (GtkWidget *page);
GtkWidget *pl_planner_get_page (PlPlanner *self);
const PlPlanScene *pl_planner_get_scene (PlPlanner *self);

/* For the page, as the campaign changes. */
void pl_planner_follow (PlPlanner *self, const PlCampaign *campaign);

void pl_planner_show (PlPlanner *self, guint index);

/* Whether there is a plan, and it may be changed. */
gboolean pl_planner_can_edit (PlPlanner *self);

/* Takes @plan, a changed copy of the scene's, as one step. If @run is not NULL and is what the last
 * step had, the two are one step. It also takes @selection, unless that is NULL. */
void pl_planner_commit (PlPlanner *self, PlScenario *plan, GArray *selection, gconstpointer run);

/* Takes @campaign as one step, and shows its scenario at @index. */
void pl_planner_commit_campaign (PlPlanner *self, PlCampaign *campaign, guint index);

/* Takes @selection. */
void pl_planner_select (PlPlanner *self, GArray *selection);

/* Puts the tool down, and the focus in the selection's name if it has one. */
void pl_planner_ask_for_name (PlPlanner *self);

void pl_planner_take_tool (PlPlanner *self, PlTool tool);

/* Another window may have changed the box, so read it again before changing a copy. */
void pl_planner_read_box (PlPlanner *self);

/* Takes @box. Returns FALSE, having said why, if it cannot. */
gboolean pl_planner_save_box (PlPlanner *self, GArray *box);
