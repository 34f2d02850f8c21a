/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shares with their intervals, and spreads of whole numbers. */

#pragma once

#include <glib.h>

typedef struct
{
  double share, low, high;
} PlRate;

/* An array of int: how often each number from 0 came up. */
typedef GArray PlSpread;

/* With Wilson's 95% interval, which stays sound near 0 and 1. Of no tries it is anything. */
PlRate pl_rate_of (int count, int n_tries);

PlSpread *pl_spread_new (void);
void pl_spread_add (PlSpread *self, guint value, int count);
void pl_spread_merge (PlSpread *self, const PlSpread *other);

/* The least number that at least @per_cent of them do not exceed. */
int pl_spread_percentile (const PlSpread *self, int per_cent);
