/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Strength or quality over a campaign, with a line for each of some sides or units. */

#pragma once

#include "draw/pl-ink.h"
#include "model/pl-campaign.h"
#include "model/pl-element.h"

typedef enum
{
  PL_TREND_STRENGTH,
  PL_TREND_QUALITY,
} PlTrend;

typedef struct _PlTrendChart PlTrendChart;

/* With a line for @element or, if that is NULL, for each side. It keeps nothing of @campaign. */
PlTrendChart *pl_trend_chart_new (const PlCampaign *campaign, const PlElement *element);
PlTrendChart *pl_trend_chart_ref (PlTrendChart *self);
void pl_trend_chart_unref (PlTrendChart *self);

/* @ink is that of text on the background. */
void
pl_trend_chart_draw (const PlTrendChart *self, PlTrend trend, cairo_t *cr, PlSpot size, PlInk ink);

/* Its figures, for those who cannot see it. */
char *pl_trend_chart_describe (const PlTrendChart *self, PlTrend trend);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlTrendChart, pl_trend_chart_unref)
