/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-fire.h"

#include "rules/fft2/pl-anti-infantry.h"
#include "rules/fft2/pl-anti-vehicle.h"
#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-odds.h"
#include "rules/fft2/pl-quality.h"
#include "survey/pl-base.h"

/* All of an order's fire. Volleys with the same numbers are pooled, and rolled as one handful. */
typedef struct
{
  PlRefusal refusal; /* of the first stand that is left out */
  int n_volleys;
  PlVolley volleys[PL_MAX_ACTORS];
  int n_pools;
  PlVolley pools[PL_MAX_ACTORS];
  int pool_sizes[PL_MAX_ACTORS];
} Attack;

static int
plan_weapon (const PlView *view, const PlOrder *order, PlVolley *volley)
{
  const PlStandState *target = pl_view_stand (view, volley->target);
  gboolean has_shots;
  int refusal;
  int obstacle = PL_REFUSAL_NONE;

  if (pl_volley_rating (volley, view) == NULL)
    return PL_FFT2_REFUSAL_NO_WEAPON;
  if (!pl_weapon_suits (volley->weapon, pl_view_type (view, target)))
    return PL_FFT2_REFUSAL_WRONG_WEAPON;

  has_shots = pl_eligibility_count_shots (view, volley, order->facts[PL_FFT2_FIELD_SHOTS]);
  refusal = pl_eligibility_check (view, volley->firer, volley->weapon);

  if (pl_view_is_on_map (view))
    obstacle = pl_volley_measure (volley, view);
  else
    pl_volley_assume (volley, view, order->facts);

  if (refusal != PL_REFUSAL_NONE)
    return refusal;

  return has_shots ? obstacle : PL_FFT2_REFUSAL_ALREADY_FIRED;
}

/* Higher is better: legal before overruled, and then by the odds. A missile has to be clearly the
 * better shot, since there are few of them. */
static double
rank (const PlView *view, const PlVolley *volley, int refusal)
{
  PlOdds odds;

  if (volley->shots.total == 0)
    return refusal == PL_FFT2_REFUSAL_WRONG_WEAPON ? -3 : -4;

  odds = pl_odds_of_volleys (view, volley, 1);

  return pl_odds_worth (&odds) * (pl_volley_is_missile (volley, view) ? 0.9 : 1)
         - (refusal != PL_REFUSAL_NONE ? 2 : 0);
}

int
pl_fire_plan (const PlView *view, const PlOrder *order, int firer, PlVolley *volley)
{
  int asked = order->facts[PL_FFT2_FIELD_WEAPON];
  int best_refusal = PL_FFT2_REFUSAL_NO_WEAPON;
  double best_rank = -G_MAXDOUBLE;

  *volley = (PlVolley){ firer, order->target };

  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    {
      PlVolley candidate = { firer, order->target, weapon };
      int refusal;
      double candidate_rank;

      if (asked != PL_NONE && (int) weapon != asked)
        continue;

      refusal = plan_weapon (view, order, &candidate);
      candidate_rank = rank (view, &candidate, refusal);
      if (candidate_rank > best_rank)
        {
          *volley = candidate;
          best_refusal = refusal;
          best_rank = candidate_rank;
        }
    }

  return best_refusal;
}

gboolean
pl_fire_is_possible (const PlView *view, int stand)
{
  const PlStandState *firer = pl_view_stand (view, stand);
  PlOrder order = pl_order_make (PL_FFT2_ORDER_FIRE, firer->side);

  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    {
      if (pl_weapon_of (pl_view_type (view, firer), weapon) == NULL
          || pl_eligibility_check (view, stand, weapon) != PL_REFUSAL_NONE)
        continue;

      for (int i = 0; i < view->state->n_stands; i++)
        {
          const PlStandState *target = pl_view_stand (view, i);
          PlVolley volley = { stand, i, weapon };

          if (target->side != firer->side && pl_stand_is_in_play (target)
              && !pl_fft2_is_doomed (target) && (target->spotted || !pl_view_is_on_map (view))
              && plan_weapon (view, &order, &volley) == PL_REFUSAL_NONE)
            return TRUE;
        }
    }

  return FALSE;
}

