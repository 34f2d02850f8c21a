/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each scenario's map, deployment and briefing. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_SCENARIOS_PAGE (pl_scenarios_page_get_type ())
G_DECLARE_FINAL_TYPE (PlScenariosPage, pl_scenarios_page, PL, SCENARIOS_PAGE, PlPage)

void pl_scenarios_page_show (PlScenariosPage *self, const char *id);

/* NULL if there are none. */
const PlScenario *pl_scenarios_page_get_shown (PlScenariosPage *self);
