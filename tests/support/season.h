/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign that a test takes through battles by their results. Stands and units go by name. */

#pragma once

#include "model/pl-campaign.h"
#include "rules/campaign/pl-standing.h"

/* The starter, with no rolls, points or top-up between battles. */
PlCampaign *season_new (PlPreset preset);

const PlStand *season_stand (const PlCampaign *campaign, const char *name);
const PlUnit *season_unit (const PlCampaign *campaign, const char *name);
PlStanding season_standing (const PlCampaign *campaign, const char *name);

/* With a NULL @id, the current scenario. */
void season_begin (PlCampaign *campaign, const char *id);
gboolean season_is_in_battle (const PlCampaign *campaign, const char *name);

/* @names are separated by spaces. */
void season_set_fate (PlCampaign *campaign, const char *names, PlStatus fate);
void season_claim (PlCampaign *campaign, PlClaimKind kind, const char *names, int value);

/* Ends the open battle, with a result whatever the score; and accepts it too. */
void season_end (PlCampaign *campaign, PlResult result);
void season_accept (PlCampaign *campaign, PlResult result);

/* Takes @changed, in place of *@campaign. */
void season_take (PlCampaign **campaign, PlCampaign *changed);

/* Writes it and reads it back, which must change nothing. */
void season_reload (PlCampaign **campaign);

/* Makes it open-ended, and adds a battle of one of its scenarios as the current one. */
void season_repeat (PlCampaign **campaign, guint scenario);
