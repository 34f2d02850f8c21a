/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A card for each unit and a tile for each stand. Beside the map it mirrors the drawn counters. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_UNIT_BOARD (pl_unit_board_get_type ())
G_DECLARE_FINAL_TYPE (PlUnitBoard, pl_unit_board, PL, UNIT_BOARD, PlPanel)