static PlRoll
first_roll (const PlView *view, const PlVolley *volley)
{
  return pl_weapon_is_anti_infantry (volley->weapon) ? pl_anti_infantry_hit (view, volley)
                                                     : pl_anti_vehicle_hit (view, volley);
}

static gboolean
can_pool (const PlView *view, const PlVolley *a, const PlVolley *b)
{
  return pl_volley_rating (a, view) == pl_volley_rating (b, view) && a->weapon == b->weapon
         && memcmp (&a->situation, &b->situation, sizeof a->situation) == 0
         && first_roll (view, a).needs.total == first_roll (view, b).needs.total
         && !pl_anti_vehicle_needs_faces (view, a);
}

static void
add_volley (Attack *attack, const PlView *view, const PlVolley *volley)
{
  int pool = 0;

  attack->volleys[attack->n_volleys++] = *volley;

  while (pool < attack->n_pools && !can_pool (view, &attack->pools[pool], volley))
    pool++;

  if (pool == attack->n_pools)
    {
      attack->pools[attack->n_pools++] = *volley;
    }
  else if (attack->pool_sizes[pool] == 1)
    {
      pl_working_add (&attack->pools[pool].shots, PL_FFT2_REASON_OTHER_FIRERS, volley->shots.total);
    }
  else
    {
      PlWorking *shots = &attack->pools[pool].shots;
      PlPart *others = &shots->parts[shots->n_parts - 1];

      others->value = (gint16) (others->value + volley->shots.total);
      shots->total += volley->shots.total;
    }

  attack->pool_sizes[pool]++;
}

static Attack *
plan_attack (const PlView *view, const PlOrder *order)
{
  Attack *attack = g_new0 (Attack, 1);

  attack->refusal = PL_ALLOWED;

  for (int i = 0; i < order->n_actors; i++)
    {
      PlVolley volley;
      int refusal = pl_fire_plan (view, order, order->actors[i], &volley);
      gboolean firm = volley.shots.total == 0;

      if (refusal == PL_REFUSAL_NONE || (order->overruled != PL_REFUSAL_NONE && !firm))
        add_volley (attack, view, &volley);
      else if (attack->refusal.reason == PL_REFUSAL_NONE || (attack->refusal.firm && !firm))
        attack->refusal = (PlRefusal){ refusal, order->actors[i], firm };
    }

  return attack;
}

PlRefusal
pl_fire_check (const PlView *view, const PlOrder *order)
{
  const PlStandState *target = pl_view_stand (view, order->target);
  g_autofree Attack *attack = NULL;

  if (target->status == PL_STATUS_UNSEEN)
    return (PlRefusal){ PL_FFT2_REFUSAL_NOT_SPOTTED, order->target, FALSE };
  if (pl_fft2_is_doomed (target))
    return (PlRefusal){ PL_FFT2_REFUSAL_ALREADY_LOST, order->target, TRUE };

  attack = plan_attack (view, order);

  return attack->n_volleys > 0 ? PL_ALLOWED : attack->refusal;
}

static void
offer_range (PlField *field, int first, int last)
{
  for (int option = first; option <= last; option++)
    pl_field_add_option (field, option);
}

static void
offer_weapons (const PlView *view, const PlOrder *order, PlField *field)
{
  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    for (int i = 0; i < order->n_actors; i++)
      if (pl_weapon_of (pl_view_type (view, pl_view_stand (view, order->actors[i])), weapon) != NULL
          && pl_weapon_suits (weapon, pl_view_type (view, pl_view_stand (view, order->target))))
        {
          pl_field_add_option (field, (int) weapon);
          break;
        }
}

static void
offer_cover (const PlTables *tables, PlField *field)
{
  for (int i = 0; i < (int) tables->terrain->len; i++)
    if (i == PL_TERRAIN_OPEN || pl_tables_terrain (tables, i)->cover != PL_COVER_NONE
        || pl_tables_terrain (tables, i)->save > 0)
      pl_field_add_option (field, i);
}

