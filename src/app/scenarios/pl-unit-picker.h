/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks which of a side's units a scenario names. */

#pragma once

#include "app/scenarios/pl-planner.h"

void pl_unit_picker_ask (PlPlanner *planner, int side);
