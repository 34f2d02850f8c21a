/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-bombardment.h"

#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-targeting.h"
#include "survey/pl-memo.h"

#define HIGHEST_HE_RATE 3
#define LEAST_HE_PEN 4
#define INTEGRAL_MORTAR_REACH (16 * PL_INCH)

typedef enum
{
  MEANS_NONE,
  MEANS_DIRECT_HE,
  MEANS_ARTILLERY,
  MEANS_INTEGRAL_MORTARS,
} Means;

typedef struct
{
  PlRefusal refusal; /* of a stand that is left out */
  int n_firers;
  int firers[PL_MAX_ACTORS];
  PlBarrage barrage;
} Shoot;

static Means
means_of (const PlView *view, int stand)
{
  const PlStandType *type = pl_view_type (view, pl_view_stand (view, stand));
  const PlWeapon *gun = &type->weapons[PL_MOUNT_GUN];

  if (pl_battery_is_gun (type))
    return (type->traits & PL_TRAIT_ROCKETS) || pl_fft2_uses_variant (view) ? MEANS_NONE
                                                                            : MEANS_ARTILLERY;
  if (type->traits & PL_TRAIT_INTEGRAL_MORTARS)
    return MEANS_INTEGRAL_MORTARS;
  if (type->kind == PL_KIND_VEHICLE && gun->rof > 0 && gun->rof <= HIGHEST_HE_RATE
      && MAX (gun->pen, gun->heat_pen) >= LEAST_HE_PEN)
    return MEANS_DIRECT_HE;

  return MEANS_NONE;
}

gboolean
pl_bombardment_reacts (const PlView *view, int stand)
{
  return means_of (view, stand) == MEANS_INTEGRAL_MORTARS
         || (means_of (view, stand) == MEANS_ARTILLERY
             && pl_view_stand (view, stand)->assignment.is_organic);
}

int
pl_bombardment_check_setting_up (const PlView *view, int stand)
{
  const PlStandState *firer = pl_view_stand (view, stand);

  if (pl_view_type (view, firer)->kind == PL_KIND_INFANTRY && pl_fft2_has_moved (firer))
    return PL_FFT2_REFUSAL_TOWED_MOVED;

  return pl_fft2_has (firer, PL_FFT2_MARKER_MOVED_FAR) ? PL_FFT2_REFUSAL_MOVED_TOO_FAR
                                                       : PL_REFUSAL_NONE;
}

static PlRefusal
check_firer (const PlView *view, int stand)
{
  const PlStandState *firer = pl_view_stand (view, stand);
  Means means = means_of (view, stand);
  int refusal = pl_eligibility_check_moment (view, stand);

  if (means == MEANS_NONE)
    return pl_forbid (PL_FFT2_REFUSAL_NO_ARTILLERY, stand);
  if (!pl_stand_is_on_table (firer))
    return pl_fft2_forbid_absent (view, stand);
  if (refusal != PL_REFUSAL_NONE)
    return pl_refuse (refusal, stand);
  if (!pl_fft2_is_own_phase (view, firer, PL_FFT2_PHASE_FIRE)
      && !(pl_bombardment_reacts (view, stand) && pl_fft2_has (firer, PL_FFT2_MARKER_OVERWATCH)))
    return pl_refuse (PL_FFT2_REFUSAL_NOT_FIRE_PHASE, stand);
  if (pl_fft2_has (firer, means == MEANS_INTEGRAL_MORTARS ? PL_FFT2_MARKER_MORTARS_FIRED
                                                          : PL_FFT2_MARKER_WEAPON))
    return pl_refuse (PL_FFT2_REFUSAL_ALREADY_FIRED, stand);

  return pl_refuse (means == MEANS_DIRECT_HE
                        ? pl_eligibility_check_weapon (view, stand, PL_FFT2_WEAPON_GUN, FALSE)
                        : pl_bombardment_check_setting_up (view, stand),
                    stand);
}

static gboolean
is_ready (const PlView *view, int stand)
{
  return check_firer (view, stand).reason == PL_REFUSAL_NONE;
}

static PlLength
reach_of (const PlView *view, int stand)
{
  const PlStandType *type = pl_view_type (view, pl_view_stand (view, stand));

  if (means_of (view, stand) == MEANS_DIRECT_HE)
    return type->weapons[PL_MOUNT_GUN].range;

  return means_of (view, stand) == MEANS_ARTILLERY ? type->reach : INTEGRAL_MORTAR_REACH;
}

