/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far a campaign has come along its course. */

#pragma once

#include "model/pl-campaign.h"

typedef enum
{
  PL_STAGE_AHEAD,  /* some result may yet lead to it */
  PL_STAGE_READY,  /* it can be begun */
  PL_STAGE_OPEN,   /* begun, and not accepted */
  PL_STAGE_DONE,   /* a battle that is accepted, or the ending that was reached */
  PL_STAGE_PASSED, /* the campaign has gone another way */
} PlStage;

/* @id is that of a scenario or an ending. */
PlStage pl_itinerary_stage (const PlCampaign *campaign, const char *id);

/* The id that an accepted battle leads to, or NULL. One that was corrected after the campaign had
 * gone on from it leads only where the campaign went. */
const char *pl_itinerary_next (const PlCampaign *campaign, const PlBattle *battle);

/* The ending that has been reached, or NULL. */
const PlFinale *pl_itinerary_finale (const PlCampaign *campaign);

/* The first scenario that is ready, or NULL. */
PlScenario *pl_itinerary_first_ready (const PlCampaign *campaign);
