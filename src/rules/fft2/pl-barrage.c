/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-barrage.h"

#include "rules/fft2/pl-odds.h"
#include "rules/fft2/pl-smoke.h"
#include "rules/fft2/pl-targeting.h"
#include "survey/pl-ground.h"
#include "survey/pl-memo.h"

#define HIGHEST_CATCHING_FACE 3 /* §15.10 */
#define INCENDIARY_HIT 4

/* A stand under the barrage. */
typedef struct
{
  int stand;
  int factors;
  PlFft2Fact shelter; /* in the open or in cover; or mixed, where the players have to say */
  gboolean may_escape;
} Victim;

PlBarrage
pl_barrage_make_small (int factors, gboolean is_light)
{
  return (PlBarrage){ PL_FFT2_FACT_HIGH_EXPLOSIVE, is_light, .extent = { PL_INCH, PL_INCH },
                      .n_templates = 1, .factors = { factors } };
}

gboolean
pl_barrage_is_smoke (const PlBarrage *self)
{
  return self->ammunition == PL_FFT2_FACT_SMOKE || self->ammunition == PL_FFT2_FACT_INCENDIARY;
}

PlExtent
pl_barrage_extent (const PlBarrage *self)
{
  return (PlExtent){ self->extent.length * (self->is_abreast ? 1 : self->n_templates),
                     self->extent.width * (self->is_abreast ? self->n_templates : 1) };
}

PlCover
pl_barrage_cover_of (const PlTerrain *terrain)
{
  if (terrain->works > 0)
    return terrain->works > 1 ? PL_COVER_HEAVY : PL_COVER_LIGHT;
  if (terrain->is_dug)
    return MAX (terrain->cover, PL_COVER_LIGHT);

  return terrain->layout == PL_LAYOUT_AREA && !terrain->is_water ? terrain->cover : PL_COVER_NONE;
}

static PlTemplate
lay_template (const PlBarrage *self, PlPoint centre, int index)
{
  PlLength pitch = self->is_abreast ? self->extent.width : self->extent.length;
  PlAngle row = (self->bearing + (self->is_abreast ? PL_FULL_CIRCLE / 4 : 0)) % PL_FULL_CIRCLE;
  PlTemplate template;

  pl_rectangle_corners (
      pl_point_offset (centre, row, pitch * (2 * index + 1 - self->n_templates) / 2), self->bearing,
      self->extent.length, self->extent.width, template.corners);

  return template;
}

static gboolean
is_under (const PlTemplate *template, const PlView *view, int stand, gboolean wholly)
{
  PlOutline area = pl_outline_make (template->corners, G_N_ELEMENTS (template->corners), TRUE);
  PlOutline outline;
  PlBase base;

  if (!pl_stand_is_on_table (pl_view_stand (view, stand)))
    return FALSE;

  base = pl_memo_base (view, pl_view_stand (view, stand));
  outline = pl_base_outline (&base);

  return wholly ? pl_outline_holds (&area, &outline) : pl_outline_is_within (&area, &outline, 0);
}

/* A quick first look. */
static gboolean
may_touch (const PlBarrage *self, const PlView *view, PlPoint centre, int stand)
{
  PlLength reach =
      (self->extent.length + self->extent.width) * self->n_templates + pl_base_slack (view);

  return pl_point_distance (centre, pl_view_stand (view, stand)->at) <= reach;
}

gboolean
pl_barrage_touches (const PlBarrage *self, const PlView *view, PlPoint centre, int stand)
{
  for (int i = 0; i < self->n_templates && may_touch (self, view, centre, stand); i++)
    {
      PlTemplate template = lay_template (self, centre, i);

      if (is_under (&template, view, stand, FALSE))
        return TRUE;
    }

  return FALSE;
}

static gboolean
holds_spotted_enemy (const PlTemplate *template, const PlView *view, int side)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_view_stand (view, i)->side != side && pl_view_stand (view, i)->spotted
        && is_under (template, view, i, TRUE))
      return TRUE;

  return FALSE;
}

PlCover
pl_barrage_find_cover (const PlView *view, const PlStandState *stand)
{
  PlBase base = pl_memo_base (view, stand);
  PlTerrainSet areas = pl_ground_shelter (view->setting, NULL, &base);
  PlTerrainSet touched = pl_ground_touched (view->setting, &base);
  PlCover best = PL_COVER_NONE;

  for (int i = 0; i < (int) view->setting->tables->terrain->len; i++)
    if (pl_terrain_set_has (pl_view_terrain (view, i)->is_dug ? touched : areas, i))
      best = MAX (best, pl_barrage_cover_of (pl_view_terrain (view, i)));

  return best;
}

