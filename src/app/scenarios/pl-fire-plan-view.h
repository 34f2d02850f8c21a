/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One side's doctrine, the tasks of its guns, its registered points, and who can call what. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_FIRE_PLAN_VIEW (pl_fire_plan_view_get_type ())
G_DECLARE_FINAL_TYPE (PlFirePlanView, pl_fire_plan_view, PL, FIRE_PLAN_VIEW, GtkBox)

PlFirePlanView *pl_fire_plan_view_new (PlPlanPane *pane, int side);
void pl_fire_plan_view_update (PlFirePlanView *self);
