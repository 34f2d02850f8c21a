/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forces as a spreadsheet, a row for each stand or group of like stands. docs/forces.md gives the
 * columns. */

#pragma once

#include <gio/gio.h>

#include "model/pl-campaign.h"

/* A campaign of @year that holds only these forces, with types from @library. If any row is at
 * fault there is none, and the error lists them. Sets *@remark as pl_sheet_remark() does, unless
 * that is NULL. */
PlCampaign *pl_roster_sheet_read (
    GBytes *bytes, const PlCatalogue *library, int year, char **remark, GError **error);

/* What the side is called in a sheet that names none. */
const char *pl_roster_sheet_unnamed_side (void);

/* The stands that have not been destroyed, at the quality of their next battle. */
GBytes *pl_roster_sheet_write (const PlCampaign *campaign);
