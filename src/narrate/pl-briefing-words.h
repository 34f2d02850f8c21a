/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sentences of a scenario's briefing, for the window and for paper. */

#pragma once

#include "rules/pl-rule-set.h"

/* Its year, length and table. */
char *pl_briefing_words_summary (const PlCampaign *campaign, const PlScenario *scenario);

/* When @side moves, where it withdraws, and what it scores for losses. */
char *pl_briefing_words_terms (const PlRuleSet *rules, const PlScenario *scenario, int side);

/* Returns NULL for a stand that starts on the table. A passenger comes with its carrier. */
char *pl_briefing_words_arrival (const PlScenario *scenario, int side, PlId stand);

/* What an option does, with its section. */
char *pl_briefing_words_option (const PlRuleSet *rules, int option);
