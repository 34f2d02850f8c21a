/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle's stands in two columns, a side in each and a list for each unit. */

#pragma once

#include <adwaita.h>

#include "model/pl-campaign.h"

/* Fills @columns for the open battle. Returns the AdwActionRow of each stand, in their order. */
GPtrArray *pl_casualty_list_fill (GtkBox *columns, const PlCampaign *campaign);
