/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An organisation chart that scrolls. It emits "picked" with the id that is clicked, or 0. */

#pragma once

#include <adwaita.h>

#include "model/pl-campaign.h"

#define PL_TYPE_CHART_VIEW (pl_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (PlChartView, pl_chart_view, PL, CHART_VIEW, AdwBin)

/* @root is as for a PlOrgChart. The first of @marked, an array of PlId, is brought into view. */
void
pl_chart_view_show (PlChartView *self, const PlCampaign *campaign, PlId root, const GArray *marked);