/* A battalion's mortars have the eyes of all of it. */
static gboolean
can_see (const PlView *view, int stand, const PlBase *base, const PlStandState *target)
{
  const PlStandState *firer = pl_view_stand (view, stand);
  gboolean has_help = pl_bombardment_reacts (view, stand);
  int first = has_help ? 0 : stand;
  int end = has_help ? view->state->n_stands : stand + 1;

  for (int i = first; i < end; i++)
    {
      const PlStandState *eyes = &view->state->stands[i];

      if (eyes->side == firer->side
          && (eyes->unit == firer->unit
              || (firer->formation != 0 && eyes->formation == firer->formation))
          && pl_stand_is_on_table (eyes)
          && (target != NULL ? pl_spotting_sees_stand (view, i, target)
                             : pl_spotting_can_see (view, i, base)))
        return TRUE;
    }

  return FALSE;
}

static int
check_reach (const PlView *view, int stand, const PlBase *base)
{
  PlBase own = pl_memo_base (view, pl_view_stand (view, stand));

  return pl_bases_are_within (&own, base, reach_of (view, stand)) ? PL_REFUSAL_NONE
                                                                  : PL_FFT2_REFUSAL_OUT_OF_RANGE;
}

/* The range comes last, so that it can be let pass where it may not be measured. @target is what
 * has @base, or NULL for a bare spot. */
static int
check_line (const PlView *view, int stand, const PlBase *base, const PlStandState *target)
{
  if (!can_see (view, stand, base, target))
    return PL_FFT2_REFUSAL_NO_SIGHT;
  if (!pl_targeting_bears_on (view, stand, base))
    return PL_FFT2_REFUSAL_OUT_OF_ARC;

  return check_reach (view, stand, base);
}

/* Direct HE is bound by the rules of direct fire too. */
static int
check_target (const PlView *view, int stand, int target)
{
  PlVolley volley = { stand, target, PL_FFT2_WEAPON_SMALL_ARMS };
  PlBase base = pl_memo_base (view, pl_view_stand (view, target));
  int refusal;

  if (means_of (view, stand) != MEANS_DIRECT_HE)
    return check_line (view, stand, &base, pl_view_stand (view, target));

  refusal = pl_targeting_check_line (view, stand, target);
  if (refusal == PL_REFUSAL_NONE)
    refusal = check_reach (view, stand, &base);
  if (refusal != PL_REFUSAL_NONE)
    return refusal;

  if (pl_view_type (view, pl_view_stand (view, target))->kind == PL_KIND_VEHICLE
      || pl_volley_rating (&volley, view) == NULL)
    volley.weapon = PL_FFT2_WEAPON_GUN;
  pl_volley_measure (&volley, view);

  return pl_targeting_check_nearest (view, &volley);
}

static int
excuse_range (int refusal, gboolean ignores_range)
{
  return ignores_range && refusal == PL_FFT2_REFUSAL_OUT_OF_RANGE ? PL_REFUSAL_NONE : refusal;
}

gboolean
pl_bombardment_is_possible (const PlView *view, int stand)
{
  const PlStandState *firer = pl_view_stand (view, stand);
  gboolean measures = pl_fft2_may_measure (view);
  PlLength reach = reach_of (view, stand);
  const PlStandRange enemies = view->state->sides[pl_enemy_of (firer->side)];

  if (!is_ready (view, stand))
    return FALSE;

  for (int i = enemies.first; i < enemies.end; i++)
    if (pl_targeting_is_exposed (view, i, firer->side)
        && (!measures || pl_stands_may_be_within (view, firer, pl_view_stand (view, i), reach))
        && (!pl_view_is_on_map (view)
            || excuse_range (check_target (view, stand, i), !measures) == PL_REFUSAL_NONE))
      return TRUE;

  return FALSE;
}

gboolean
pl_bombardment_has_use (const PlView *view, int stand)
{
  return pl_view_traits (view, stand) & PL_TRAIT_SMOKE ? is_ready (view, stand)
                                                       : pl_bombardment_is_possible (view, stand);
}

