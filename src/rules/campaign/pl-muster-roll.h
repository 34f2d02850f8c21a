/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changing who a scenario calls for, and where they start. Each changes @plan, a fresh copy. */

#pragma once

#include "model/pl-campaign.h"

/* Gives a call of its own to each unit that is there only by its set positions. Unless it
 * @takes_all, it leaves any whose call would bring more stands, or bring them otherwise. */
void pl_muster_roll_name_set_units (const PlCampaign *campaign,
                                    PlScenario *plan,
                                    int side,
                                    gboolean takes_all);

/* A named unit's set positions go with its call. */
void
pl_muster_roll_remove_call (const PlCampaign *campaign, PlScenario *plan, int side, guint index);

/* Gives the force to the side @id. Its set positions go, and so do its named units, unless @id is
 * the enemy: then the two change places, each with its calls. */
void pl_muster_roll_set_side (PlScenario *plan, int side, PlId id);

/* Whether a stand of a deployed scenario can have a set position. One in a limited slot cannot,
 * since another unit may fill that on the day. */
gboolean pl_muster_roll_can_set (const PlCampaign *campaign, const PlScenario *plan, PlId stand);

/* Sets its position and those of its passengers. A unit that came as part of everything is named.
 */
void pl_muster_roll_set_position (
    const PlCampaign *campaign, PlScenario *plan, PlId stand, PlPoint at, PlAngle facing);

/* Leaves its place to the program and the player again. */
void pl_muster_roll_unset_position (const PlCampaign *campaign, PlScenario *plan, PlId stand);
