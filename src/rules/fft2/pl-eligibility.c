/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-eligibility.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/variant/pl-neutralized.h"

int
pl_eligibility_slot (PlFft2Weapon weapon)
{
  if (weapon == PL_FFT2_WEAPON_LAW)
    return 1;

  return weapon == PL_FFT2_WEAPON_MAW ? 2 : 0;
}

/* The shots left before a target is chosen. */
static PlWorking
shots_in_hand (const PlView *view,
               const PlStandState *firer,
               PlFft2Weapon weapon,
               gboolean is_close,
               int spent)
{
  const PlWeapon *rating = pl_weapon_of (pl_view_type (view, firer), weapon);
  PlWorking shots = pl_working_start (PL_FFT2_REASON_RATE_OF_FIRE, rating->rof);

  if (rating->generation == 0)
    {
      if (pl_eligibility_slot (weapon) == 0
          || !pl_view_has_option (view, PL_FFT2_OPTION_NO_LAW_BONUS))
        pl_working_add (&shots, PL_FFT2_REASON_GREEN + (int) firer->quality,
                        view->setting->tables->qualities[firer->quality].extra_shots);
      if (rating->halved_by_moving && pl_fft2_is_unsettled (view, firer, is_close))
        pl_working_add (&shots, PL_FFT2_REASON_MOVED, shots.total / 2 - shots.total);
    }

  pl_working_add (&shots, PL_FFT2_REASON_SHOTS_SPENT, -spent);

  return shots;
}

static int
check_phase (const PlState *state, const PlStandState *firer)
{
  gboolean is_phasing = firer->side == state->now.side;

  if (is_phasing && state->now.phase == PL_FFT2_PHASE_FIRE)
    {
      /* Marked as fired with no weapon on record: in its Movement Phase, or by the players. */
      gboolean is_done =
          pl_fft2_has (firer, PL_FFT2_MARKER_FIRED) && !pl_fft2_has (firer, PL_FFT2_MARKER_WEAPON);

      return is_done ? PL_FFT2_REFUSAL_ALREADY_FIRED : PL_REFUSAL_NONE;
    }

  if (is_phasing ? state->now.phase != PL_FFT2_PHASE_MOVEMENT
                 : !pl_fft2_allows_overwatch (state->now.phase))
    return PL_FFT2_REFUSAL_NOT_FIRE_PHASE;
  if (state->now.phase == PL_FFT2_PHASE_FIRE && pl_fft2_has (firer, PL_FFT2_MARKER_HOLD_FIRE))
    return PL_REFUSAL_NONE;

  return pl_fft2_has (firer, PL_FFT2_MARKER_OVERWATCH) ? PL_REFUSAL_NONE
                                                       : PL_FFT2_REFUSAL_NOT_ON_OVERWATCH;
}

int
pl_eligibility_check_state (const PlView *view, int stand)
{
  const PlStandState *firer = pl_view_stand (view, stand);
  const PlStandState *host = pl_view_stand (view, pl_fft2_host (view, stand));

  if (!pl_stand_is_present (firer))
    return PL_FFT2_REFUSAL_ABSENT;
  if (pl_fft2_has (firer, PL_FFT2_MARKER_STRATEGIC) || pl_fft2_has (host, PL_FFT2_MARKER_STRATEGIC))
    return PL_FFT2_REFUSAL_STRATEGIC;
  if (pl_fft2_has (host, PL_FFT2_MARKER_SWIMMING) || pl_allowance_is_afloat (view, host))
    return PL_FFT2_REFUSAL_SWIMMING;
  if (pl_neutralized_applies (view, stand))
    return PL_FFT2_REFUSAL_NEUTRALIZED;
  if (pl_fft2_has (firer, PL_FFT2_MARKER_ON_MISSION))
    return PL_FFT2_REFUSAL_ON_MISSION;

  return PL_REFUSAL_NONE;
}

int
pl_eligibility_check_moment (const PlView *view, int stand)
{
  int refusal = pl_eligibility_check_state (view, stand);

  return refusal != PL_REFUSAL_NONE ? refusal
                                    : check_phase (view->state, pl_view_stand (view, stand));
}

gboolean
pl_eligibility_is_watching (const PlView *view, int stand)
{
  const PlStandState *firer = pl_view_stand (view, stand);

  return view->state->now.phase != PL_FFT2_PHASE_FIRE
         || (firer->side != view->state->now.side
             && !pl_fft2_has (firer, PL_FFT2_MARKER_HOLD_FIRE));
}

