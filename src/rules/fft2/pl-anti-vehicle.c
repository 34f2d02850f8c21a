/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-anti-vehicle.h"

#include "base/pl-dice.h"

#define MAX_PENETRATION_DICE 10
#define FEWER_PENETRATION_DICE 6 /* the alternative in the footnote to §13.6 */
#define CHECK_MARGIN 2
#define LAMINATE_BONUS 3
#define HIGHEST_WASTEFUL_FACE 2

static PlRoll
start_roll (
    const PlView *view, const PlVolley *volley, PlFft2Roll purpose, PlReading reading, int roller)
{
  return (PlRoll){ purpose, reading, pl_view_stand (view, roller)->side, volley->target, PL_D6 };
}

static const PlStandType *
target_type (const PlView *view, const PlVolley *volley)
{
  return pl_view_type (view, pl_view_stand (view, volley->target));
}

gboolean
pl_anti_vehicle_needs_faces (const PlView *view, const PlVolley *volley)
{
  return pl_volley_is_missile (volley, view)
         && (pl_view_type (view, pl_view_stand (view, volley->firer))->traits
             & PL_TRAIT_UNLIMITED_MISSILES)
                != 0;
}

PlRoll
pl_anti_vehicle_hit (const PlView *view, const PlVolley *volley)
{
  PlRoll roll = start_roll (view, volley, PL_FFT2_ROLL_HIT, PL_READING_COUNT, volley->firer);
  int band = (int) volley->situation.band;

  if (pl_volley_is_missile (volley, view))
    roll.needs =
        pl_working_start (PL_FFT2_REASON_MISSILE, 5 - pl_volley_rating (volley, view)->generation);
  else if (band == PL_FFT2_FACT_LONG && pl_volley_is_heat (volley, view))
    roll.needs = pl_working_start (PL_FFT2_REASON_LONG_HEAT, 6);
  else
    roll.needs = pl_working_start (PL_FFT2_REASON_SHORT + band, 3 + band);

  pl_volley_finish_aim (volley, view, &roll.needs);
  roll.dice = volley->shots;

  return roll;
}

PlRoll
pl_anti_vehicle_save (const PlView *view, const PlVolley *volley, int hits)
{
  PlRoll roll = start_roll (view, volley, PL_FFT2_ROLL_SAVE, PL_READING_COUNT, volley->target);
  const PlTerrain *cover = pl_tables_terrain (view->setting->tables, volley->situation.cover);
  PlTraits traits = target_type (view, volley)->traits;
  gboolean is_missile = pl_volley_is_missile (volley, view);
  int save = is_missile ? cover->missile_save : cover->save;

  if (volley->situation.in_smoke && !pl_view_has_option (view, PL_FFT2_OPTION_NO_SMOKE_SAVE)
      && (save == 0 || save > 4))
    roll.needs = pl_working_start (PL_FFT2_REASON_IN_SMOKE, 4);
  else if (save > 0)
    roll.needs = pl_working_start (PL_FFT2_REASON_TERRAIN, save);

  if (roll.needs.n_parts > 0 && (traits & PL_TRAIT_LOW_PROFILE))
    pl_working_modify (&roll.needs, PL_FFT2_REASON_LOW_PROFILE, 1);

  if (is_missile && (traits & PL_TRAIT_POINT_DEFENCE))
    {
      if (roll.needs.n_parts > 0)
        pl_working_modify (&roll.needs, PL_FFT2_REASON_POINT_DEFENCE, 1);
      else
        roll.needs = pl_working_start (PL_FFT2_REASON_POINT_DEFENCE, 6);
    }

  if (roll.needs.n_parts > 0)
    {
      roll.needs.total = MAX (roll.needs.total, 2);
      roll.dice = pl_working_start (PL_FFT2_REASON_HITS, hits);
    }

  return roll;
}

static gboolean
strikes_flank (const PlView *view, const PlVolley *volley)
{
  return volley->situation.flank || pl_volley_rating (volley, view)->top_attack;
}

