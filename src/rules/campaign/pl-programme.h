/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign's list of scenarios. Each function returns a changed copy of the campaign, or a new
 * one. A scenario that has been begun cannot be removed. */

#pragma once

#include "model/pl-campaign.h"

/* Appends a bare table of 6' by 4', on which each side fields all that it has. A campaign with
 * fewer than two sides is given them. */
PlCampaign *pl_programme_add (const PlCampaign *campaign, const char *title);

/* Appends a copy of the plan at @index. */
PlCampaign *pl_programme_duplicate (const PlCampaign *campaign, guint index);

PlCampaign *pl_programme_move (const PlCampaign *campaign, guint index, guint to);
PlCampaign *pl_programme_remove (const PlCampaign *campaign, guint index);

/* Appends an ending, to which nothing leads yet. */
PlCampaign *pl_programme_add_finale (const PlCampaign *campaign, const char *title);

/* Drops from the course of a fresh copy the winners and reinforcements that its roster and
 * scenarios no longer allow. */
void pl_programme_mend_course (PlCampaign *campaign);

/* A campaign of this one scenario, with the units that it calls for as they now stand. */
PlCampaign *pl_programme_extract (const PlCampaign *campaign, guint index);

/* Appends a scenario of @source. Each force goes to the side that @sides names, where its units
 * turn into slots for that side's own. For a 0 it comes as a new side, with its units. */
PlCampaign *pl_programme_import (const PlCampaign *campaign,
                                 const PlCampaign *source,
                                 guint index,
                                 const PlId sides[PL_N_SIDES],
                                 GError **error);

/* These two are about the scenarios that have not been begun: whether any has @option that way, and
 * a copy in which all do. */
gboolean pl_programme_has_option (const PlCampaign *campaign, int option, gboolean is_on);
PlCampaign *pl_programme_set_option (const PlCampaign *campaign, int option, gboolean is_on);
