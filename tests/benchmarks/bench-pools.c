/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The exact odds of 10 dice against 14, against the time that one frame has at 60 a second. */

#include <time.h>

#include "base/pl-pool.h"

#define N_QUERIES 200
#define FRAME (1.0 / 60)

int
main (void)
{
  clock_t start = clock ();
  double chances[PL_MAX_POOL + 1];
  double share;

  for (int i = 0; i < N_QUERIES; i++)
    pl_pool_odds ((PlHandful){ 10, 12 }, (PlHandful){ 14, 12 }, 4, 10, chances);

  share = (double) (clock () - start) / CLOCKS_PER_SEC / N_QUERIES / FRAME;
  g_print ("10d12 against 14d12: %.0f us, or %.1f%% of a frame\n", share * FRAME * 1e6,
           100 * share);

  return 0;
}
