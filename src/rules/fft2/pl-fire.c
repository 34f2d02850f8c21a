/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-fire.h"

#include "rules/fft2/pl-attack.h"
#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-odds.h"
#include "rules/fft2/pl-passengers.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-smoke.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-targeting.h"
#include "survey/pl-base.h"

typedef struct
{
  PlAttack attack;
  int n_declared;    /* how many of its volleys, which come first, are from earlier declarations */
  PlRefusal refusal; /* of a stand that is left out */
} Plan;

static int
check_map (const PlView *view, PlVolley *volley)
{
  int refusal = pl_volley_measure (volley, view);

  volley->is_wasted = refusal != PL_REFUSAL_NONE && pl_fft2_is_blind (view);
  if (refusal == PL_REFUSAL_NONE || volley->is_wasted)
    refusal = pl_targeting_check_line (view, volley->firer, volley->target);

  return refusal != PL_REFUSAL_NONE ? refusal : pl_targeting_check_engagement (view, volley);
}

/* Everything but the nearest-target rule. */
static int
plan_weapon (const PlView *view, const int *facts, PlVolley *volley)
{
  gboolean has_shots;
  int refusal;
  int obstacle = PL_REFUSAL_NONE;

  if (pl_volley_rating (volley, view) == NULL)
    return PL_FFT2_REFUSAL_NO_WEAPON;
  if (!pl_weapon_suits (volley->weapon, pl_view_type (view, pl_view_stand (view, volley->target))))
    return PL_FFT2_REFUSAL_WRONG_WEAPON;
  if (!pl_stand_is_present (pl_view_stand (view, volley->firer)))
    return PL_FFT2_REFUSAL_ABSENT;

  volley->scoots =
      facts[PL_FFT2_FIELD_SCOOT] == PL_FFT2_FACT_SCOOT && pl_eligibility_can_scoot (view, volley);
  has_shots = pl_eligibility_count_shots (view, volley, facts[PL_FFT2_FIELD_SHOTS]);
  refusal = pl_eligibility_check (view, volley->firer, volley->weapon);

  if (pl_view_is_on_map (view))
    obstacle = check_map (view, volley);
  else
    pl_volley_assume (volley, view, facts);

  if (refusal != PL_REFUSAL_NONE)
    return refusal;

  return has_shots ? obstacle : PL_FFT2_REFUSAL_ALREADY_FIRED;
}

/* Higher is better: legal before overruled, and then by the odds. A missile has to be clearly the
 * better shot, since there are few of them. Without measuring, the choice must not give the range
 * away. */
static double
rank (const PlView *view, PlVolley volley, int refusal)
{
  PlOdds odds;

  if (volley.shots.total == 0)
    return refusal == PL_FFT2_REFUSAL_NO_WEAPON ? -4 : -3;
  if (pl_fft2_is_blind (view))
    volley.situation.band = PL_FFT2_FACT_EFFECTIVE;

  odds = pl_odds_of_volleys (view, &volley, 1);

  return pl_odds_worth (&odds) * (pl_volley_is_missile (&volley, view) ? 0.9 : 1)
         - (refusal != PL_REFUSAL_NONE ? 2 : 0);
}

/* Infantry can be declared once for each of its weapons, and a vehicle once in all. */
static gboolean
is_declared (const PlAttack *attack, int firer, PlFft2Weapon weapon)
{
  for (int i = 0; attack != NULL && i < attack->n_volleys; i++)
    if (attack->volleys[i].firer == firer
        && pl_eligibility_slot (attack->volleys[i].weapon) == pl_eligibility_slot (weapon))
      return TRUE;

  return FALSE;
}

