/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A bar cut into shares: an attack's odds, or a force's strength. */

#pragma once

#include "draw/pl-ink.h"

typedef struct
{
  double share; /* of the whole bar, whose rest is left faint */
  PlInk ink;
} PlShare;

/* Every second share is hatched, so that neighbours differ in more than colour. */
void
pl_share_bar_draw (cairo_t *cr, const PlShare *shares, int n_shares, double width, double height);
