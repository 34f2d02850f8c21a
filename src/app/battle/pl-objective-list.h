/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who holds each objective, for the players to set. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_OBJECTIVE_LIST (pl_objective_list_get_type ())
G_DECLARE_FINAL_TYPE (PlObjectiveList, pl_objective_list, PL, OBJECTIVE_LIST, PlPage)