/* @volley comes with its firer and target. @so_far may be NULL. */
static int
plan_firer (const PlView *view, const int *facts, const PlAttack *so_far, PlVolley *volley)
{
  int asked = facts[PL_FFT2_FIELD_WEAPON];
  int best_refusal = PL_FFT2_REFUSAL_NO_WEAPON;
  double best_rank = -G_MAXDOUBLE;

  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    {
      PlVolley candidate = { volley->firer, volley->target, weapon };
      int refusal;
      double candidate_rank;

      if ((asked != PL_NONE && (int) weapon != asked)
          || is_declared (so_far, volley->firer, weapon))
        continue;

      refusal = plan_weapon (view, facts, &candidate);
      if (refusal == PL_REFUSAL_NONE && pl_view_is_on_map (view))
        refusal = pl_targeting_check_nearest (view, &candidate);

      candidate_rank = rank (view, candidate, refusal);
      if (candidate_rank > best_rank)
        {
          *volley = candidate;
          best_refusal = refusal;
          best_rank = candidate_rank;
        }
    }

  return best_refusal;
}

static gboolean
is_in_reach (const PlView *view, int firer, int target, PlLength reach)
{
  return !pl_view_is_on_map (view) || pl_fft2_is_blind (view)
         || pl_stands_are_within (view, pl_view_stand (view, pl_fft2_host (view, firer)),
                                  pl_view_stand (view, target), reach);
}

PlLength
pl_fire_longest_reach (const PlStandType *type)
{
  const PlWeapon *weapons = type->weapons;
  PlLength longest = 0;

  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    if (weapons[mount].rof > 0)
      {
        PlLength reach = pl_weapon_reach (&weapons[mount], PL_FFT2_FACT_LONG);

        longest = MAX (longest, reach);
      }

  return longest;
}

/* A quick look, which is FALSE only where plan_weapon() would refuse. */
static gboolean
may_have_shot (const PlView *view, int firer, int target, PlFft2Weapon weapon)
{
  const PlWeapon *rating = pl_weapon_of (pl_view_type (view, pl_view_stand (view, firer)), weapon);

  return rating != NULL
         && pl_weapon_suits (weapon, pl_view_type (view, pl_view_stand (view, target)))
         && is_in_reach (view, firer, target, pl_weapon_reach (rating, PL_FFT2_FACT_LONG))
         && (!pl_view_is_on_map (view)
             || pl_spotting_sees_stand (view, firer, pl_view_stand (view, target)));
}

static void
clear_facts (int facts[PL_MAX_FIELDS])
{
  for (int i = 0; i < PL_MAX_FIELDS; i++)
    facts[i] = PL_NONE;
}

gboolean
pl_fire_find_shot (const PlView *view, int firer, int target, PlVolley *volley)
{
  int facts[PL_MAX_FIELDS];
  gboolean is_found = FALSE;

  if (!is_in_reach (view, firer, target,
                    pl_fire_longest_reach (pl_view_type (view, pl_view_stand (view, firer))))
      || !pl_spotting_sees_stand (view, firer, pl_view_stand (view, target)))
    return FALSE;

  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    if (may_have_shot (view, firer, target, weapon))
      {
        PlVolley candidate = { firer, target, weapon };

        clear_facts (facts);
        if (plan_weapon (view, facts, &candidate) == PL_REFUSAL_NONE
            && (!is_found
                || rank (view, candidate, PL_REFUSAL_NONE) > rank (view, *volley, PL_REFUSAL_NONE))
            && pl_targeting_check_nearest (view, &candidate) == PL_REFUSAL_NONE)
          {
            *volley = candidate;
            is_found = TRUE;
          }
      }

  return is_found;
}

/* Where a stand has any shot, it has one at the nearest target. */
gboolean
pl_fire_is_possible (const PlView *view, int stand)
{
  const PlStandState *firer = pl_view_stand (view, stand);
  const PlStandState *host = pl_view_stand (view, pl_fft2_host (view, stand));
  gboolean measures = pl_fft2_may_measure (view);
  PlLength reach;
  guint ready = 0; /* a bit for each weapon */
  int facts[PL_MAX_FIELDS];

  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    if (pl_weapon_of (pl_view_type (view, firer), weapon) != NULL
        && pl_eligibility_check (view, stand, weapon) == PL_REFUSAL_NONE)
      ready |= 1u << weapon;
  if (ready == 0)
    return FALSE;

  clear_facts (facts);
  reach = pl_fire_longest_reach (pl_view_type (view, firer));
  for (int i = 0; i < view->state->n_stands; i++)
    {
      if (!pl_targeting_is_exposed (view, i, firer->side)
          || (measures && !pl_stands_may_be_within (view, host, pl_view_stand (view, i), reach)))
        continue;

      for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
        if ((ready >> weapon & 1) != 0 && may_have_shot (view, stand, i, weapon)
            && plan_weapon (view, facts, &(PlVolley){ stand, i, weapon }) == PL_REFUSAL_NONE)
          return TRUE;
    }

  return FALSE;
}

