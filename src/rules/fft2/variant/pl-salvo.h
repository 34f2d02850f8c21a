/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Guns that fire together: their weight of fire (§V7, §V9), and the roll to call them (§V4, §V5).
 * Guns are arrays of stands, which must not be empty. */

#pragma once

#include "rules/fft2/variant/pl-fire-control.h"
#include "rules/pl-run.h"

/* The outcomes of a call's roll. */
typedef enum
{
  PL_ARRIVAL_NEVER,
  PL_ARRIVAL_LATE,
  PL_ARRIVAL_NOW,
} PlArrival;

PlWeight pl_salvo_weigh (const PlFireControl *control, const GArray *guns);

/* Of so many stands of guns. */
PlWeight pl_salvo_weigh_stands (const PlTables *tables, int n_stands, int calibre);

PlRoll pl_salvo_roll (const PlFireControl *control,
                      const GArray *guns,
                      int caller,
                      PlCallSize size,
                      gboolean is_registered);

/* Whether @gun is in a state to fire just now, leaving aside any mission that it has. */
gboolean pl_salvo_can_join (const PlView *view, int gun);

/* Tells the guns of @side how much counter-battery fire they face. Those of the enemy are hidden
 * from its view, but it can feel what they do. */
void pl_salvo_assess_threat (PlRun *run, int side);
