/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which units answer a scenario's calls, as the rosters now stand. */

#pragma once

#include "model/pl-campaign.h"

typedef struct
{
  const PlUnit *unit;
  guint call; /* its index in the force */
} PlAnswered;

/* An array of PlAnswered, in the order of the roster. A slot takes the units that were committed,
 * and then the strongest, of those that fit it and are free. The slots with the most limits choose
 * first. A named unit answers even if it is not free. */
GArray *pl_call_up (const PlCampaign *campaign, const PlScenario *scenario, int side);

/* The call that brings @unit, or NULL. */
const PlCall *pl_call_up_find (const PlCampaign *campaign,
                               const PlScenario *scenario,
                               int side,
                               const PlUnit *unit);

/* By the stands that it has left. It is PL_ARM_ANY for a unit that belongs to none of the arms. */
PlArm pl_call_up_arm (const PlCampaign *campaign, const PlUnit *unit);

/* What its fit stands cost, or PL_NONE if it has none. */
int pl_call_up_price (const PlCampaign *campaign, const PlUnit *unit);

/* How many of its stands have set positions in @force. */
int pl_call_up_count_set (const PlScenario *scenario, int side, const PlUnit *unit);
