/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Carrying stands from one battle to the next. */

#pragma once

#include "model/pl-campaign.h"
#include "rules/pl-rule-set.h"

/* A stand between battles, as the ledger has it. */
typedef struct
{
  PlQuality quality; /* for its next battle */
  PlStatus fate;     /* in its last, or in play if it has fought none */
  int battles;
} PlStanding;

PlStanding pl_ledger_standing (const PlCampaign *campaign, const PlStand *stand);

/* Whether it is in any battle, the open one included. */
gboolean pl_ledger_has_fought (const PlCampaign *campaign, const PlStand *stand);

/* Only destruction is for good: a stand that failed a check comes back (§5.9). */
static inline gboolean
pl_standing_is_fit (PlStanding standing)
{
  return standing.fate != PL_STATUS_DESTROYED;
}

/* The fit stands that have placements in @scenario, which should have been deployed. */
PlState *pl_ledger_muster (const PlCampaign *campaign, const PlScenario *scenario, PlMode mode);

/* Opens the next battle of a campaign that has one to fight and none open. */
void
pl_ledger_start_battle (PlCampaign *campaign, PlMode mode, const PlDiceSource *dice, guint32 seed);

/* What accepting the open battle would write: a PlEntry for each of its stands, in their order. */
GArray *pl_ledger_review (const PlCampaign *campaign);

/* The open battle must be over. */
void pl_ledger_accept (PlCampaign *campaign);

/* Takes back the last thing that a campaign with a battle has on record: an acceptance, an order,
 * or the start of the battle. */
void pl_ledger_take_back (PlCampaign *campaign);