static PlArmour
armour_struck (const PlView *view, const PlVolley *volley)
{
  const PlStandType *type = target_type (view, volley);
  PlArmour armour = strikes_flank (view, volley) ? type->flank : type->front;
  const char *printed = type->cells[PL_COLUMN_ARMOUR];

  if (pl_view_has_option (view, PL_FFT2_OPTION_FLANK_ONE) && strikes_flank (view, volley)
      && pl_stand_type_is_armoured (type) && (printed == NULL || strchr (printed, '/') == NULL))
    armour.value = 1;
  if (pl_view_has_option (view, PL_FFT2_OPTION_REACTIVE_AS_SPACED))
    {
      armour.laminate |= armour.reactive;
      armour.reactive = FALSE;
    }
  if (pl_view_has_option (view, PL_FFT2_OPTION_TANDEM_LAMINATE)
      && pl_volley_rating (volley, view)->tandem)
    armour.laminate = FALSE;

  return armour;
}

PlRoll
pl_anti_vehicle_reactive (const PlView *view, const PlVolley *volley)
{
  PlRoll roll = start_roll (view, volley, PL_FFT2_ROLL_REACTIVE, PL_READING_PASS, volley->target);

  if (armour_struck (view, volley).reactive && pl_volley_is_heat (volley, view))
    {
      roll.dice = pl_working_start (PL_FFT2_REASON_ONE_DIE, 1);
      roll.needs = pl_working_start (PL_FFT2_REASON_REACTIVE, 4);
      pl_working_modify (&roll.needs, PL_FFT2_REASON_TANDEM,
                         pl_volley_rating (volley, view)->tandem ? -2 : 0);
    }

  return roll;
}

static PlWorking
solid_shot (int pen, PlFft2Fact band)
{
  PlWorking dice = pl_working_start (PL_FFT2_REASON_PENETRATION, pen);
  int step = pen >= 3 ? 2 : 1;

  if (band == PL_FFT2_FACT_SHORT)
    pl_working_add (&dice, PL_FFT2_REASON_CLOSE_IN, step);
  else if (band == PL_FFT2_FACT_LONG)
    pl_working_add (&dice, PL_FFT2_REASON_FAR_OUT, -step);

  return dice;
}

/* Reactive armour halves rounding down, and Chobham rounding up. Laminate adds to the armour, and
 * so is not halved (§13.8). */
static PlWorking
shaped_charge (int pen, const PlArmour *armour, gboolean disrupted)
{
  PlWorking dice = pl_working_start (PL_FFT2_REASON_PENETRATION, pen);

  if (disrupted)
    pl_working_add (&dice, PL_FFT2_REASON_REACTIVE, dice.total / 2 - dice.total);
  if (armour->chobham)
    pl_working_add (&dice, PL_FFT2_REASON_CHOBHAM, -(dice.total / 2));
  if (armour->laminate)
    pl_working_add (&dice, PL_FFT2_REASON_LAMINATE, -LAMINATE_BONUS);

  return dice;
}

/* Turns penetration less armour into the dice for one hit. */
static void
limit_dice (const PlView *view, PlRoll *roll)
{
  int spare = roll->dice.total;

  if (spare < 1 && pl_view_has_option (view, PL_FFT2_OPTION_NO_LAST_DIE))
    {
      pl_working_add (&roll->dice, PL_FFT2_REASON_NO_DICE, -spare);
    }
  else if (spare < 1)
    {
      pl_working_modify (&roll->needs, PL_FFT2_REASON_SHORTFALL, spare);
      pl_working_add (&roll->dice, PL_FFT2_REASON_AT_LEAST_ONE, 1 - spare);
    }
  else if (spare > FEWER_PENETRATION_DICE && pl_view_has_option (view, PL_FFT2_OPTION_SIX_DICE))
    {
      pl_working_add (&roll->dice, PL_FFT2_REASON_SIX_DICE, FEWER_PENETRATION_DICE - spare);
      pl_working_modify (&roll->needs, PL_FFT2_REASON_OVERMATCH, 1);
      roll->margin--;
    }
  else if (spare > MAX_PENETRATION_DICE)
    {
      pl_working_add (&roll->dice, PL_FFT2_REASON_DICE_LIMIT, MAX_PENETRATION_DICE - spare);
    }
}

