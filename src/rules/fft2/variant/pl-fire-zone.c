/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/variant/pl-fire-zone.h"

#include "rules/fft2/pl-barrage.h"
#include "rules/fft2/pl-passengers.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/variant/pl-neutralized.h"
#include "rules/fft2/variant/pl-salvo.h"

gboolean
pl_fire_zone_covers (const PlView *view, const PlStandState *stand, PlPoint centre, PlLength radius)
{
  PlBase spot = pl_base_at (centre);
  PlBase base;

  if (!pl_stand_is_on_table (stand))
    return FALSE;

  base = pl_base_of (view, stand);

  return pl_bases_are_within (&base, &spot, radius);
}

gboolean
pl_fire_zone_holds (const PlFireZone *self, const PlView *view, const PlOrder *order, int stand)
{
  const PlStandState *state = pl_view_stand (view, stand);

  if (!pl_stand_is_on_table (state) || pl_fft2_is_doomed (state))
    return FALSE;

  return pl_view_is_on_map (view)
             ? pl_fire_zone_covers (view, state, order->to, self->weight.radius)
             : pl_order_covers (order, stand);
}

PlFft2Fact
pl_fire_zone_protection (PlCover cover)
{
  static const PlFft2Fact facts[] = { PL_FFT2_FACT_IN_OPEN, PL_FFT2_FACT_LIGHT_COVER,
                                      PL_FFT2_FACT_HEAVY_COVER };

  return facts[cover];
}

static gboolean
is_armoured (const PlView *view, int stand)
{
  return pl_stand_type_is_armoured (pl_view_type (view, pl_view_stand (view, stand)));
}

/* @protection is what the form says, on the table. */
static PlExposure
find_exposure (const PlView *view, int stand, int protection)
{
  const PlStandState *state = pl_view_stand (view, stand);
  PlCover cover = pl_view_is_on_map (view) ? pl_barrage_find_cover (view, state) : PL_COVER_NONE;

  if (cover == PL_COVER_HEAVY || protection == PL_FFT2_FACT_HEAVY_COVER
      || pl_fft2_has (state, PL_FFT2_MARKER_DELIBERATE_WORKS))
    return PL_EXPOSURE_SHELTERED;
  if (!is_armoured (view, stand))
    return PL_EXPOSURE_SOFT;

  return cover == PL_COVER_LIGHT || protection == PL_FFT2_FACT_LIGHT_COVER ? PL_EXPOSURE_SHELTERED
                                                                           : PL_EXPOSURE_ARMOUR;
}

static const PlCell *
find_cell (const PlFireZone *self, const PlView *view, PlExposure exposure)
{
  return pl_fire_tables_effect (&view->setting->tables->fire, self->weight.index, exposure);
}

static PlRoll
make_check (const PlView *view, int stand)
{
  return pl_quality_shelling_check (view, stand, FALSE);
}

static PlVictim
forecast_victim (const PlCell *cell, const PlView *view, int stand)
{
  PlRoll check = make_check (view, stand);
  double passes = pl_roll_chance (&check, TRUE);
  double chances[PL_EFFECT_DESTROYED + 1] = { 0 };

  chances[cell->effect] = (double) (PL_D6 + 1 - cell->value) / PL_D6;
  chances[cell->effect - 1] = 1 - chances[cell->effect];

  return (PlVictim){ stand,
                     cell->value,
                     { chances[PL_EFFECT_DESTROYED], chances[PL_EFFECT_CHECK] * (1 - passes),
                       chances[PL_EFFECT_NEUTRALIZED] + chances[PL_EFFECT_CHECK] * passes,
                       chances[PL_EFFECT_NONE], PL_HINDRANCE_NEUTRALIZED },
                     cell->effect };
}

static int
get_protection (const PlView *view, const PlOrder *order)
{
  return pl_view_is_on_map (view) ? PL_NONE : order->facts[PL_FFT2_FIELD_PROTECTION];
}

void
pl_fire_zone_forecast (const PlFireZone *self,
                       const PlView *view,
                       const PlOrder *order,
                       PlForecast *forecast)
{
  PlField *protection = &forecast->fields[PL_FFT2_FIELD_PROTECTION];

  forecast->weight = self->weight;
  for (int i = 0; i < view->state->n_stands && forecast->n_victims < PL_MAX_VICTIMS; i++)
    if (pl_fire_zone_holds (self, view, order, i))
      {
        const PlCell *cell =
            find_cell (self, view, find_exposure (view, i, get_protection (view, order)));

        forecast->victims[forecast->n_victims++] = forecast_victim (cell, view, i);
        if (pl_view_stand (view, i)->side == self->side)
          forecast->caution = pl_refuse (PL_FFT2_REFUSAL_FRIENDS_IN_ZONE, i);
      }

  if (pl_view_is_on_map (view) || forecast->n_victims == 0)
    return;

  for (PlCover cover = PL_COVER_NONE; cover <= PL_COVER_HEAVY; cover++)
    pl_field_add_option (protection, (int) pl_fire_zone_protection (cover));
  if (forecast->n_victims > 1)
    pl_field_add_option (protection, PL_FFT2_FACT_MIXED);
  pl_field_settle (protection, order->facts[PL_FFT2_FIELD_PROTECTION]);
}

