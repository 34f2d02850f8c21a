/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where each stand is between battles, as its entries in the ledger add up. */

#pragma once

#include "model/pl-campaign.h"

typedef struct
{
  PlQuality quality; /* at which it would fight its next battle */
  PlQuality level;   /* its own, which may differ where a unit fights at one level */
  int experience;    /* towards the next level */
  PlCondition condition;
  gboolean is_short; /* of missiles */
  gboolean is_tried; /* its level is the ledger's, and no longer follows from its rating */
  int battles, kills, checks;
} PlStanding;

PlStanding pl_standing_of (const PlCampaign *campaign, const PlStand *stand);

/* After only the first @n_entries of the ledger, and by itself: its quality is its own level. */
PlStanding pl_standing_after (const PlCampaign *campaign, const PlStand *stand, guint n_entries);

/* Fills in the level, experience and cause of a service entry, from its gain and its rout. */
void pl_standing_advance (const PlCampaign *campaign, const PlPolicy *policy, PlEntry *service);

/* Whether it is in any battle, open ones included. */
gboolean pl_standing_has_fought (const PlCampaign *campaign, const PlStand *stand);

/* Notes in the ledger, which must be @campaign's own, each stand that fights at another level than
 * it did @before. @battle is the number of the one that brought that about, or 0. A battle's own
 * causes go before @cause. */
void pl_standing_note_changes (PlCampaign *campaign,
                               const PlCampaign *before,
                               int battle,
                               PlCause cause);

/* As it is now, at its own level: the rest of its unit is not looked at. */
static inline PlStanding
pl_standing_alone (const PlCampaign *campaign, const PlStand *stand)
{
  return pl_standing_after (campaign, stand, G_MAXUINT);
}

static inline gboolean
pl_standing_is_fit (PlStanding standing)
{
  return standing.condition == PL_CONDITION_READY;
}

static inline gboolean
pl_standing_is_lost (PlStanding standing)
{
  return pl_condition_is_lost (standing.condition);
}
