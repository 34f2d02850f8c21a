/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How one type fares against another at every range, with whichever weapon serves best. */

#pragma once

#include "rules/fft2/pl-duel.h"

typedef struct
{
  int weapon; /* a PlFft2Weapon, or PL_NONE if nothing can do harm */
  PlOdds odds;
} PlBestShot;

/* Ranges over which nothing changes. */
typedef struct
{
  PlLength from, to;
  PlBestShot front, flank;
} PlMatchupSpan;

/* An array of PlMatchupSpan, from point blank to the firer's longest reach, and empty if it can do
 * no harm. It ignores the weapon, range and aspect of @duel. */
GArray *pl_matchup_chart (const PlDuel *duel, PlTables *tables, PlCatalogue *catalogue);

/* That the target leaves the table, destroyed or for failing its check. */
static inline double
pl_best_shot_kills (const PlBestShot *self)
{
  return self->odds.destroyed + self->odds.removed;
}
