/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a campaign's history adds up to: standings, strength over time, and the roll of honour. */

#pragma once

#include "model/pl-campaign.h"
#include "model/pl-element.h"

/* A side's line in the standings, or that of one of its players. It borrows from the campaign. */
typedef struct
{
  const PlSide *side;
  const char *player; /* or NULL */
  int won, drawn, lost;
  int score; /* 1 for a draw, and 2, 3 or 4 for a narrow, clear or decisive victory */
  int kills;
  int losses; /* stands that were lost for good */
} PlTally;

/* Some stands at one point of the campaign. */
typedef struct
{
  int battle; /* how many had been fought; PL_NONE for the present, if things have changed since */
  int n_stands; /* that were neither lost nor awaited */
  double level; /* the mean of their own levels, if there were any */
} PlCensus;

typedef struct
{
  int battles, kills;
} PlCareer;

/* By the stands that were in it at the time. */
PlCareer pl_annals_sum_up_unit (const PlCampaign *campaign, const PlUnit *unit);

/* Arrays of PlTally, the highest score first. */
GArray *pl_annals_rank_sides (const PlCampaign *campaign);
GArray *pl_annals_rank_players (const PlCampaign *campaign);

/* The winner that its ending names, or else the leader. NULL for a tie. */
const PlSide *pl_annals_find_winner (const PlCampaign *campaign);

/* The accepted battles, in the order in which they were accepted. */
GPtrArray *pl_annals_list_battles (const PlCampaign *campaign);

/* The unit that @stand was in after the first @n_entries of the ledger. NULL if it had not joined
 * yet, or that unit has been deleted. */
const PlUnit *
pl_annals_find_unit (const PlCampaign *campaign, const PlStand *stand, guint n_entries);

/* An array of PlCensus for a side, formation or unit: at the start, and after each battle. */
GArray *pl_annals_take_census (const PlCampaign *campaign, const PlElement *element);

/* At most @most stands that have kills or passed checks to their name, the most first. */
GPtrArray *pl_annals_list_honours (const PlCampaign *campaign, guint most);
