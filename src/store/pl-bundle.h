/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The data that is built into the program: rule tables, data charts, army lists and example
 * campaigns. */

#pragma once

#include "model/pl-campaign.h"

/* A campaign with a rule set's tables and its whole catalogue, and nothing else. */
PlCampaign *pl_bundle_load_ratings (const char *rules);

/* A campaign with the tables, and as yet no types, forces or scenarios. */
PlCampaign *pl_bundle_new_campaign (const char *title, const char *rules, int year);

/* An array of PlArmy. */
GPtrArray *pl_bundle_load_armies (const char *rules);

GStrv pl_bundle_list_examples (void);
PlCampaign *pl_bundle_load_example (const char *id, GError **error);

/* The scenario of the guided first battle, which is not among the examples. */
PlCampaign *pl_bundle_load_lesson (void);