static void
add_firer (Plan *plan, const PlView *view, const PlOrder *order, int firer, const int *facts)
{
  PlVolley volley = { firer, order->target };
  PlRefusal refusal = pl_refuse (plan_firer (view, facts, &plan->attack, &volley), firer);

  refusal.firm = volley.shots.total == 0;
  if (pl_refusal_is_waived (refusal, order))
    pl_attack_add (&plan->attack, view, &volley);
  else
    plan->refusal = pl_refusal_choose (plan->refusal, refusal);
}

/* On the table the range that is given is the carriers', and their passengers' is much shorter.
 * So passengers fire only when they are picked without any stand that is outside. */
static gboolean
is_along_for_the_ride (const PlView *view, const PlOrder *order, int stand)
{
  if (pl_view_is_on_map (view) || !pl_stand_is_carried (pl_view_stand (view, stand)))
    return FALSE;

  for (int i = 0; i < order->n_actors; i++)
    if (pl_stand_is_on_table (pl_view_stand (view, order->actors[i])))
      return TRUE;

  return FALSE;
}

static Plan *
plan_attack (const PlView *view, const PlOrder *order)
{
  Plan *plan = g_new (Plan, 1);

  pl_attack_init (&plan->attack);

  plan->refusal = PL_ALLOWED;
  for (int i = 0; i < order->n_declared; i++)
    add_firer (plan, view, order, order->declared[i].stand, order->declared[i].facts);

  plan->n_declared = plan->attack.n_volleys;
  for (int i = 0; i < order->n_actors; i++)
    if (!is_along_for_the_ride (view, order, order->actors[i]))
      add_firer (plan, view, order, order->actors[i], order->facts);

  return plan;
}

static PlRefusal
check_target (const PlView *view, int stand)
{
  const PlStandState *target = pl_view_stand (view, stand);

  if (pl_stand_is_unseen (target))
    return pl_refuse (PL_FFT2_REFUSAL_NOT_SPOTTED, stand);
  if (pl_fft2_is_doomed (target))
    return pl_forbid (PL_FFT2_REFUSAL_ALREADY_LOST, stand);
  if (!pl_stand_is_on_table (target))
    return pl_fft2_forbid_absent (view, stand);

  return pl_refuse (pl_targeting_is_immune (view, stand) ? PL_FFT2_REFUSAL_OBSERVER_SAFE
                                                         : PL_REFUSAL_NONE,
                    stand);
}

PlRefusal
pl_fire_check (const PlView *view, const PlOrder *order)
{
  PlRefusal refusal = check_target (view, order->target);
  g_autofree Plan *plan = NULL;

  if (!pl_refusal_is_waived (refusal, order))
    return refusal;

  plan = plan_attack (view, order);
  if (plan->refusal.reason == PL_FFT2_REFUSAL_ENGAGED)
    plan->refusal.stand = order->target;

  return plan->attack.n_volleys > 0 ? PL_ALLOWED : plan->refusal;
}

static void
offer_weapons (const PlView *view, const PlOrder *order, PlField *field)
{
  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    for (int i = 0; i < order->n_actors; i++)
      if (pl_weapon_of (pl_view_type (view, pl_view_stand (view, order->actors[i])), weapon) != NULL
          && pl_weapon_suits (weapon, pl_view_type (view, pl_view_stand (view, order->target)))
          && !is_along_for_the_ride (view, order, order->actors[i]))
        {
          pl_field_add_option (field, (int) weapon);
          break;
        }
}

