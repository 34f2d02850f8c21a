/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a piece should be: what it could hit from a spot, what could hit it there, and how much
 * nearer that is to its errand. Each counts as a share of the piece's own worth. */

#pragma once

#include "sim/pl-tactics.h"

typedef struct
{
  int piece;
  PlLength allowance;  /* that it has left, or with PL_MAX_LENGTH anywhere that it may set up */
  PlLength half;       /* as far as it goes at PL_GAIT_HALF */
  PlLength cohesion;   /* how near it keeps to those of its unit that are settled, or 0 */
  guint settled;       /* the chore that marks those */
  PlLength elbow_room; /* from other pieces of its side */
  double patience;     /* what it gains by keeping still */
  double curiosity;    /* what it gains by merely seeing the enemy */
  gboolean is_shy;     /* it has no part in taking or holding ground */
} PlMover;

typedef struct
{
  gboolean moves;
  PlGait gait;
  double offence, danger; /* where it is now */
  double offence_after;
  double turns;         /* from its errand's destination */
  PlLength enemy_range; /* to the nearest that has been seen, or PL_MAX_LENGTH */
} PlSiting;

/* If the piece moves, this aims @order there. */
PlSiting
pl_siting_choose (PlCommander *commander, const PlView *view, const PlMover *mover, PlOrder *order);
