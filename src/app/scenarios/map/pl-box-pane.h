/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The terrain box: the club's pieces, to be counted and dragged on to the table. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_BOX_PANE (pl_box_pane_get_type ())
G_DECLARE_FINAL_TYPE (PlBoxPane, pl_box_pane, PL, BOX_PANE, PlPlanPane)
