/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sidebar of the Campaign page: one battle or ending, what can be done with it, and where its
 * results lead. */

#pragma once

#include <adwaita.h>

#include "model/pl-campaign.h"

/* @id may be NULL. */
void pl_stop_panel_fill (GtkBox *box, const PlCampaign *campaign, const char *id);
