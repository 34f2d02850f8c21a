/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Both sides' units as rows of counters, as large as a space allows. */

#pragma once

#include "draw/pl-ink.h"
#include "model/pl-campaign.h"

/* It shows the stands that @view knows of.  */
void
pl_muster_board_draw (cairo_t *cr, const PlCampaign *campaign, const PlView *view, PlSpot size);
