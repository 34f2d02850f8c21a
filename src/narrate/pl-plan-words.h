/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Translated words for the parts of a scenario's plan. */

#pragma once

#include "model/pl-campaign.h"

const char *pl_plan_words_arm (PlArm arm);
const char *pl_plan_words_goal (PlGoal goal);
const char *pl_plan_words_approach (PlApproach approach);
const char *pl_plan_words_edge (PlEdge edge);

/* The unit's name, or what the slot takes. */
char *pl_plan_words_call (const PlCampaign *campaign, const PlCall *call);

/* Where and when it starts. */
char *pl_plan_words_arrival (const PlForce *force, const PlCall *call);

/* Who scores @objective, how, and how much. */
char *pl_plan_words_objective (const PlCampaign *campaign,
                               const PlScenario *scenario,
                               const PlObjective *objective);

/* @climate is a PlClimate. */
const char *pl_plan_words_climate (int climate);
