/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-attack.h"

#include "rules/fft2/pl-anti-infantry.h"
#include "rules/fft2/pl-anti-vehicle.h"
#include "rules/fft2/pl-odds.h"
#include "survey/pl-base.h"

static PlRoll
first_roll (const PlView *view, const PlVolley *volley)
{
  return pl_weapon_is_anti_infantry (volley->weapon) ? pl_anti_infantry_hit (view, volley)
                                                     : pl_anti_vehicle_hit (view, volley);
}

static gboolean
strikes_alike (const PlWeapon *a, const PlWeapon *b)
{
  return a->pen == b->pen && a->heat_pen == b->heat_pen && a->generation == b->generation
         && a->tandem == b->tandem && a->top_attack == b->top_attack
         && a->anti_infantry == b->anti_infantry;
}

static gboolean
can_pool (const PlView *view, const PlVolley *a, const PlVolley *b)
{
  return strikes_alike (pl_volley_rating (a, view), pl_volley_rating (b, view))
         && a->weapon == b->weapon
         && memcmp (&a->situation, &b->situation, sizeof a->situation) == 0
         && first_roll (view, a).needs.total == first_roll (view, b).needs.total
         && !pl_anti_vehicle_needs_faces (view, a) && !pl_anti_vehicle_needs_faces (view, b);
}

void
pl_attack_add (PlAttack *self, const PlView *view, const PlVolley *volley)
{
  int pool = 0;

  if (self->n_volleys == PL_MAX_VOLLEYS)
    return;

  self->volleys[self->n_volleys++] = *volley;
  if (volley->is_wasted)
    return;

  while (pool < self->n_pools && !can_pool (view, &self->pools[pool], volley))
    pool++;

  if (pool == self->n_pools)
    {
      self->pool_sizes[self->n_pools] = 0;
      self->pools[self->n_pools++] = *volley;
    }
  else if (self->pool_sizes[pool] == 1)
    {
      pl_working_add (&self->pools[pool].shots, PL_FFT2_REASON_OTHER_FIRERS, volley->shots.total);
    }
  else
    {
      PlWorking *shots = &self->pools[pool].shots;
      PlPart *others = &shots->parts[shots->n_parts - 1];

      others->value = (gint16) (others->value + volley->shots.total);
      shots->total += volley->shots.total;
    }

  self->pool_sizes[pool]++;
}

static void
forecast_roll (PlForecast *forecast, PlRoll roll, const PlVolley *pool, int n_actors)
{
  if (roll.dice.total > 0 && forecast->n_rolls < PL_MAX_FORECAST_ROLLS)
    forecast->rolls[forecast->n_rolls++] = (PlForecastRoll){ roll, (int) pool->weapon, n_actors };
}

void
pl_attack_forecast (const PlAttack *self, const PlView *view, PlForecast *forecast)
{
  if (self->n_pools > 0)
    forecast->odds = pl_odds_of_volleys (view, self->pools, self->n_pools);

  for (int i = 0; i < self->n_pools; i++)
    {
      const PlVolley *pool = &self->pools[i];

      forecast_roll (forecast, first_roll (view, pool), pool, self->pool_sizes[i]);
      if (!pl_weapon_is_anti_infantry (pool->weapon))
        {
          forecast_roll (forecast, pl_anti_vehicle_save (view, pool, 1), pool, 0);
          forecast_roll (forecast, pl_anti_vehicle_reactive (view, pool), pool, 0);
          forecast_roll (forecast, pl_anti_vehicle_penetration (view, pool, FALSE, 1), pool, 0);
        }
    }
}

/* Anti-infantry fire cannot end in a bare "check due", since the check depends on the hits. */
static guint
possible_results (const PlAttack *self, const PlView *view)
{
  const PlVolley *first = &self->volleys[0];
  guint results = 1u << PL_FFT2_RESULT_PASSED | 1u << PL_FFT2_RESULT_NO_EFFECT;

  if (first->situation.is_close
      || !pl_fft2_has (pl_view_stand (view, first->target), PL_FFT2_MARKER_FIRE_CHECKED))
    results |= 1u << PL_FFT2_RESULT_FAILED;
  for (int i = 0; i < self->n_pools; i++)
    if (!pl_weapon_is_anti_infantry (self->pools[i].weapon))
      results |= 1u << PL_FFT2_RESULT_DESTROYED | 1u << PL_FFT2_RESULT_CHECK_DUE;

  return results;
}

/* A wasted shot costs no missile, since no die is rolled for it. */
static void
declare (PlRun *run, const PlVolley *volley)
{
  const PlView *view = pl_run_view (run);

  if (volley->is_wasted)
    {
      const PlStandState *target = pl_view_stand (view, volley->target);
      PlLength range =
          pl_stands_range (view, pl_view_stand (view, pl_fft2_host (view, volley->firer)), target);

      pl_run_emit (run, (PlEvent){ PL_EVENT_NOTE, volley->firer,
                                   .note = { PL_FFT2_NOTE_WASTED, range, target->id } });
      return;
    }

  pl_run_emit (run, (PlEvent){ PL_EVENT_ATTACKED, volley->firer,
                               .attacked = { volley->target, (int) volley->weapon } });
  if (pl_volley_is_missile (volley, view) && !pl_anti_vehicle_needs_faces (view, volley))
    for (int shot = 0; shot < volley->shots.total; shot++)
      pl_anti_vehicle_use_missile (run, volley->firer);
}

PlFft2Result
pl_attack_resolve (const PlAttack *self, PlRun *run, int *hits)
{
  const PlView *view = pl_run_view (run);
  PlFft2Result worst = PL_FFT2_RESULT_NO_EFFECT;
  int given;

  /* Every shot is declared before any is rolled, so a kill does not save the later ones (§12.3). */
  for (int i = 0; i < self->n_volleys; i++)
    declare (run, &self->volleys[i]);

  *hits = 0;
  pl_run_offer_results (run, possible_results (self, view));
  for (int i = 0; i < self->n_pools; i++)
    {
      if (worst == PL_FFT2_RESULT_DESTROYED)
        {
          /* Nothing is left to roll for but the firer's missiles. */
          if (pl_anti_vehicle_needs_faces (view, &self->pools[i]))
            pl_anti_vehicle_roll_to_hit (run, &self->pools[i]);
        }
      else if (pl_weapon_is_anti_infantry (self->pools[i].weapon))
        {
          PlRoll roll = pl_anti_infantry_hit (view, &self->pools[i]);

          *hits += pl_run_roll (run, &roll);
        }
      else
        {
          PlFft2Result result = pl_anti_vehicle_resolve (run, &self->pools[i]);

          worst = MIN (worst, result);
        }
    }

  if (*hits > 0)
    worst = MIN (worst, PL_FFT2_RESULT_CHECK_DUE);

  /* A result that is given speaks for the rolls that were left, and cannot undo earlier ones. */
  given = pl_run_take_result (run);
  if (given != PL_NONE && given != PL_FFT2_RESULT_NO_EFFECT && worst != PL_FFT2_RESULT_DESTROYED)
    worst = (PlFft2Result) given;

  return worst;
}
