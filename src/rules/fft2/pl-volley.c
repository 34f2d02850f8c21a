/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-volley.h"

#include "rules/fft2/pl-contact.h"
#include "rules/fft2/pl-smoke.h"
#include "survey/pl-ground.h"
#include "survey/pl-memo.h"

const PlWeapon *
pl_weapon_of (const PlStandType *type, PlFft2Weapon weapon)
{
  static const PlMount mounts[PL_FFT2_N_WEAPONS] = {
    [PL_FFT2_WEAPON_GUN] = PL_MOUNT_GUN,
    [PL_FFT2_WEAPON_GUN_HEAT] = PL_MOUNT_GUN,
    [PL_FFT2_WEAPON_SECOND_GUN] = PL_MOUNT_SECOND_GUN,
    [PL_FFT2_WEAPON_LAW] = PL_MOUNT_LAW,
    [PL_FFT2_WEAPON_MAW] = PL_MOUNT_MAW,
    [PL_FFT2_WEAPON_MISSILE] = PL_MOUNT_MISSILE,
    [PL_FFT2_WEAPON_SMALL_ARMS] = PL_MOUNT_SMALL_ARMS,
    [PL_FFT2_WEAPON_SECOND_SMALL_ARMS] = PL_MOUNT_SECOND_GUN,
  };
  gboolean is_main_gun = weapon == PL_FFT2_WEAPON_SMALL_ARMS && type->kind == PL_KIND_VEHICLE;
  const PlWeapon *rating = &type->weapons[is_main_gun ? PL_MOUNT_GUN : mounts[weapon]];

  if (rating->rof == 0)
    return NULL;
  if (pl_weapon_is_anti_infantry (weapon))
    return rating->anti_infantry > 0 ? rating : NULL;
  if (weapon == PL_FFT2_WEAPON_GUN_HEAT)
    return rating->pen != PL_NONE && rating->heat_pen != PL_NONE ? rating : NULL;

  return rating->pen != PL_NONE || rating->heat_pen != PL_NONE ? rating : NULL;
}

gboolean
pl_weapon_is_anti_infantry (PlFft2Weapon weapon)
{
  return weapon == PL_FFT2_WEAPON_SMALL_ARMS || weapon == PL_FFT2_WEAPON_SECOND_SMALL_ARMS;
}

gboolean
pl_weapon_suits (PlFft2Weapon weapon, const PlStandType *target)
{
  if (pl_weapon_is_anti_infantry (weapon))
    return target->kind == PL_KIND_INFANTRY || (target->traits & PL_TRAIT_SOFT) != 0;

  return target->kind == PL_KIND_VEHICLE;
}

PlLength
pl_weapon_reach (const PlWeapon *rating, PlFft2Fact band)
{
  if (rating->generation > 0 || band == PL_FFT2_FACT_EFFECTIVE)
    return rating->range;

  return band == PL_FFT2_FACT_SHORT ? pl_fft2_half (rating->range) : rating->range * 3 / 2;
}

int
pl_weapon_band (const PlWeapon *rating, PlLength range, PlFft2Fact *band)
{
  *band = PL_FFT2_FACT_SHORT;
  while (*band < PL_FFT2_FACT_LONG && range > pl_weapon_reach (rating, *band))
    (*band)++;

  if (range < rating->min_range)
    return PL_FFT2_REFUSAL_TOO_CLOSE;

  return range > pl_weapon_reach (rating, *band) ? PL_FFT2_REFUSAL_OUT_OF_RANGE : PL_REFUSAL_NONE;
}

const PlWeapon *
pl_volley_rating (const PlVolley *self, const PlView *view)
{
  return pl_weapon_of (pl_view_type (view, pl_view_stand (view, self->firer)), self->weapon);
}

gboolean
pl_volley_is_heat (const PlVolley *self, const PlView *view)
{
  return self->weapon == PL_FFT2_WEAPON_GUN_HEAT || pl_volley_rating (self, view)->pen == PL_NONE;
}