static void
suffer (PlRun *run, int stand, PlEffect effect)
{
  PlRoll check = make_check (pl_run_view (run), stand);
  gboolean has_failed = effect == PL_EFFECT_CHECK && pl_run_roll (run, &check) == 0;

  if (!pl_stand_is_in_play (pl_view_stand (pl_run_view (run), stand)))
    return;

  if (effect == PL_EFFECT_DESTROYED || has_failed)
    {
      pl_quality_lose (run, stand, has_failed ? PL_STATUS_REMOVED : PL_STATUS_DESTROYED);
    }
  else if (effect == PL_EFFECT_NONE)
    {
      pl_run_report (run, stand, PL_FFT2_RESULT_NO_EFFECT);
    }
  else
    {
      if (effect == PL_EFFECT_CHECK)
        pl_run_report (run, stand, PL_FFT2_RESULT_PASSED);
      pl_neutralized_mark (run, stand);
    }
}

static void
strike (const PlFireZone *self, PlRun *run, int stand, int protection)
{
  const PlView *view = pl_run_view (run);
  PlExposure exposure = find_exposure (view, stand, protection);
  const PlCell *cell;
  PlRoll roll;

  if (protection == PL_FFT2_FACT_MIXED && exposure != PL_EXPOSURE_SHELTERED
      && pl_barrage_ask_shelter (
          run, is_armoured (view, stand) ? PL_FFT2_ROLL_SHELTER : PL_FFT2_ROLL_HEAVY_SHELTER,
          stand))
    exposure = PL_EXPOSURE_SHELTERED;

  cell = find_cell (self, view, exposure);
  roll = pl_fft2_single_roll (
      PL_FFT2_ROLL_NEUTRALIZE + cell->effect - PL_EFFECT_NEUTRALIZED, self->side, stand,
      pl_working_start (PL_FFT2_REASON_EXPOSED_SOFT + (int) exposure, cell->value));
  roll.number = self->weight.index;

  if (self->gun != PL_NONE)
    pl_run_emit (run, (PlEvent){ PL_EVENT_ATTACKED, self->gun,
                                 .attacked = { stand, PL_FFT2_WEAPON_FIRE_MISSION } });
  if (self->token != PL_NONE)
    pl_run_mark (run, stand, PL_FFT2_MARKER_UNDER_FIRE, self->token + 1);
  suffer (run, stand, pl_run_roll (run, &roll) > 0 ? cell->effect : cell->effect - 1);
}

void
pl_fire_zone_fall (const PlFireZone *self, PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fire_zone_holds (self, view, order, i))
      strike (self, run, i, get_protection (view, order));

  pl_passengers_settle (run);
}

void
pl_fire_zone_strike (const PlFireZone *self, PlRun *run, int stand)
{
  strike (self, run, stand, PL_NONE);
  pl_passengers_settle (run);
}

static PlFireZone
make_other (const PlView *view, const PlOrder *order, PlField *fields)
{
  PlField *stands = &fields[PL_FFT2_FIELD_STANDS];
  PlField *bore = &fields[PL_FFT2_FIELD_BORE];

  pl_field_add_options (stands, 1, PL_MOST_TELLING_STANDS);
  pl_field_add_options (bore, PL_FFT2_FACT_BORE_30, PL_FFT2_FACT_BORE_170);
  pl_field_settle (stands, MIN (order->facts[PL_FFT2_FIELD_STANDS], PL_MOST_TELLING_STANDS));
  pl_field_settle (bore, order->facts[PL_FFT2_FIELD_BORE] != PL_NONE
                             ? order->facts[PL_FFT2_FIELD_BORE]
                             : PL_FFT2_FACT_BORE_140);

  return (PlFireZone){ order->side,
                       pl_salvo_weigh_stands (
                           view->setting->tables, stands->value,
                           pl_calibre_band_start (bore->value - PL_FFT2_FACT_BORE_30)),
                       PL_NONE, PL_NONE };
}

void
pl_fire_zone_forecast_other (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlFireZone zone = make_other (view, order, forecast->fields);

  pl_fire_zone_forecast (&zone, view, order, forecast);
  forecast->weight.calibre = 0;
  forecast->caution = PL_ALLOWED;
}

void
pl_fire_zone_run_other (PlRun *run, const PlOrder *order)
{
  g_autofree PlField *fields = g_new0 (PlField, PL_MAX_FIELDS);
  PlFireZone zone = make_other (pl_run_view (run), order, fields);

  pl_run_note_number (run, PL_NONE, PL_FFT2_NOTE_OTHER_MISSION, zone.weight.index);
  pl_fire_zone_fall (&zone, run, order);
}
