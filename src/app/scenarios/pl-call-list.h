/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The named units and the slots of one side, and when and where each arrives. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_CALL_LIST (pl_call_list_get_type ())
G_DECLARE_FINAL_TYPE (PlCallList, pl_call_list, PL, CALL_LIST, AdwBin)

/* It goes inside @pane. */
PlCallList *pl_call_list_new (PlPlanPane *pane, int side);
void pl_call_list_update (PlCallList *self);
