/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The after-action report of a battle that has been accepted. */

#pragma once

#include "model/pl-campaign.h"
#include "narrate/pl-report.h"

PlReport *pl_battle_report_new (const PlCampaign *campaign, const PlBattle *battle);

/* The same under a title of its own, in a longer report. */
void pl_battle_report_append (PlReport *report, const PlBattle *battle);