static int
check_movement (const PlView *view,
                const PlStandState *firer,
                PlFft2Weapon weapon,
                gboolean is_close)
{
  const PlStandType *type = pl_view_type (view, firer);
  gboolean is_stabilised = (type->traits & (PL_TRAIT_STABILISED | PL_TRAIT_WELL_STABILISED)) != 0;

  if (pl_weapon_of (type, weapon)->generation > 0 && pl_fft2_has_moved (firer))
    return PL_FFT2_REFUSAL_MISSILE_MOVED;
  if (!pl_fft2_is_unsettled (view, firer, is_close))
    return PL_REFUSAL_NONE;
  if (type->traits & PL_TRAIT_MACHINE_GUNS)
    return PL_FFT2_REFUSAL_TEAM_MOVED;
  if (pl_stand_type_is_towed (type))
    return PL_FFT2_REFUSAL_TOWED_MOVED;
  if (type->kind == PL_KIND_VEHICLE && !is_stabilised && !is_close
      && !pl_weapon_is_anti_infantry (weapon) && pl_fft2_has (firer, PL_FFT2_MARKER_MOVED_FAR))
    return PL_FFT2_REFUSAL_MOVED_TOO_FAR;

  return PL_REFUSAL_NONE;
}

int
pl_eligibility_check_weapon (const PlView *view, int stand, PlFft2Weapon weapon, gboolean is_close)
{
  const PlStandState *firer = pl_view_stand (view, stand);
  const PlStandType *type = pl_view_type (view, firer);
  gboolean is_missile = pl_weapon_of (type, weapon)->generation > 0;

  if (type->traits & PL_TRAIT_OBSERVER)
    return PL_FFT2_REFUSAL_NO_WEAPON;
  if (pl_stand_is_carried (firer) && pl_stand_type_is_towed (type))
    return PL_FFT2_REFUSAL_CARRIED;
  if (is_missile && pl_fft2_has (firer, PL_FFT2_MARKER_MISSILES_OUT))
    return PL_FFT2_REFUSAL_NO_MISSILES;
  if (is_missile && pl_stand_is_carried (firer)
      && !(pl_view_traits (view, pl_fft2_host (view, stand)) & PL_TRAIT_MISSILE_PORT))
    return PL_FFT2_REFUSAL_MISSILE_INSIDE;

  return check_movement (view, firer, weapon, is_close);
}

int
pl_eligibility_check (const PlView *view, int stand, PlFft2Weapon weapon)
{
  const PlStandState *firer = pl_view_stand (view, stand);
  const PlStandType *type = pl_view_type (view, firer);
  const PlWeapon *rating = pl_weapon_of (type, weapon);
  int earlier = firer->markers[PL_FFT2_MARKER_WEAPON] - 1;
  int refusal = pl_eligibility_check_moment (view, stand);

  if (refusal != PL_REFUSAL_NONE)
    return refusal;
  if (type->kind == PL_KIND_VEHICLE && earlier >= 0 && earlier < PL_FFT2_N_WEAPONS
      && (pl_weapon_of (type, (PlFft2Weapon) earlier) != rating
          || pl_weapon_is_anti_infantry ((PlFft2Weapon) earlier)
                 != pl_weapon_is_anti_infantry (weapon)))
    return PL_FFT2_REFUSAL_OTHER_WEAPON;
  if (shots_in_hand (view, firer, weapon, FALSE,
                     firer->markers[PL_FFT2_MARKER_SHOTS_SPENT + pl_eligibility_slot (weapon)])
          .total
      <= 0)
    return PL_FFT2_REFUSAL_ALREADY_FIRED;
  return pl_eligibility_check_weapon (view, stand, weapon, FALSE);
}

