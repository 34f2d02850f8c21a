/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything on the map as a list, which selects as the map does. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_ITEM_LIST (pl_item_list_get_type ())
G_DECLARE_FINAL_TYPE (PlItemList, pl_item_list, PL, ITEM_LIST, PlPlanPane)
