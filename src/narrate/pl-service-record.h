/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The story of one stand or unit, from the ledger. */

#pragma once

#include "model/pl-campaign.h"
#include "rules/pl-rule-set.h"

typedef struct
{
  char *title;  /* a battle, or what happened between two */
  char *detail; /* lines, or empty */
} PlChapter;

/* Arrays of PlChapter, the earliest first. */
GArray *pl_service_record_of_stand (const PlCampaign *campaign, const PlStand *stand);
GArray *pl_service_record_of_unit (const PlCampaign *campaign, const PlUnit *unit);

/* What one battle did to a stand: its fate, its deeds and what it gained. */
char *pl_service_record_sum_up (const PlRuleSet *rules, const PlEntry *service);

/* Its condition, and how far it is from its next level. */
char *pl_service_record_present (const PlCampaign *campaign, const PlStand *stand);
