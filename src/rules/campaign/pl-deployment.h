/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turning a scenario's plan into stands on the table, from the rosters as they now are. */

#pragma once

#include "model/pl-campaign.h"

/* A copy of @plan with a placement for every fit stand that it calls for. Set positions are kept
 * while they suit their unit's call. The rest are free, in the side's zone or on the edge by which
 * they come. */
PlScenario *pl_deployment_make (const PlCampaign *campaign, const PlScenario *plan);

/* Whether the stand of @placement is too crowded, or outside its zone, for want of room. */
gboolean pl_deployment_lacks_room (const PlCampaign *campaign,
                                   const PlScenario *deployed,
                                   int side,
                                   const PlPlacement *placement);

/* Whether @rider can start in @carrier, besides those in the first @n_placements of @force. */
gboolean pl_deployment_can_ride (
    const PlCampaign *campaign, const PlForce *force, guint n_placements, PlId rider, PlId carrier);

/* Whether @stand is on the table even when its unit is off-board: an observer, or its vehicle. */
gboolean pl_deployment_goes_forward (const PlCampaign *campaign, const PlStand *stand);