void
pl_fire_offer_cover (const PlView *view, PlField *field)
{
  for (int i = 0; i < (int) view->setting->tables->terrain->len; i++)
    {
      const PlTerrain *terrain = pl_view_terrain (view, i);

      if (i == PL_TERRAIN_OPEN || terrain->cover != PL_COVER_NONE || terrain->save > 0)
        pl_field_add_option (field, i);
    }
}

/* The form asks only for what this attack depends on, and on the map only reports it. */
static void
offer_situation (const PlView *view, const PlVolley *lead, gboolean has_gun, PlField *fields)
{
  static const PlFft2Field measured[] = { PL_FFT2_FIELD_RANGE, PL_FFT2_FIELD_ASPECT,
                                          PL_FFT2_FIELD_COVER, PL_FFT2_FIELD_TARGET_MOVED,
                                          PL_FFT2_FIELD_SMOKE };
  const PlSituation *situation = &lead->situation;

  fields[PL_FFT2_FIELD_RANGE].value = (int) situation->band;
  fields[PL_FFT2_FIELD_ASPECT].value = situation->flank ? PL_FFT2_FACT_FLANK : PL_FFT2_FACT_FRONT;
  fields[PL_FFT2_FIELD_COVER].value = situation->cover;
  fields[PL_FFT2_FIELD_TARGET_MOVED].value =
      situation->target_moved ? PL_FFT2_FACT_MOVED : PL_FFT2_FACT_STILL;
  fields[PL_FFT2_FIELD_SMOKE].value = (int) situation->smoke;

  pl_fire_offer_cover (view, &fields[PL_FFT2_FIELD_COVER]);
  if (has_gun && !pl_fft2_is_blind (view))
    pl_field_add_options (&fields[PL_FFT2_FIELD_RANGE], PL_FFT2_FACT_SHORT, PL_FFT2_FACT_LONG);
  if (pl_weapon_is_anti_infantry (lead->weapon))
    pl_field_add_options (&fields[PL_FFT2_FIELD_TARGET_MOVED], PL_FFT2_FACT_STILL,
                          PL_FFT2_FACT_MOVED);
  else
    pl_field_add_options (&fields[PL_FFT2_FIELD_ASPECT], PL_FFT2_FACT_FRONT, PL_FFT2_FACT_FLANK);
  if (situation->smoke != PL_FFT2_FACT_NO_SMOKE
      || (!pl_view_is_on_map (view) && pl_smoke_is_present (view)))
    pl_field_add_options (&fields[PL_FFT2_FIELD_SMOKE], PL_FFT2_FACT_NO_SMOKE,
                          PL_FFT2_FACT_INCENDIARY);

  for (gsize i = 0; pl_view_is_on_map (view) && i < G_N_ELEMENTS (measured); i++)
    pl_field_fix (&fields[measured[i]]);
}

/* The form is for the actors, and not for those declared before them. */
static void
fill_form (const PlView *view, const PlOrder *order, const Plan *plan, PlField *fields)
{
  const PlVolley *lead = &plan->attack.volleys[plan->n_declared];
  PlVolley full = *lead;
  gboolean has_gun = FALSE;

  for (int i = plan->n_declared; i < plan->attack.n_volleys; i++)
    has_gun |= !pl_volley_is_missile (&plan->attack.volleys[i], view);

  offer_weapons (view, order, &fields[PL_FFT2_FIELD_WEAPON]);
  offer_situation (view, lead, has_gun, fields);

  pl_eligibility_count_shots (view, &full, PL_NONE);
  if (full.shots.total > 1 && !lead->scoots)
    pl_field_add_options (&fields[PL_FFT2_FIELD_SHOTS], 1, full.shots.total);
  if (pl_eligibility_can_scoot (view, lead))
    pl_field_add_options (&fields[PL_FFT2_FIELD_SCOOT], PL_FFT2_FACT_STAY, PL_FFT2_FACT_SCOOT);

  fields[PL_FFT2_FIELD_WEAPON].value = (int) lead->weapon;
  fields[PL_FFT2_FIELD_SHOTS].value = lead->shots.total;
  fields[PL_FFT2_FIELD_SCOOT].value = lead->scoots ? PL_FFT2_FACT_SCOOT : PL_FFT2_FACT_STAY;
}

