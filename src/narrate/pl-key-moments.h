/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turns of a battle that its players will tell of. */

#pragma once

#include "model/pl-campaign.h"

typedef struct
{
  int turn;
  char *text;
} PlKeyMoment;

/* An array of PlKeyMoment, in order: first blood, units that arrive or are wiped out, and
 * objectives that change hands. It leaves out whatever was entered as a result only. */
GArray *pl_key_moments_list (const PlCampaign *campaign, const PlBattle *battle);
