/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The campaign so far, followed by the report of each battle. */

#pragma once

#include "model/pl-campaign.h"
#include "narrate/pl-report.h"

#define PL_N_HONOURS 10

PlReport *pl_campaign_report_new (const PlCampaign *campaign);
