/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The chance of a kill against range, as steps: filled from the front, and dashed from the flank.
 */

#pragma once

#include "draw/pl-ink.h"
#include "rules/fft2/pl-matchup.h"

typedef struct
{
  GArray *spans;  /* of PlMatchupSpan */
  PlLength reach; /* the least that the axis must show, so that two charts can share a scale */
  PlInk ink;
  PlInk text;
} PlOddsChart;

/* Whether the aspect makes any difference. */
gboolean pl_odds_chart_has_flank (const PlOddsChart *self);

void pl_odds_chart_draw (const PlOddsChart *self, cairo_t *cr, double width, double height);