/* Smoke needs only a spot in sight. Anything else needs an enemy under the template. */
static int
check_aim (const PlView *view, const PlOrder *order, const PlBarrage *barrage, int stand)
{
  PlBase spot = pl_base_at (order->to);
  int refusal = PL_FFT2_REFUSAL_NO_TARGET;

  if (!pl_view_is_on_map (view))
    return order->n_covered > 0 || pl_barrage_is_smoke (barrage) ? PL_REFUSAL_NONE : refusal;
  if (pl_barrage_is_smoke (barrage))
    return check_line (view, stand, &spot, NULL);

  for (int i = 0; i < view->state->n_stands && refusal != PL_REFUSAL_NONE; i++)
    if (pl_targeting_is_exposed (view, i, order->side)
        && pl_barrage_touches (barrage, view, order->to, i))
      refusal = check_target (view, stand, i);

  return refusal;
}

static PlBarrage
compose (const PlView *view, const int *firers, int n_firers, const int *facts, PlField *fields)
{
  const PlStandType *type = pl_view_type (view, pl_view_stand (view, firers[0]));
  PlBarrage barrage = pl_barrage_make_small (n_firers, TRUE);

  if (means_of (view, firers[0]) == MEANS_ARTILLERY)
    return pl_battery_compose (view, firers, n_firers, facts, fields);

  if (means_of (view, firers[0]) == MEANS_DIRECT_HE)
    {
      barrage.factors[0] *= type->weapons[PL_MOUNT_GUN].rof;
      barrage.is_sure = pl_view_has_option (view, PL_FFT2_OPTION_SURE_HE);
    }

  return barrage;
}

static void
admit (Shoot *self, const PlOrder *order, int stand, PlRefusal refusal)
{
  if (pl_refusal_is_waived (refusal, order))
    self->firers[self->n_firers++] = stand;
  else
    self->refusal = pl_refusal_choose (self->refusal, refusal);
}

/* Who is ready decides the templates, and then who can see the enemy under them decides who
 * fires. */
static Shoot
plan (const PlView *view, const PlOrder *order, gboolean ignores_range, PlField *fields)
{
  Shoot ready = { PL_ALLOWED };
  Shoot self = { PL_ALLOWED };

  for (int i = 0; i < order->n_actors; i++)
    if (ready.n_firers == 0
        || pl_view_stand (view, order->actors[i])->type
               == pl_view_stand (view, ready.firers[0])->type)
      admit (&ready, order, order->actors[i], check_firer (view, order->actors[i]));
  if (ready.n_firers == 0)
    return ready;

  ready.barrage = compose (view, ready.firers, ready.n_firers, order->facts, NULL);
  for (int i = 0; i < ready.n_firers; i++)
    {
      int refusal =
          excuse_range (check_aim (view, order, &ready.barrage, ready.firers[i]), ignores_range);
      admit (&self, order, ready.firers[i],
             pl_refuse (refusal, refusal == PL_FFT2_REFUSAL_NO_TARGET ? PL_NONE : ready.firers[i]));
    }
  if (self.n_firers > 0)
    self.barrage = compose (view, self.firers, self.n_firers, order->facts, fields);

  return self;
}

PlRefusal
pl_bombardment_check (const PlView *view, const PlOrder *order)
{
  Shoot shoot = plan (view, order, pl_fft2_is_blind (view), NULL);

  if (pl_view_is_on_map (view) && !pl_map_contains (&view->setting->scenario->map, order->to))
    return pl_forbid (PL_FFT2_REFUSAL_OFF_TABLE, PL_NONE);

  return shoot.n_firers > 0 ? PL_ALLOWED : shoot.refusal;
}

void
pl_bombardment_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  Shoot shoot = plan (view, order, pl_fft2_is_blind (view), forecast->fields);

  forecast->n_actors = shoot.n_firers;
  if (shoot.n_firers > 0)
    pl_barrage_forecast (&shoot.barrage, view, order, forecast);
}

/* Integral mortars are an extra attack, and anything else is all of a stand's fire. */
static void
spend (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);

  if (means_of (view, stand) == MEANS_INTEGRAL_MORTARS)
    {
      pl_run_mark (run, stand, PL_FFT2_MARKER_MORTARS_FIRED, TRUE);
      pl_eligibility_stand_down (run, stand);

      /* §12.6: this takes the place of its Fire Phase. */
      if (pl_fft2_is_own_phase (view, pl_view_stand (view, stand), PL_FFT2_PHASE_MOVEMENT))
        pl_run_mark (run, stand, PL_FFT2_MARKER_FIRED, TRUE);
      return;
    }

  pl_run_mark (run, stand, PL_FFT2_MARKER_FIRED, TRUE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_OVERWATCH, FALSE);
}