static void
forecast_ranges (const PlView *view, const PlVolley *lead, PlForecast *forecast)
{
  PlWeapon rating = pl_volley_ranges (lead, view);

  forecast->least_range = rating.min_range;
  for (int band = 0; band < (rating.generation > 0 ? 1 : PL_MAX_BANDS); band++)
    forecast->bands[band] = pl_weapon_reach (&rating, (PlFft2Fact) band);

  if (pl_view_is_on_map (view) && !forecast->is_blind)
    forecast->range = pl_stands_range (view, pl_view_stand (view, pl_fft2_host (view, lead->firer)),
                                       pl_view_stand (view, lead->target));
}

void
pl_fire_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  g_autofree Plan *plan = NULL;
  const PlVolley *lead;

  if (check_target (view, order->target).firm)
    return;

  plan = plan_attack (view, order);
  if (plan->attack.n_volleys == 0)
    return;

  lead = &plan->attack.volleys[MIN (plan->n_declared, plan->attack.n_volleys - 1)];
  forecast->n_actors = plan->attack.n_volleys;
  forecast->is_blind = pl_fft2_is_blind (view);
  forecast->caution = pl_refuse (pl_targeting_check_engagement (view, lead), order->target);
  if (forecast->caution.reason == PL_REFUSAL_NONE && !plan->refusal.firm
      && plan->refusal.stand != PL_NONE
      && pl_stand_is_on_table (pl_view_stand (view, plan->refusal.stand)))
    forecast->caution = plan->refusal;

  if (plan->n_declared < plan->attack.n_volleys)
    fill_form (view, order, plan, forecast->fields);
  forecast_ranges (view, lead, forecast);
  if (!forecast->is_blind)
    pl_attack_forecast (&plan->attack, view, forecast);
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

/* §12.7. On the table the players have made the move by the time that anything else happens. */
static void
start_scoot (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  PlLength allowance = pl_fft2_half (pl_view_type (view, pl_view_stand (view, stand))->move);

  if (pl_view_is_on_map (view))
    {
      pl_run_mark (run, stand, PL_FFT2_MARKER_SCOOTING, allowance);
    }
  else
    {
      pl_run_mark (run, stand, PL_FFT2_MARKER_SCOOTED, TRUE);
      pl_smoke_leave (run, stand);
    }
  pl_run_note (run, stand, PL_FFT2_NOTE_SCOOTING, allowance);
}

void
pl_fire_run (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  g_autofree Plan *plan = plan_attack (view, order);
  const PlAttack *attack = &plan->attack;
  PlFft2Result result;
  int hits;

  /* An escort that the firers have not spotted can still keep an observer from harm. */
  if (attack->n_volleys == 0 || !pl_refusal_is_waived (check_target (view, order->target), order))
    {
      pl_run_report (run, order->target, PL_FFT2_RESULT_NO_EFFECT);
      return;
    }

  for (int i = 0; i < attack->n_volleys; i++)
    {
      pl_targeting_engage (run, attack->volleys[i].firer, order->target);
      pl_eligibility_spend (run, &attack->volleys[i]);
    }

  result = pl_attack_resolve (attack, run, &hits);
  if (pl_stand_is_in_play (pl_view_stand (view, order->target)))
    apply_result (run, order->target, result, hits);

  /* In a Fire Phase all of this waits for the end. */
  if (view->state->now.phase != PL_FFT2_PHASE_FIRE)
    {
      if (pl_view_has_option (view, PL_FFT2_OPTION_PROMPT_CHECKS))
        pl_quality_settle_stand (run, order->target);
      pl_passengers_settle (run);
    }

  for (int i = 0; i < attack->n_volleys; i++)
    if (attack->volleys[i].scoots)
      start_scoot (run, attack->volleys[i].firer);
}