/* The form asks only for what this attack depends on, and on the map only reports it. */
static void
fill_form (const PlView *view, const PlOrder *order, const Attack *attack, PlField *fields)
{
  const PlVolley *lead = &attack->volleys[0];
  PlVolley full = *lead;
  gboolean has_gun = FALSE;

  fields[PL_FFT2_FIELD_WEAPON].value = (int) lead->weapon;
  fields[PL_FFT2_FIELD_RANGE].value = (int) lead->situation.band;
  fields[PL_FFT2_FIELD_ASPECT].value =
      lead->situation.flank ? PL_FFT2_FACT_FLANK : PL_FFT2_FACT_FRONT;
  fields[PL_FFT2_FIELD_COVER].value = lead->situation.cover;
  fields[PL_FFT2_FIELD_TARGET_MOVED].value =
      lead->situation.target_moved ? PL_FFT2_FACT_MOVED : PL_FFT2_FACT_STILL;
  fields[PL_FFT2_FIELD_SHOTS].value = lead->shots.total;

  offer_weapons (view, order, &fields[PL_FFT2_FIELD_WEAPON]);
  offer_cover (view->setting->tables, &fields[PL_FFT2_FIELD_COVER]);
  pl_eligibility_count_shots (view, &full, PL_NONE);
  if (full.shots.total > 1)
    offer_range (&fields[PL_FFT2_FIELD_SHOTS], 1, full.shots.total);

  for (int i = 0; i < attack->n_volleys; i++)
    has_gun |= !pl_volley_is_missile (&attack->volleys[i], view);
  if (has_gun)
    offer_range (&fields[PL_FFT2_FIELD_RANGE], PL_FFT2_FACT_SHORT, PL_FFT2_FACT_LONG);

  if (pl_weapon_is_anti_infantry (lead->weapon))
    offer_range (&fields[PL_FFT2_FIELD_TARGET_MOVED], PL_FFT2_FACT_STILL, PL_FFT2_FACT_MOVED);
  else
    offer_range (&fields[PL_FFT2_FIELD_ASPECT], PL_FFT2_FACT_FRONT, PL_FFT2_FACT_FLANK);

  for (int i = PL_FFT2_FIELD_RANGE; pl_view_is_on_map (view) && i <= PL_FFT2_FIELD_TARGET_MOVED;
       i++)
    {
      fields[i].n_options = MIN (fields[i].n_options, 1);
      fields[i].options[0] = fields[i].value;
    }
}

static void
forecast_roll (PlForecast *forecast, PlRoll roll, const PlVolley *pool, int n_actors)
{
  if (roll.dice.total > 0 && forecast->n_rolls < PL_MAX_FORECAST_ROLLS)
    forecast->rolls[forecast->n_rolls++] = (PlForecastRoll){ roll, (int) pool->weapon, n_actors };
}

void
pl_fire_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  g_autofree Attack *attack = plan_attack (view, order);

  const PlWeapon *rating;

  if (attack->n_volleys == 0)
    return;

  forecast->n_actors = attack->n_volleys;
  forecast->odds = pl_odds_of_volleys (view, attack->pools, attack->n_pools);
  fill_form (view, order, attack, forecast->fields);

  rating = pl_volley_rating (&attack->volleys[0], view);
  forecast->least_range = rating->min_range;
  for (int band = 0; band < (rating->generation > 0 ? 1 : PL_MAX_BANDS); band++)
    forecast->bands[band] = pl_weapon_reach (rating, (PlFft2Fact) band);

  if (pl_view_is_on_map (view))
    {
      PlBase firer = pl_base_of (view, pl_view_stand (view, attack->volleys[0].firer));
      PlBase target = pl_base_of (view, pl_view_stand (view, order->target));

      forecast->range = pl_base_range (&firer, &target);
    }

  for (int i = 0; i < attack->n_pools; i++)
    {
      const PlVolley *pool = &attack->pools[i];

      forecast_roll (forecast, first_roll (view, pool), pool, attack->pool_sizes[i]);
      if (!pl_weapon_is_anti_infantry (pool->weapon))
        {
          forecast_roll (forecast, pl_anti_vehicle_save (view, pool, 1), pool, 0);
          forecast_roll (forecast, pl_anti_vehicle_reactive (view, pool), pool, 0);
          forecast_roll (forecast, pl_anti_vehicle_penetration (view, pool, FALSE, 1), pool, 0);
        }
    }
}

