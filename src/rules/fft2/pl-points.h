/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What stands cost (§5.2). The book prices only five, so these are estimates: docs/catalogue.md
 * gives the formula. */

#pragma once

#include "model/pl-catalogue.h"

/* Costs are kept in sixths of a point, and only a total is rounded. */
#define PL_SIXTHS 6

int pl_points_estimate (const PlStandType *type);

/* The user's own price if there is one, and otherwise the estimate. */
int pl_points_of_type (const PlStandType *type);

int pl_points_sixths (const PlStandType *type, PlQuality quality, gboolean is_recon);

static inline int
pl_points_round (gint64 sixths)
{
  return (int) ((sixths + PL_SIXTHS / 2) / PL_SIXTHS);
}
