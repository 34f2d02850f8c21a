/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-battery.h"

#define FIRST_ICM_YEAR 1980
#define ICM_TEMPLATE (2 * PL_INCH)
#define SMOKE_STRETCH 3 /* §10.7 */
#define BEARING_STEP 15

gboolean
pl_battery_is_gun (const PlStandType *type)
{
  return type->converged.shape.length > 0;
}

gboolean
pl_battery_is_shared (const PlStandState *a, const PlStandState *b)
{
  return a->unit == b->unit && a->type == b->type && a->assignment.battery == b->assignment.battery;
}

static gboolean
has_icm (const PlView *view, const int *guns, int n_guns)
{
  for (int i = 0; i < n_guns; i++)
    if (pl_view_stand (view, guns[i])->markers[PL_FFT2_MARKER_ICM_FIRED] >= PL_N_ICM_MISSIONS)
      return FALSE;

  return (pl_view_traits (view, guns[0]) & PL_TRAIT_ICM)
         && pl_view_has_option (view, PL_FFT2_OPTION_ICM) && view->setting->year >= FIRST_ICM_YEAR;
}

gboolean
pl_battery_carries (const PlView *view, int gun, PlFft2Fact ammunition)
{
  PlTraits traits = pl_view_traits (view, gun);

  return ammunition == PL_FFT2_FACT_HIGH_EXPLOSIVE
             ? (traits & PL_TRAIT_HIGH_EXPLOSIVE) || !(traits & PL_TRAIT_SMOKE)
             : (traits & PL_TRAIT_SMOKE) != 0;
}

gboolean
pl_battery_reaches (const PlView *view, int gun, PlPoint point)
{
  const PlStandState *stand = pl_view_stand (view, gun);

  return !pl_view_is_on_map (view) || !pl_stand_is_present (stand)
         || pl_point_distance (stand->at, point) <= pl_view_type (view, stand)->reach;
}

static void
offer_ammunition (const PlView *view, const int *guns, int n_guns, PlField *field)
{
  if (pl_battery_carries (view, guns[0], PL_FFT2_FACT_HIGH_EXPLOSIVE))
    pl_field_add_option (field, PL_FFT2_FACT_HIGH_EXPLOSIVE);
  if (has_icm (view, guns, n_guns))
    pl_field_add_option (field, PL_FFT2_FACT_ICM);
  if (pl_battery_carries (view, guns[0], PL_FFT2_FACT_SMOKE))
    pl_field_add_options (field, PL_FFT2_FACT_SMOKE, PL_FFT2_FACT_INCENDIARY);
}

static PlSheaf
choose_sheaf (const PlStandType *type, const PlBarrage *barrage, const int *facts, PlField *field)
{
  PlSheaf sheaf = type->converged;

  if (barrage->follows_wind)
    {
      sheaf.shape.length *= SMOKE_STRETCH;
      return sheaf;
    }

  if (barrage->ammunition == PL_FFT2_FACT_ICM)
    return (PlSheaf){ sheaf.factors + 1, sheaf.is_light, { ICM_TEMPLATE, ICM_TEMPLATE } };

  pl_field_add_option (field, PL_FFT2_FACT_CONVERGED);
  if (type->dispersed.shape.length > 0)
    pl_field_add_option (field, PL_FFT2_FACT_DISPERSED);

  return pl_field_settle (field, facts[PL_FFT2_FIELD_SHEAF]) == PL_FFT2_FACT_DISPERSED
             ? type->dispersed
             : sheaf;
}

/* Gives each battery a template of its own (§15.5). */
static void
count_batteries (const PlView *view, const int *guns, int n_guns, int factors, PlBarrage *barrage)
{
  int leaders[PL_MAX_TEMPLATES];

  for (int i = 0; i < n_guns; i++)
    {
      int battery = 0;

      while (battery < barrage->n_templates
             && !pl_battery_is_shared (pl_view_stand (view, leaders[battery]),
                                       pl_view_stand (view, guns[i])))
        battery++;
      if (battery == barrage->n_templates && battery < PL_MAX_TEMPLATES)
        leaders[barrage->n_templates++] = guns[i];

      barrage->factors[battery % PL_MAX_TEMPLATES] += factors;
    }
}

