/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scenario's map, and the pointer and keys that change it. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_MAP_EDITOR (pl_map_editor_get_type ())
G_DECLARE_FINAL_TYPE (PlMapEditor, pl_map_editor, PL, MAP_EDITOR, PlPlanPane)
