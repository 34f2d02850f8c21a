/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The selection's name, terrain, place and size, as things to type. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_INSPECTOR (pl_inspector_get_type ())
G_DECLARE_FINAL_TYPE (PlInspector, pl_inspector, PL, INSPECTOR, PlPlanPane)
