/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign's own copies of its types, set against a library of them. */

#pragma once

#include "model/pl-campaign.h"

/* The row of @library that differs from the campaign's copy of @id and could take its place, or
 * NULL. */
const PlStandType *
pl_type_update_find (const PlCampaign *campaign, const PlCatalogue *library, const char *id);

/* The ids that have such a row. */
GStrv pl_type_update_list (const PlCampaign *campaign, const PlCatalogue *library);

/* A copy of @campaign with those rows for @ids. */
PlCampaign *pl_type_update_apply (const PlCampaign *campaign,
                                  const PlCatalogue *library,
                                  const char *const *ids);

/* @library, and after it the types that only @campaign has. @campaign may be NULL. */
PlCatalogue *pl_type_update_join (const PlCampaign *campaign, const PlCatalogue *library);
