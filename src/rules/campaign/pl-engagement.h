/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Beginning a campaign's battles, and taking them back. Several may be open at once, but a unit is
 * in only one. Each function that changes a campaign takes a fresh copy. */

#pragma once

#include "model/pl-campaign.h"

/* The open battle that any of @unit is in, or NULL. */
const PlBattle *pl_engagement_find (const PlCampaign *campaign, const PlUnit *unit);

/* Whether @unit is neither rested nor, if @scenario is the one being set up, in another battle. */
gboolean pl_engagement_is_free (const PlCampaign *campaign,
                                const PlScenario *scenario,
                                int side,
                                const PlUnit *unit);

/* The stands that are fit and free, and have placements in @scenario, which should have been
 * deployed. */
PlState *pl_engagement_muster (const PlCampaign *campaign, const PlScenario *scenario, PlMode mode);

/* Begins the current scenario, which must not have been begun. */
void
pl_engagement_begin (PlCampaign *campaign, PlMode mode, const PlDiceSource *dice, guint32 seed);

/* Drops the open battle, as if it had never been begun. */
void pl_engagement_abandon (PlCampaign *campaign);

/* Takes back the last thing on record: an order of the open battle, its beginning or, with none
 * open, an aftermath that nothing has followed. */
gboolean pl_engagement_can_take_back (const PlCampaign *campaign);
void pl_engagement_take_back (PlCampaign *campaign);
