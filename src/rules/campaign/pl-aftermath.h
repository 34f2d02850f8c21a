/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writing a finished battle into the ledger, and writing it again when it was wrong. Each function
 * that changes a campaign takes a fresh copy. */

#pragma once

#include "model/pl-campaign.h"

/* The rules for the aftermath of @battle: those that it was first accepted under, if it has been.
 */
const PlPolicy *pl_aftermath_policy (const PlCampaign *campaign, const PlBattle *battle);

/* The open battle must be over. If it is being corrected, its entries are replaced. Later battles
 * keep their fates and deeds, and the levels that those gave are worked out again. */
void pl_aftermath_accept (PlCampaign *campaign);

/* Makes an accepted battle the open one, so that it can be changed and accepted again. Until then
 * the campaign must not be saved. */
void pl_aftermath_begin_correction (PlCampaign *campaign, int number);
gboolean pl_aftermath_is_correction (const PlCampaign *campaign, const PlBattle *battle);

/* Puts on record why a correction that has just been accepted was made. @note may be NULL. */
void pl_aftermath_end_correction (PlCampaign *campaign,
                                  const PlCampaign *before,
                                  int number,
                                  const char *note);

/* The battle whose aftermath is the last thing in the ledger, or NULL. */
const PlBattle *pl_aftermath_find_last (const PlCampaign *campaign);

/* Takes that aftermath back, which leaves its battle open. */
void pl_aftermath_undo (PlCampaign *campaign);
