/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign's course and its ledger, in words. */

#pragma once

#include "rules/campaign/pl-standing.h"
#include "rules/pl-rule-set.h"

const char *pl_history_words_condition (const PlRuleSet *rules, PlCondition condition);
const char *pl_history_words_preset (PlPreset preset);

/* Its quality if it is fit, and otherwise its condition. */
const char *pl_history_words_standing (const PlRuleSet *rules, PlStanding standing);

/* Why a level changed, or why points were gained or spent. */
const char *pl_history_words_cause (const PlRuleSet *rules, PlCause cause);

/* Where the scenario or ending of this id has got to. */
char *pl_history_words_stage (const PlCampaign *campaign, const char *id);

/* Who has won the campaign, or would if it ended now. */
char *pl_history_words_verdict (const PlCampaign *campaign);

/* Task Force Sabre wins clearly. */
char *
pl_history_words_result (const PlCampaign *campaign, const PlScenario *scenario, PlResult result);

/* Where it leads, and on further lines what it grants. */
char *pl_history_words_sequel (const PlCampaign *campaign,
                               const PlScenario *scenario,
                               const PlSequel *sequel);

/* What became of a stand, by its entry for a battle. */
const char *pl_history_words_fate (const PlRuleSet *rules, const PlEntry *service);

/* 2 kills · 1 check passed. It may be empty. */
char *pl_history_words_deeds (const PlService *service);

/* Average → Veteran: promoted for its experience. */
char *pl_history_words_level (const PlRuleSet *rules, const PlEntry *entry);

/* For an entry of points, or an arrival. */
char *pl_history_words_grant (const PlCampaign *campaign, const PlEntry *entry);

/* 3 battles · 5 kills. */
char *pl_history_words_career (int battles, int kills);

/* Appends @part to @text, after a dot if that has anything in it. Frees @part, which may be NULL.
 */
void pl_history_words_join (GString *text, char *part);