PlRoll
pl_anti_vehicle_penetration (const PlView *view,
                             const PlVolley *volley,
                             gboolean disrupted,
                             int hits)
{
  PlRoll roll = start_roll (view, volley, PL_FFT2_ROLL_PENETRATION, PL_READING_BEST, volley->firer);
  const PlWeapon *rating = pl_volley_rating (volley, view);
  PlArmour armour = armour_struck (view, volley);

  if (pl_volley_is_heat (volley, view))
    roll.dice = shaped_charge (rating->heat_pen, &armour, disrupted);
  else
    roll.dice = solid_shot (rating->pen, volley->situation.band);

  pl_working_add (&roll.dice,
                  strikes_flank (view, volley) ? PL_FFT2_REASON_FLANK_ARMOUR
                                               : PL_FFT2_REASON_FRONT_ARMOUR,
                  -armour.value);

  roll.needs = pl_working_start (PL_FFT2_REASON_KILL, PL_D6);
  roll.margin = CHECK_MARGIN;
  limit_dice (view, &roll);
  pl_working_add (&roll.dice, PL_FFT2_REASON_FURTHER_HITS, roll.dice.total * (hits - 1));

  return roll;
}

void
pl_anti_vehicle_use_missile (PlRun *run, int stand)
{
  const PlStandState *firer = pl_view_stand (pl_run_view (run), stand);
  gboolean is_last = pl_fft2_has (firer, PL_FFT2_MARKER_MISSILES_LOW);

  if (pl_fft2_has (firer, PL_FFT2_MARKER_MISSILES_OUT))
    return;

  pl_run_mark (run, stand, PL_FFT2_MARKER_MISSILES_LOW, !is_last);
  pl_run_mark (run, stand, PL_FFT2_MARKER_MISSILES_OUT, is_last);
  pl_run_note (run, stand, is_last ? PL_FFT2_NOTE_MISSILES_OUT : PL_FFT2_NOTE_MISSILES_LOW, 0);
}

int
pl_anti_vehicle_roll_to_hit (PlRun *run, const PlVolley *volley)
{
  PlRoll roll = pl_anti_vehicle_hit (pl_run_view (run), volley);
  int hits = 0;

  if (!pl_anti_vehicle_needs_faces (pl_run_view (run), volley))
    return pl_run_roll (run, &roll);

  roll.purpose = PL_FFT2_ROLL_MISSILE;
  roll.stand = volley->firer;
  roll.reading = PL_READING_BEST;
  roll.dice = pl_working_start (PL_FFT2_REASON_ONE_DIE, 1);

  for (int shot = 0; shot < volley->shots.total; shot++)
    {
      int face = pl_run_roll (run, &roll);

      hits += face >= roll.needs.total;
      if (face > 0 && face <= HIGHEST_WASTEFUL_FACE)
        pl_anti_vehicle_use_missile (run, volley->firer);
    }

  return hits;
}

static PlFft2Result
penetrate (PlRun *run, const PlVolley *volley, gboolean disrupted, int hits)
{
  PlRoll roll = pl_anti_vehicle_penetration (pl_run_view (run), volley, disrupted, hits);
  int best = pl_run_roll (run, &roll);

  if (best >= roll.needs.total)
    return PL_FFT2_RESULT_DESTROYED;

  return best >= roll.needs.total - roll.margin ? PL_FFT2_RESULT_CHECK_DUE
                                                : PL_FFT2_RESULT_NO_EFFECT;
}

PlFft2Result
pl_anti_vehicle_resolve (PlRun *run, const PlVolley *volley)
{
  const PlView *view = pl_run_view (run);
  PlFft2Result worst = PL_FFT2_RESULT_NO_EFFECT;
  int hits = pl_anti_vehicle_roll_to_hit (run, volley);
  PlRoll save = pl_anti_vehicle_save (view, volley, hits);
  PlRoll reactive = pl_anti_vehicle_reactive (view, volley);

  hits -= pl_run_roll (run, &save);

  if (hits > 0 && reactive.dice.total == 0)
    return penetrate (run, volley, FALSE, hits);

  for (int hit = 0; hit < hits; hit++)
    {
      gboolean disrupted = pl_run_roll (run, &reactive) > 0;
      PlFft2Result result = penetrate (run, volley, disrupted, 1);

      worst = MIN (worst, result);
    }

  return worst;
}
