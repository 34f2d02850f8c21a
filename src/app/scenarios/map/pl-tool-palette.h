/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A button for each of the map editor's tools. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_TOOL_PALETTE (pl_tool_palette_get_type ())
G_DECLARE_FINAL_TYPE (PlToolPalette, pl_tool_palette, PL, TOOL_PALETTE, PlPlanPane)
