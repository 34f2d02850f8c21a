/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the computer's games came to, as text. */

#pragma once

#include "model/pl-campaign.h"
#include "sim/pl-balance.h"
#include "sim/pl-findings.h"
#include "sim/pl-playtest.h"
#include "sim/pl-settlement.h"
#include "sim/pl-statistics.h"

const char *pl_playtest_words_caveat (void);
const char *pl_playtest_words_stance (int stance);

/* 54% (49–59%). */
char *pl_playtest_words_rate (PlRate rate);

/* The median, with the range of the middle four in five. */
char *pl_playtest_words_spread (const PlSpread *spread, int divisor);

char *pl_playtest_words_verdict (const PlPlaytest *playtest, const PlFindings *findings);
char *pl_playtest_words_tweak (const PlPlaytest *playtest, const PlTweak *tweak);

/* A few lines. */
char *pl_playtest_words_outlook (const PlCampaign *campaign, const PlOutlook *outlook);
