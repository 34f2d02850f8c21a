/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lower part of the Campaign page: sides, charts, players and the roll of honour. */

#pragma once

#include <adwaita.h>

#include "model/pl-campaign.h"

void pl_standings_fill (GtkBox *box, const PlCampaign *campaign);
