/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What scores in a scenario, and the leads that grade its result. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_VICTORY_PANE (pl_victory_pane_get_type ())
G_DECLARE_FINAL_TYPE (PlVictoryPane, pl_victory_pane, PL, VICTORY_PANE, PlPlanPane)