/* A stand under two templates is attacked once, by the stronger. */
static gboolean
measure_victim (const PlBarrage *self, const PlView *view, const PlOrder *order, Victim *victim)
{
  const PlStandState *stand = pl_view_stand (view, victim->stand);
  gboolean is_caught = FALSE;

  if (!may_touch (self, view, order->to, victim->stand))
    return FALSE;

  victim->may_escape = stand->side != order->side && !stand->spotted;
  for (int i = 0; i < self->n_templates; i++)
    {
      PlTemplate template = lay_template (self, order->to, i);

      if (is_under (&template, view, victim->stand, FALSE))
        {
          is_caught = TRUE;
          victim->factors = MAX (victim->factors, self->factors[i]);
          victim->may_escape =
              victim->may_escape && !holds_spotted_enemy (&template, view, order->side);
        }
    }

  if (is_caught && pl_barrage_find_cover (view, stand) != PL_COVER_NONE)
    victim->shelter = PL_FFT2_FACT_IN_COVER;

  return is_caught && (stand->side == order->side || !pl_targeting_is_immune (view, victim->stand));
}

static gboolean
assume_victim (const PlBarrage *self, const PlView *view, const PlOrder *order, Victim *victim)
{
  int shelter = order->facts[PL_FFT2_FIELD_SHELTER];

  victim->factors = self->factors[0];
  victim->may_escape = pl_view_stand (view, victim->stand)->side != order->side
                       && order->facts[PL_FFT2_FIELD_SPOTTED] == PL_FFT2_FACT_UNSPOTTED;
  if (shelter == PL_FFT2_FACT_IN_COVER || shelter == PL_FFT2_FACT_MIXED)
    victim->shelter = (PlFft2Fact) shelter;

  return pl_order_covers (order, victim->stand);
}

static gboolean
is_soft (const PlView *view, int stand)
{
  return !pl_stand_type_is_armoured (pl_view_type (view, pl_view_stand (view, stand)));
}

/* Whether the barrage attacks @stand. If so, sets @victim. */
static gboolean
find_victim (
    const PlBarrage *self, const PlView *view, const PlOrder *order, int stand, Victim *victim)
{
  const PlStandState *state = pl_view_stand (view, stand);

  *victim = (Victim){ stand, 0, PL_FFT2_FACT_IN_OPEN };
  if (!pl_stand_is_on_table (state) || pl_fft2_is_doomed (state)
      || self->ammunition == PL_FFT2_FACT_SMOKE
      || (self->ammunition == PL_FFT2_FACT_INCENDIARY && !is_soft (view, stand))
      || !(pl_view_is_on_map (view) ? measure_victim : assume_victim) (self, view, order, victim))
    return FALSE;

  if (pl_fft2_has (state, PL_FFT2_MARKER_HASTY_WORKS)
      || pl_fft2_has (state, PL_FFT2_MARKER_DELIBERATE_WORKS))
    victim->shelter = PL_FFT2_FACT_IN_COVER;
  if (pl_view_has_option (view, PL_FFT2_OPTION_HIDDEN_UNITS))
    victim->may_escape = FALSE;

  return TRUE;
}

static const PlBarrageRow *
find_row (const PlTables *tables, int factors)
{
  guint row = 0;

  while (row + 1 < tables->barrage->len
         && g_array_index (tables->barrage, PlBarrageRow, row + 1).factors <= factors)
    row++;

  return &g_array_index (tables->barrage, PlBarrageRow, row);
}

static PlRoll
make_hit_roll (const PlBarrage *self, const PlView *view, int side, const Victim *victim)
{
  const PlBarrageRow *row = find_row (view->setting->tables, victim->factors);
  PlWorking needs;

  if (self->ammunition == PL_FFT2_FACT_INCENDIARY)
    return pl_fft2_single_roll (PL_FFT2_ROLL_INCENDIARY, side, victim->stand,
                                pl_working_start (PL_FFT2_REASON_ANTI_INFANTRY, INCENDIARY_HIT));

  if (!is_soft (view, victim->stand))
    needs = self->is_light ? pl_working_start (PL_FFT2_REASON_ARMOUR_BY_LIGHT, row->armour_by_light)
                           : pl_working_start (PL_FFT2_REASON_ARMOUR, row->armour);
  else if (victim->shelter == PL_FFT2_FACT_IN_COVER)
    needs = pl_working_start (PL_FFT2_REASON_SOFT_IN_COVER, row->soft_in_cover);
  else
    needs = pl_working_start (PL_FFT2_REASON_SOFT_IN_OPEN, row->soft_in_open);

  return pl_fft2_single_roll (PL_FFT2_ROLL_BARRAGE, side, victim->stand, needs);
}

static gboolean
cover_matters (const PlBarrage *self, const PlView *view, int stand)
{
  return is_soft (view, stand) && !self->is_sure && !pl_barrage_is_smoke (self);
}

/* On the table: only what would change a roll. */
static void
ask_about (
    const PlBarrage *self, const PlView *view, const PlOrder *order, int stand, PlField *fields)
{
  PlField *shelter = &fields[PL_FFT2_FIELD_SHELTER];
  PlField *spotted = &fields[PL_FFT2_FIELD_SPOTTED];

  if (cover_matters (self, view, stand) && shelter->n_options == 0)
    pl_field_add_options (shelter, PL_FFT2_FACT_IN_OPEN, PL_FFT2_FACT_MIXED);
  if (pl_view_stand (view, stand)->side != order->side
      && !pl_view_has_option (view, PL_FFT2_OPTION_HIDDEN_UNITS) && spotted->n_options == 0)
    pl_field_add_options (spotted, PL_FFT2_FACT_SPOTTED, PL_FFT2_FACT_UNSPOTTED);

  pl_field_settle (shelter, order->facts[PL_FFT2_FIELD_SHELTER]);
  pl_field_settle (spotted, order->facts[PL_FFT2_FIELD_SPOTTED]);
}

