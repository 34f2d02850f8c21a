/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeping the ledger in step with a roster that has been edited. */

#pragma once

#include "model/pl-campaign.h"

/* Notes each stand that has joined, moved or changed its type since @before, and drops the entries
 * of anything that has been deleted. @campaign is a fresh copy. */
void pl_postings_record (PlCampaign *campaign, const PlCampaign *before);