void
pl_bombardment_run (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  g_auto (PlView) known =
      pl_run_side_view (run, order->overruled != PL_REFUSAL_NONE ? PL_REFEREE : order->side);
  Shoot shoot = plan (&known, order, FALSE, NULL);
  Shoot declared = pl_fft2_is_blind (view) ? plan (&known, order, TRUE, NULL) : shoot;
  int n_told = 0;

  for (int i = 0; i < declared.n_firers; i++)
    {
      int firer = declared.firers[i];
      gboolean reaches = n_told < shoot.n_firers && shoot.firers[n_told] == firer;
      int note =
          pl_bombardment_reacts (view, firer) ? PL_FFT2_NOTE_MORTARED : PL_FFT2_NOTE_BOMBARDED;

      n_told += reaches;
      pl_targeting_engage (run, firer, PL_NONE);
      pl_run_note (run, firer, reaches ? note : PL_FFT2_NOTE_SHORT_SHELLS, 0);
      pl_battery_spend (run, firer, &declared.barrage);
      spend (run, firer);
    }

  if (shoot.n_firers == 0)
    return;

  /* Those under it are being fired at, for the nearest-target rule. */
  for (int i = 0; pl_view_is_on_map (view) && !pl_barrage_is_smoke (&shoot.barrage)
                  && i < view->state->n_stands;
       i++)
    if (pl_targeting_is_exposed (view, i, order->side)
        && pl_barrage_touches (&shoot.barrage, view, order->to, i)
        && !pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_TARGETED))
      pl_run_mark (run, i, PL_FFT2_MARKER_TARGETED, PL_ENGAGEMENT_OPEN);

  pl_barrage_fall (&shoot.barrage, run, order);
}

PlRefusal
pl_bombardment_check_other (const PlView *view, const PlOrder *order)
{
  return order->n_covered > 0 ? PL_ALLOWED : pl_forbid (PL_FFT2_REFUSAL_NO_TARGET, PL_NONE);
}

static PlBarrage
compose_other (const PlView *view, const PlOrder *order, PlField *fields)
{
  const GArray *chart = view->setting->tables->barrage;
  int strongest = g_array_index (chart, PlBarrageRow, chart->len - 1).factors;

  pl_field_add_options (&fields[PL_FFT2_FIELD_FACTORS], 1, strongest);
  pl_field_add_options (&fields[PL_FFT2_FIELD_CALIBRE], PL_FFT2_FACT_HEAVY, PL_FFT2_FACT_LIGHT);

  return pl_barrage_make_small (
      pl_field_settle (&fields[PL_FFT2_FIELD_FACTORS],
                       MIN (order->facts[PL_FFT2_FIELD_FACTORS], strongest)),
      pl_field_settle (&fields[PL_FFT2_FIELD_CALIBRE], order->facts[PL_FFT2_FIELD_CALIBRE])
          == PL_FFT2_FACT_LIGHT);
}

void
pl_bombardment_forecast_other (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlBarrage barrage = compose_other (view, order, forecast->fields);

  pl_barrage_forecast (&barrage, view, order, forecast);
  forecast->extent = (PlExtent){ 0 };
  forecast->caution = PL_ALLOWED;
}

void
pl_bombardment_run_other (PlRun *run, const PlOrder *order)
{
  g_autofree PlField *fields = g_new0 (PlField, PL_MAX_FIELDS);
  PlBarrage barrage = compose_other (pl_run_view (run), order, fields);

  pl_run_note_number (run, PL_NONE, PL_FFT2_NOTE_SHELLING, barrage.factors[0]);
  pl_barrage_fall (&barrage, run, order);
}

/* Some enemy that it can reach and see has to be under its one template. */
gboolean
pl_bombardment_may_reach (const PlView *view, int stand, int target)
{
  const PlStandState *firer = pl_view_stand (view, stand);
  PlExtent shape = pl_view_type (view, firer)->converged.shape;
  PlLength spread = MAX (shape.length + shape.width, 2 * PL_INCH) / 2;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *enemy = &view->state->stands[i];
      PlBase base;

      if (!enemy->spotted || enemy->side == firer->side
          || !pl_stands_are_within (view, enemy, pl_view_stand (view, target), spread)
          || (!pl_fft2_is_blind (view)
              && !pl_stands_are_within (view, firer, enemy, reach_of (view, stand) + 1)))
        continue;

      base = pl_memo_base (view, enemy);
      if (is_ready (view, stand) && can_see (view, stand, &base, enemy))
        return TRUE;
    }

  return FALSE;
}