gboolean
pl_eligibility_count_shots (const PlView *view, PlVolley *volley, int limit)
{
  const PlStandState *firer = pl_view_stand (view, volley->firer);
  PlTraits switches_freely = PL_TRAIT_CITV | PL_TRAIT_HEAVY_WEAPONS | PL_TRAIT_MACHINE_GUNS;
  int slot = pl_eligibility_slot (volley->weapon);
  int last_target = firer->markers[PL_FFT2_MARKER_LAST_TARGET + slot];
  gboolean has_shots;

  /* Every round of close combat is fought with the full rate of fire (§16.7). */
  if (volley->situation.is_close)
    {
      volley->shots = shots_in_hand (view, firer, volley->weapon, TRUE, 0);
      return volley->shots.total > 0;
    }

  volley->spent = firer->markers[PL_FFT2_MARKER_SHOTS_SPENT + slot];
  volley->shots = shots_in_hand (view, firer, volley->weapon, FALSE, volley->spent);

  if (last_target != 0 && last_target != pl_view_stand (view, volley->target)->id
      && !(pl_view_type (view, firer)->traits & switches_freely))
    {
      pl_working_add (&volley->shots, PL_FFT2_REASON_NEW_TARGET, -1);
      volley->spent++;
    }

  has_shots = volley->shots.total > 0;
  if (!has_shots)
    volley->shots = shots_in_hand (view, firer, volley->weapon, FALSE, 0);
  volley->spent += volley->shots.total;
  if (volley->scoots)
    {
      pl_working_add (&volley->shots, PL_FFT2_REASON_SCOOT, volley->shots.total > 1 ? -1 : 0);
    }
  else if (limit > 0 && limit < volley->shots.total)
    {
      volley->spent -= volley->shots.total - limit;
      pl_working_add (&volley->shots, PL_FFT2_REASON_HELD_BACK, limit - volley->shots.total);
    }

  return has_shots;
}

gboolean
pl_eligibility_can_scoot (const PlView *view, const PlVolley *volley)
{
  const PlStandState *firer = pl_view_stand (view, volley->firer);

  return firer->side != view->state->now.side && pl_stand_is_on_table (firer)
         && pl_fft2_has (firer, PL_FFT2_MARKER_OVERWATCH)
         && !pl_fft2_has (firer, PL_FFT2_MARKER_WEAPON)
         && !pl_fft2_has (firer, PL_FFT2_MARKER_PINNED)
         && !pl_fft2_has (firer, PL_FFT2_MARKER_STUCK) && pl_view_type (view, firer)->move > 0
         && !pl_weapon_is_anti_infantry (volley->weapon);
}

static gboolean
has_shots_left (const PlView *view, int stand)
{
  const PlStandState *firer = pl_view_stand (view, stand);

  if ((pl_view_traits (view, stand) & PL_TRAIT_INTEGRAL_MORTARS) && pl_stand_is_on_table (firer)
      && !pl_fft2_has_moved (firer) && !pl_fft2_has (firer, PL_FFT2_MARKER_MORTARS_FIRED))
    return TRUE;

  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    if (pl_weapon_of (pl_view_type (view, firer), weapon) != NULL
        && pl_eligibility_check (view, stand, weapon) == PL_REFUSAL_NONE)
      return TRUE;

  return FALSE;
}

static void
end_watch (PlRun *run, int stand)
{
  pl_run_mark (run, stand, PL_FFT2_MARKER_OVERWATCH, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_HOLD_FIRE, FALSE);
}

void
pl_eligibility_stand_down (PlRun *run, int stand)
{
  if (!has_shots_left (pl_run_view (run), stand))
    end_watch (run, stand);
}

void
pl_eligibility_spend (PlRun *run, const PlVolley *volley)
{
  const PlView *view = pl_run_view (run);
  int slot = pl_eligibility_slot (volley->weapon);

  pl_run_mark (run, volley->firer, PL_FFT2_MARKER_FIRED, TRUE);
  pl_run_mark (run, volley->firer, PL_FFT2_MARKER_WEAPON, (int) volley->weapon + 1);
  pl_run_mark (run, volley->firer, PL_FFT2_MARKER_SHOTS_SPENT + slot, volley->spent);
  pl_run_mark (run, volley->firer, PL_FFT2_MARKER_LAST_TARGET + slot,
               pl_view_stand (view, volley->target)->id);
  if (pl_volley_is_missile (volley, view))
    pl_run_mark (run, pl_fft2_host (view, volley->firer), PL_FFT2_MARKER_FIRED_MISSILE, TRUE);

  if (volley->scoots)
    end_watch (run, volley->firer);
  else
    pl_eligibility_stand_down (run, volley->firer);
}

void
pl_eligibility_reload (PlRun *run, int stand)
{
  pl_run_mark (run, stand, PL_FFT2_MARKER_WEAPON, 0);
  pl_run_mark (run, stand, PL_FFT2_MARKER_MORTARS_FIRED, FALSE);

  for (int slot = 0; slot < PL_FFT2_N_SLOTS; slot++)
    {
      pl_run_mark (run, stand, PL_FFT2_MARKER_SHOTS_SPENT + slot, 0);
      pl_run_mark (run, stand, PL_FFT2_MARKER_LAST_TARGET + slot, 0);
    }
}
