/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What follows from correcting a battle. */

#pragma once

#include "model/pl-campaign.h"

/* Sentences for what differs between two versions of a campaign that have the same roster, and
 * whose battle @number is accepted. */
GPtrArray *pl_consequences_list (const PlCampaign *before, const PlCampaign *after, int number);
