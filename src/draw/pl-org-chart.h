/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forces as an organisation chart: each formation above its units, in as many rows as they need. */

#pragma once

#include "draw/pl-unit-symbol.h"

typedef struct _PlOrgChart PlOrgChart;

/* Lays out the side or formation @root, or every side if that is 0. Holds on to @campaign. */
PlOrgChart *pl_org_chart_new (const PlCampaign *campaign, PlId root, double width);
void pl_org_chart_free (PlOrgChart *self);

double pl_org_chart_height (const PlOrgChart *self);

/* The element that is drawn there, or 0. */
PlId pl_org_chart_find (const PlOrgChart *self, PlSpot spot);

/* Returns whether @id is on the chart. */
gboolean pl_org_chart_locate (const PlOrgChart *self, PlId id, double *top, double *bottom);

/* Draws what is inside the clip, and highlights @marked, an array of PlId. */
void pl_org_chart_draw (const PlOrgChart *self, cairo_t *cr, const GArray *marked);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlOrgChart, pl_org_chart_free)