gboolean
pl_volley_is_missile (const PlVolley *self, const PlView *view)
{
  return pl_volley_rating (self, view)->generation > 0;
}

/* How much @terrain helps against this volley. Only the best counts. */
static int
shelter (const PlVolley *self, const PlView *view, int terrain)
{
  const PlTerrain *row = pl_tables_terrain (view->setting->tables, terrain);
  int save = pl_volley_is_missile (self, view) ? row->missile_save : row->save;

  if (pl_weapon_is_anti_infantry (self->weapon))
    return (int) row->cover;

  return save == 0 ? 0 : PL_D6 + 1 - save;
}

/* Against overwatch, only movement in this player turn counts (§14.3). */
static gboolean
counts_as_moving (const PlVolley *self, const PlView *view)
{
  const PlStandState *target = pl_view_stand (view, self->target);
  gboolean looks_back = (view->state->now.phase == PL_FFT2_PHASE_FIRE || self->situation.is_close)
                        && !pl_view_has_option (view, PL_FFT2_OPTION_MOVED_THIS_TURN);

  return pl_fft2_has (target, PL_FFT2_MARKER_SCOOTED)
         || (pl_fft2_has_moved (target) && (target->side == view->state->now.side || looks_back));
}

/* What the markers say, which holds in either way of playing. */
static void
read_markers (PlVolley *self, const PlView *view)
{
  const PlStandState *target = pl_view_stand (view, self->target);
  PlSituation *situation = &self->situation;
  PlFft2Fact at_firer = pl_smoke_around (view, pl_fft2_host (view, self->firer));
  PlFft2Fact at_target = pl_smoke_around (view, self->target);

  situation->cover = PL_TERRAIN_OPEN;
  situation->works = pl_fft2_has (target, PL_FFT2_MARKER_DELIBERATE_WORKS)
                         ? 2
                         : pl_fft2_has (target, PL_FFT2_MARKER_HASTY_WORKS);
  situation->target_moved = counts_as_moving (self, view);
  situation->in_smoke = at_target != PL_FFT2_FACT_NO_SMOKE;
  situation->smoke = MAX (at_firer, at_target);
}

static void
take_shelter (PlVolley *self, const PlView *view, int terrain)
{
  self->situation.works = MAX (self->situation.works, pl_view_terrain (view, terrain)->works);
  if (shelter (self, view, terrain) > shelter (self, view, self->situation.cover))
    self->situation.cover = terrain;
}

PlWeapon
pl_volley_ranges (const PlVolley *self, const PlView *view)
{
  PlWeapon rating = *pl_volley_rating (self, view);

  if (pl_stand_is_carried (pl_view_stand (view, self->firer)))
    rating.range = pl_fft2_half (rating.range);

  return rating;
}

/* Only a range near the end of a band has to be exact. */
static PlLength
measure_for_band (const PlView *view,
                  const PlWeapon *rating,
                  const PlBase *firer,
                  const PlBase *target)
{
  PlLength most = pl_point_distance (pl_base_centre (firer), pl_base_centre (target));
  PlFft2Fact bands[2];

  return pl_weapon_band (rating, most, &bands[0])
                     == pl_weapon_band (rating, MAX (most - pl_base_slack (view), 0), &bands[1])
                 && bands[0] == bands[1]
             ? most
             : pl_base_range (firer, target);
}

int
pl_volley_measure (PlVolley *self, const PlView *view)
{
  const PlStandState *host = pl_view_stand (view, pl_fft2_host (view, self->firer));
  PlBase firer = pl_memo_base (view, host);
  PlBase target = pl_memo_base (view, pl_view_stand (view, self->target));
  PlTerrainSet sheltering = pl_memo_shelter (view, host, pl_view_stand (view, self->target));
  PlFft2Fact smoke = pl_smoke_between (view, &firer, &target);
  PlWeapon rating = pl_volley_ranges (self, view);

  read_markers (self, view);
  self->situation.flank = !pl_base_faces (&target, &firer, PL_FFT2_FRONT_ARC);
  self->situation.smoke = MAX (self->situation.smoke, smoke);
  self->situation.in_smoke |= smoke != PL_FFT2_FACT_NO_SMOKE && pl_smoke_covers (view, &target);
  for (int i = 0; i < (int) view->setting->tables->terrain->len && sheltering >> i != 0; i++)
    if (pl_terrain_set_has (sheltering, i))
      take_shelter (self, view, i);

  return pl_weapon_band (
      &rating,
      self->situation.is_close ? PL_CLOSE_RANGE : measure_for_band (view, &rating, &firer, &target),
      &self->situation.band);
}