static void
apply_result (PlRun *run, int target, PlFft2Result result, int hits)
{
  const PlStandState *stand = pl_view_stand (pl_run_view (run), target);

  if (result == PL_FFT2_RESULT_DESTROYED)
    {
      pl_quality_lose (run, target, PL_STATUS_DESTROYED);
    }
  else if (result == PL_FFT2_RESULT_FAILED || result == PL_FFT2_RESULT_PASSED)
    {
      pl_quality_apply_fire_check (run, target, result == PL_FFT2_RESULT_PASSED);
    }
  else
    {
      pl_run_report (run, target, result);
      if (result == PL_FFT2_RESULT_CHECK_DUE)
        {
          pl_run_mark (run, target, PL_FFT2_MARKER_HITS,
                       stand->markers[PL_FFT2_MARKER_HITS] + hits);
          pl_run_mark (run, target, PL_FFT2_MARKER_CHECK_DUE, TRUE);
        }
    }
}

/* Anti-infantry fire cannot end in a bare "check due", since the check depends on the hits. */
static guint
possible_results (const Attack *attack, const PlStandState *target)
{
  guint results = 1u << PL_FFT2_RESULT_PASSED | 1u << PL_FFT2_RESULT_NO_EFFECT;

  if (!pl_fft2_has (target, PL_FFT2_MARKER_FIRE_CHECKED))
    results |= 1u << PL_FFT2_RESULT_FAILED;

  for (int i = 0; i < attack->n_pools; i++)
    if (!pl_weapon_is_anti_infantry (attack->pools[i].weapon))
      results |= 1u << PL_FFT2_RESULT_DESTROYED | 1u << PL_FFT2_RESULT_CHECK_DUE;

  return results;
}

void
pl_fire_run (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  g_autofree Attack *attack = plan_attack (view, order);
  PlFft2Result worst = PL_FFT2_RESULT_NO_EFFECT;
  int hits = 0;
  int given;

  /* Every shot is declared before any is rolled, so a kill does not save the later ones (§12.3). */
  for (int i = 0; i < attack->n_volleys; i++)
    {
      const PlVolley *volley = &attack->volleys[i];

      pl_run_emit (run, (PlEvent){ PL_EVENT_ATTACKED, volley->firer,
                                   .attacked = { order->target, (int) volley->weapon } });
      pl_eligibility_spend (run, volley);
    }

  pl_run_offer_results (run, possible_results (attack, pl_view_stand (view, order->target)));

  for (int i = 0; i < attack->n_pools; i++)
    {
      if (worst == PL_FFT2_RESULT_DESTROYED)
        {
          /* Nothing is left to roll for but the firer's missiles. */
          if (pl_anti_vehicle_needs_faces (view, &attack->pools[i]))
            pl_anti_vehicle_roll_to_hit (run, &attack->pools[i]);
        }
      else if (pl_weapon_is_anti_infantry (attack->pools[i].weapon))
        {
          PlRoll roll = pl_anti_infantry_hit (view, &attack->pools[i]);

          hits += pl_run_roll (run, &roll);
        }
      else
        {
          PlFft2Result result = pl_anti_vehicle_resolve (run, &attack->pools[i]);

          worst = MIN (worst, result);
        }
    }

  if (hits > 0)
    worst = MIN (worst, PL_FFT2_RESULT_CHECK_DUE);

  /* A result that is given speaks for the rolls that were left, and cannot undo the earlier ones.
   */
  given = pl_run_take_result (run);
  if (given != PL_NONE && given != PL_FFT2_RESULT_NO_EFFECT && worst != PL_FFT2_RESULT_DESTROYED)
    worst = (PlFft2Result) given;
  if (pl_stand_is_in_play (pl_view_stand (view, order->target)))
    apply_result (run, order->target, worst, hits);
}