static void
choose_layout (
    const PlSheaf *sheaf, int n_guns, const int *facts, PlField *field, PlBarrage *barrage)
{
  int layout;

  if (sheaf->long_shape.length > 0)
    {
      pl_field_add_options (field, PL_FFT2_FACT_SQUARE, PL_FFT2_FACT_OBLONG);
    }
  else if (barrage->n_templates > 1)
    {
      pl_field_add_options (field, PL_FFT2_FACT_SINGLE, PL_FFT2_FACT_END_TO_END);
      if (sheaf->shape.length != sheaf->shape.width)
        pl_field_add_option (field, PL_FFT2_FACT_SIDE_BY_SIDE);
    }

  layout = pl_field_settle (field, facts[PL_FFT2_FIELD_TEMPLATES]);
  barrage->extent = layout == PL_FFT2_FACT_OBLONG ? sheaf->long_shape : sheaf->shape;
  barrage->is_abreast = layout == PL_FFT2_FACT_SIDE_BY_SIDE;
  if (layout != PL_FFT2_FACT_END_TO_END && layout != PL_FFT2_FACT_SIDE_BY_SIDE)
    {
      barrage->n_templates = 1;
      barrage->factors[0] = sheaf->factors * n_guns;
    }
}

/* East to west comes first, since that is along the table. */
static PlAngle
choose_bearing (const int *facts, PlField *field)
{
  for (int degrees = 0; degrees < 180; degrees += BEARING_STEP)
    pl_field_add_option (field, (degrees + 90) % 180);

  return pl_field_settle (field, facts[PL_FFT2_FIELD_BEARING]) * PL_DEGREE;
}

PlBarrage
pl_battery_compose (
    const PlView *view, const int *guns, int n_guns, const int *facts, PlField *fields)
{
  const PlStandType *type = pl_view_type (view, pl_view_stand (view, guns[0]));
  g_autofree PlField *unwanted = fields == NULL ? g_new0 (PlField, PL_MAX_FIELDS) : NULL;
  PlBarrage barrage = { 0 };
  PlExtent whole;
  PlSheaf sheaf;

  if (fields == NULL)
    fields = unwanted;

  offer_ammunition (view, guns, n_guns, &fields[PL_FFT2_FIELD_AMMUNITION]);
  barrage.ammunition = (PlFft2Fact) pl_field_settle (&fields[PL_FFT2_FIELD_AMMUNITION],
                                                     facts[PL_FFT2_FIELD_AMMUNITION]);
  barrage.follows_wind = pl_barrage_is_smoke (&barrage) && !(type->traits & PL_TRAIT_ROCKETS);

  sheaf = choose_sheaf (type, &barrage, facts, &fields[PL_FFT2_FIELD_SHEAF]);
  barrage.is_light = sheaf.is_light;
  count_batteries (view, guns, n_guns, sheaf.factors, &barrage);
  choose_layout (&sheaf, n_guns, facts, &fields[PL_FFT2_FIELD_TEMPLATES], &barrage);

  whole = pl_barrage_extent (&barrage);
  if (!barrage.follows_wind && whole.length != whole.width)
    barrage.bearing = choose_bearing (facts, &fields[PL_FFT2_FIELD_BEARING]);

  return barrage;
}

void
pl_battery_spend (PlRun *run, int gun, const PlBarrage *barrage)
{
  int n_fired = pl_view_stand (pl_run_view (run), gun)->markers[PL_FFT2_MARKER_ICM_FIRED] + 1;

  if (barrage->ammunition != PL_FFT2_FACT_ICM)
    return;

  pl_run_mark (run, gun, PL_FFT2_MARKER_ICM_FIRED, n_fired);
  pl_run_note_number (run, gun, PL_FFT2_NOTE_ICM_LEFT, PL_N_ICM_MISSIONS - n_fired);
}

gboolean
pl_battery_is_unrested (const PlStandState *gun, int turn)
{
  return pl_fft2_has (gun, PL_FFT2_MARKER_LAST_MISSION)
         && gun->markers[PL_FFT2_MARKER_LAST_MISSION] == turn - 1;
}

PlRoll
pl_battery_counterfire (const PlView *view, int stand, int turn)
{
  const PlStandState *gun = pl_view_stand (view, stand);
  const PlStandType *type = pl_view_type (view, gun);
  gboolean is_towed = pl_stand_type_is_towed (type);
  gboolean is_unrested = pl_battery_is_unrested (gun, turn);
  PlRoll roll = pl_fft2_single_roll (
      PL_FFT2_ROLL_COUNTERBATTERY, pl_enemy_of (gun->side), stand,
      pl_working_start (is_towed ? PL_FFT2_REASON_TOWED : PL_FFT2_REASON_UNRESTED, 5));

  pl_working_modify (&roll.needs, PL_FFT2_REASON_UNRESTED, is_towed && is_unrested ? 2 : 0);
  if ((!is_towed && !is_unrested) || (type->traits & PL_TRAIT_ROCKETS) || gun->assignment.is_organic
      || pl_view_has_option (view, PL_FFT2_OPTION_NO_COUNTERBATTERY))
    roll.dice = (PlWorking){ 0 };

  return roll;
}