void
pl_volley_assume (PlVolley *self, const PlView *view, const int *facts)
{
  PlSituation *situation = &self->situation;
  PlWeapon rating = pl_volley_ranges (self, view);
  int band = facts[PL_FFT2_FIELD_RANGE];
  int smoke = facts[PL_FFT2_FIELD_SMOKE];

  read_markers (self, view);
  situation->band = band == PL_FFT2_FACT_SHORT || band == PL_FFT2_FACT_LONG
                        ? (PlFft2Fact) band
                        : PL_FFT2_FACT_EFFECTIVE;
  if (situation->is_close)
    pl_weapon_band (&rating, PL_CLOSE_RANGE, &situation->band);

  situation->flank = facts[PL_FFT2_FIELD_ASPECT] == PL_FFT2_FACT_FLANK;
  situation->cover = MAX (facts[PL_FFT2_FIELD_COVER], PL_TERRAIN_OPEN);
  take_shelter (self, view, situation->cover);
  if (facts[PL_FFT2_FIELD_TARGET_MOVED] != PL_NONE)
    situation->target_moved = facts[PL_FFT2_FIELD_TARGET_MOVED] == PL_FFT2_FACT_MOVED;
  if (smoke == PL_FFT2_FACT_SMOKE || smoke == PL_FFT2_FACT_INCENDIARY)
    situation->smoke = (PlFft2Fact) smoke;
}

static int
quality_bonus (const PlVolley *self, const PlView *view)
{
  PlQuality quality = pl_view_stand (view, self->firer)->quality;

  if (pl_weapon_is_anti_infantry (self->weapon)
      && pl_view_has_option (view, PL_FFT2_OPTION_FLAT_SMALL_ARMS))
    return 0;
  if (quality == PL_QUALITY_ELITE && pl_view_has_option (view, PL_FFT2_OPTION_ELITE_PLUS_ONE))
    return 1;

  return view->setting->tables->qualities[quality].to_hit;
}

void
pl_volley_finish_aim (const PlVolley *self, const PlView *view, PlWorking *needs)
{
  const PlStandState *firer = pl_view_stand (view, self->firer);

  pl_working_modify (needs, PL_FFT2_REASON_GREEN + (int) firer->quality,
                     quality_bonus (self, view));

  if (pl_fft2_has (firer, PL_FFT2_MARKER_PINNED))
    pl_working_modify (needs, PL_FFT2_REASON_PINNED, -2);
  else if (pl_fft2_has (firer, PL_FFT2_MARKER_SUPPRESSED))
    pl_working_modify (needs, PL_FFT2_REASON_SUPPRESSED, -1);

  if (self->situation.smoke != PL_FFT2_FACT_NO_SMOKE)
    pl_working_modify (needs, PL_FFT2_REASON_SMOKE,
                       self->situation.smoke == PL_FFT2_FACT_INCENDIARY ? -2 : -1);
  if (pl_stand_is_carried (firer))
    pl_working_modify (needs, PL_FFT2_REASON_INSIDE, -1);
  if (pl_fft2_has (pl_view_stand (view, self->target), PL_FFT2_MARKER_STRATEGIC)
      && !self->situation.is_close)
    pl_working_modify (needs, PL_FFT2_REASON_STRATEGIC, 1);

  needs->total = CLAMP (needs->total, 2, PL_D6);
}
