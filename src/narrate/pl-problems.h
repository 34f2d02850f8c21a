/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is likely to spoil a scenario. None of it stops one from being fought. */

#pragma once

#include "terrain/pl-selection.h"

typedef enum
{
  PL_CONCERN_FORCES,
  PL_CONCERN_PERIOD,
  PL_CONCERN_VICTORY,
  PL_CONCERN_MAP,
  PL_CONCERN_GUNS,
} PlConcern;

typedef struct
{
  PlConcern concern;
  PlItem item; /* to show on the map, if there is one */
  char *text;
} PlProblem;

/* An array of PlProblem. A @box that is NULL or empty is not checked. It searches the map for
 * routes, and so can take a moment. Any thread may call it. */
GArray *pl_problems_list (const PlCampaign *campaign, const PlScenario *plan, const GArray *box);
