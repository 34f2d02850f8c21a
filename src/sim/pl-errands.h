/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which objective each of a commander's units makes for. */

#pragma once

#include "sim/pl-commander.h"

/* A stance for each stand of @opening, from its unit's call or else from its side. */
PlStance *pl_errands_list_stances (const PlCampaign *campaign,
                                   const PlScenario *scenario,
                                   const PlState *opening);

/* Once in a phase, sends out every unit that is on the table. */
void pl_errands_review (PlCommander *self, const PlView *view);
