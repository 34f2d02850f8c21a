/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fighting a battle on another laptop. The export is the whole campaign, so that it opens like any
 * other file, but only the one battle comes back from it. */

#pragma once

#include "model/pl-campaign.h"

/* Marks the open battle of @home, a fresh copy, as away. Returns the campaign to export. @ticket is
 * a random number above 0. */
PlCampaign *pl_loan_export (PlCampaign *home, int ticket);

/* Returns a copy of @home with the battle as it ended in @loan, in focus and waiting for its
 * aftermath. */
PlCampaign *pl_loan_merge (const PlCampaign *home, const PlCampaign *loan, GError **error);

/* Carries on with the open battle here. Its export can then no longer be merged. */
void pl_loan_recall (PlCampaign *home);

/* The battle that @loan was exported for, or NULL if it is no export. */
const PlBattle *pl_loan_find_borrowed (const PlCampaign *loan);