static PlVictim
forecast_victim (const PlBarrage *self, const PlView *view, int side, const Victim *victim)
{
  int needs = self->is_sure ? 1 : make_hit_roll (self, view, side, victim).needs.total;
  double is_caught = victim->may_escape ? (double) HIGHEST_CATCHING_FACE / PL_D6 : 1;
  double is_hit = is_caught * CLAMP (PL_D6 + 1 - needs, 0, PL_D6) / PL_D6;

  return (PlVictim){ victim->stand, needs,
                     pl_odds_of_shelling (view, victim->stand, is_hit, self->is_light) };
}

void
pl_barrage_forecast (const PlBarrage *self,
                     const PlView *view,
                     const PlOrder *order,
                     PlForecast *forecast)
{
  PlBarrage laid = *self;

  if (self->follows_wind)
    laid.bearing = MAX (pl_smoke_wind (view), 0);
  if (self->follows_wind && pl_smoke_wind (view) == PL_NONE
      && forecast->caution.reason == PL_REFUSAL_NONE)
    forecast->caution = pl_refuse (PL_FFT2_REFUSAL_WIND_UNKNOWN, PL_NONE);

  forecast->factors = pl_barrage_is_smoke (self) ? 0 : self->factors[0];
  forecast->is_light = self->is_light;
  forecast->extent = pl_barrage_extent (self);
  for (int i = 0; pl_view_is_on_map (view) && i < self->n_templates; i++)
    forecast->templates[forecast->n_templates++] = lay_template (&laid, order->to, i);

  for (int i = 0; i < view->state->n_stands && forecast->n_victims < PL_MAX_VICTIMS; i++)
    {
      Victim victim;

      if (!find_victim (&laid, view, order, i, &victim))
        continue;

      forecast->victims[forecast->n_victims++] = forecast_victim (self, view, order->side, &victim);
      if (pl_view_stand (view, i)->side == order->side)
        forecast->caution = pl_refuse (PL_FFT2_REFUSAL_FRIENDS, i);
      if (!pl_view_is_on_map (view))
        ask_about (self, view, order, i, forecast->fields);
    }
}

gboolean
pl_barrage_ask_shelter (PlRun *run, PlFft2Roll purpose, int stand)
{
  PlQuestion question =
      pl_question_for_choice (purpose, pl_view_stand (pl_run_view (run), stand)->side, stand);

  pl_question_add_option (&question, PL_FFT2_CHOICE_IN_COVER, PL_NONE);
  pl_question_add_option (&question, PL_FFT2_CHOICE_IN_OPEN, PL_NONE);

  return pl_run_choose (run, &question).choice == PL_FFT2_CHOICE_IN_COVER;
}

static void
strike (const PlBarrage *self, PlRun *run, int side, Victim victim)
{
  const PlView *view = pl_run_view (run);
  PlRoll luck =
      pl_fft2_low_roll (PL_FFT2_ROLL_UNSPOTTED, side, victim.stand, HIGHEST_CATCHING_FACE);
  PlRoll hit;

  if (victim.may_escape && pl_run_roll (run, &luck) == 0)
    return;
  if (victim.shelter == PL_FFT2_FACT_MIXED && cover_matters (self, view, victim.stand))
    victim.shelter = pl_barrage_ask_shelter (run, PL_FFT2_ROLL_SHELTER, victim.stand)
                         ? PL_FFT2_FACT_IN_COVER
                         : PL_FFT2_FACT_IN_OPEN;

  hit = make_hit_roll (self, view, side, &victim);
  if (self->is_sure || pl_run_roll (run, &hit) > 0)
    {
      pl_run_report (run, victim.stand, PL_FFT2_RESULT_SHELLED);
      pl_run_mark (run, victim.stand,
                   self->is_light ? PL_FFT2_MARKER_SHELLED_LIGHTLY : PL_FFT2_MARKER_SHELLED, TRUE);
    }
}

void
pl_barrage_fall (const PlBarrage *self, PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  PlBarrage laid = *self;

  if (self->follows_wind)
    laid.bearing = pl_smoke_find_wind (run, order->side);

  if (pl_barrage_is_smoke (self))
    pl_smoke_lay (run,
                  self->ammunition == PL_FFT2_FACT_SMOKE ? PL_FFT2_TOKEN_SMOKE
                                                         : PL_FFT2_TOKEN_INCENDIARY,
                  order, laid.bearing, pl_barrage_extent (self));

  for (int i = 0; i < view->state->n_stands; i++)
    {
      Victim victim;

      if (find_victim (&laid, view, order, i, &victim))
        strike (&laid, run, order->side, victim);
    }
}
