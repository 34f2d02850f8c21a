/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks what two points of the background image are, and scales it to suit. */

#pragma once

#include "app/scenarios/pl-planner.h"

void pl_backdrop_dialog_ask (PlPlanner *planner, PlPoint first, PlPoint second);
