/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scenario's title, briefing, year, length, table and options. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_SETUP_PANE (pl_setup_pane_get_type ())
G_DECLARE_FINAL_TYPE (PlSetupPane, pl_setup_pane, PL, SETUP_PANE, PlPlanPane)
