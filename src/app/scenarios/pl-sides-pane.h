/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each side's part in a scenario: its units and slots, its edge, and what it is told. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_SIDES_PANE (pl_sides_pane_get_type ())
G_DECLARE_FINAL_TYPE (PlSidesPane, pl_sides_pane, PL, SIDES_PANE, PlPlanPane)
