/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The campaign at a glance: its battles, and each side's wins and strength. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_CAMPAIGN_PAGE (pl_campaign_page_get_type ())
G_DECLARE_FINAL_TYPE (PlCampaignPage, pl_campaign_page, PL, CAMPAIGN_PAGE, PlPage)
