/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What players and the referee do to the forces between battles. Each function that returns a
 * campaign returns a changed copy, or NULL if it is refused. */

#pragma once

#include "model/pl-campaign.h"

/* In replacement points: a stand of @type, with the rating and assignment of @like. */
int pl_depot_price (const PlStandType *type, const PlStand *like);

/* The lost stands of @side that have not been replaced. */
GPtrArray *pl_depot_list_gaps (const PlCampaign *campaign, const PlSide *side);

/* Adds an untried stand to the unit of @like. If that is one of the gaps, this fills it. */
PlCampaign *pl_depot_buy (const PlCampaign *campaign,
                          const PlStand *like,
                          const PlStandType *type,
                          GError **error);

/* What it costs to give @type to each stand of the type @old that @unit has left. Cheaper equipment
 * earns nothing. */
int pl_depot_price_refit (const PlCampaign *campaign,
                          const PlUnit *unit,
                          int old,
                          const PlStandType *type);
PlCampaign *pl_depot_refit (const PlCampaign *campaign,
                            const PlUnit *unit,
                            int old,
                            const PlStandType *type,
                            GError **error);

/* Moves what @unit has left to @host, on the same side. Its losses stay, as its record. */
PlCampaign *
pl_depot_merge (const PlCampaign *campaign, const PlUnit *unit, const PlUnit *host, GError **error);

/* The referee's word on some stands. A member that is PL_NONE leaves that as it is. */
typedef struct
{
  int condition; /* a PlCondition; a unit that is awaited comes if it is made ready */
  int level;     /* a PlQuality */
  int experience;
  int is_short;
} PlRuling;

PlCampaign *pl_depot_rule (const PlCampaign *campaign,
                           const GPtrArray *stands,
                           const PlRuling *ruling,
                           const char *note);
PlCampaign *pl_depot_award (const PlCampaign *campaign, PlId side, int points, const char *note);
PlCampaign *pl_depot_set_policy (const PlCampaign *campaign, const PlPolicy *policy);
