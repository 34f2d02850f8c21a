/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every volley at one target, in a Fire Phase, from overwatch or in a round of close combat.
 * Volleys with the same numbers are pooled, and rolled as one handful. */

#pragma once

#include "rules/fft2/pl-volley.h"

#define PL_MAX_VOLLEYS (PL_MAX_ACTORS + PL_MAX_DECLARED)

typedef struct
{
  int n_volleys;
  PlVolley volleys[PL_MAX_VOLLEYS];
  int n_pools;
  PlVolley pools[PL_MAX_VOLLEYS];
  int pool_sizes[PL_MAX_VOLLEYS];
} PlAttack;

/* It is large, and the rest need not be cleared. */
static inline void
pl_attack_init (PlAttack *self)
{
  self->n_volleys = self->n_pools = 0;
}

/* One too many is left out. */
void pl_attack_add (PlAttack *self, const PlView *view, const PlVolley *volley);

/* Fills in the rolls and the odds. */
void pl_attack_forecast (const PlAttack *self, const PlView *view, PlForecast *forecast);

/* Logs the volleys, uses up their missiles and rolls for them, leaving the target as it was.
 * Returns destroyed, check due or no effect; or passed or failed, if the players say that they have
 * rolled the check too. Sets @hits to the number of anti-infantry hits. */
PlFft2Result pl_attack_resolve (const PlAttack *self, PlRun *run, int *hits);
