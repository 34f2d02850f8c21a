/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks which scenario of another file to bring in, and who is to fight it. */

#pragma once

#include "app/scenarios/pl-planner.h"

void pl_scenario_import_ask (PlPlanner *planner, GFile *file);
