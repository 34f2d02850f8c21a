/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a side could get to an objective in time, with no enemy in its way. */

#pragma once

#include "model/pl-campaign.h"

/* @objective is an area or an exit. Where this errs it says yes. Any thread may call it. */
gboolean pl_access_is_possible (const PlCampaign *campaign,
                                const PlScenario *deployed,
                                int side,
                                const PlObjective *objective);
