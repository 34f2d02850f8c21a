/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many problems the scenario has, with the list behind it. Each leads to what it is about. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_PROBLEM_BUTTON (pl_problem_button_get_type ())
G_DECLARE_FINAL_TYPE (PlProblemButton, pl_problem_button, PL, PROBLEM_BUTTON, PlPlanPane)
