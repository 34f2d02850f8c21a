/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Carrying out one stand's move on the map, with everything that can interrupt it. */

#pragma once

#include "rules/fft2/pl-march.h"
#include "rules/pl-run.h"

typedef enum
{
  PL_TRAVEL_ARRIVED,
  PL_TRAVEL_STOPPED,
  PL_TRAVEL_HELD, /* the enemy wants to give an order before anything else moves */
} PlTravelEnd;

/* Takes the first @n_steps of @march. */
PlTravelEnd pl_travel (PlRun *run, const PlMarch *march, guint n_steps);

/* How many of its legal steps @march takes before an enemy in @view halts it (§16.2). */
guint pl_travel_count_until_halt (const PlMarch *march, const PlView *view);

/* Whether @stand is light infantry that touches a cliff. */
gboolean pl_travel_is_at_cliff (const PlView *view, int stand);

/* At the end of its Movement Phase: light infantry that has waited at a cliff may climb it in
 * the next (§7.17). */
void pl_travel_prepare_climb (PlRun *run, int stand);
