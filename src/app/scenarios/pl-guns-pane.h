/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The choice of an artillery system and, under the variant, each side's fire plan. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_GUNS_PANE (pl_guns_pane_get_type ())
G_DECLARE_FINAL_TYPE (PlGunsPane, pl_guns_pane, PL, GUNS_PANE, PlPlanPane)
