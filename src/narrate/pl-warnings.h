/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Things in a campaign that are allowed, but probably not meant. */

#pragma once

#include "model/pl-campaign.h"

typedef struct
{
  PlId element; /* of the roster that it is about, or 0 */
  char *text;
} PlWarning;

/* An array of PlWarning about the forces: the limits of @armies' lists, and types out of period. */
GArray *pl_warnings_of_forces (const PlCampaign *campaign, const GPtrArray *armies);

/* Those, and the problems of the scenarios that have yet to be begun. */
GArray *pl_warnings_of_campaign (const PlCampaign *campaign, const GPtrArray *armies);
