/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scenario as the players will read it. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_BRIEFING_PANE (pl_briefing_pane_get_type ())
G_DECLARE_FINAL_TYPE (PlBriefingPane, pl_briefing_pane, PL, BRIEFING_PANE, PlPlanPane)
