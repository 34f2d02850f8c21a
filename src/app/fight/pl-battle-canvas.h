/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The battle on its map: click to pick, drag a stand to move it, drag its handle to turn it. */

#pragma once

#include "app/fight/pl-panel.h"
#include "app/widgets/pl-map-view.h"

#define PL_TYPE_BATTLE_CANVAS (pl_battle_canvas_get_type ())
G_DECLARE_FINAL_TYPE (PlBattleCanvas, pl_battle_canvas, PL, BATTLE_CANVAS, PlPanel)

PlMapView *pl_battle_canvas_get_map (PlBattleCanvas *self);

/* Drops a waypoint under the pointer. Returns FALSE if no move is being dragged. */
gboolean pl_battle_canvas_add_waypoint (PlBattleCanvas *self);
