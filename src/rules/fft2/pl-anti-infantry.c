/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-anti-infantry.h"

#include "base/pl-dice.h"

/* §14.3. Having moved costs a target one step of its cover, and one of its entrenchment. */
static void
apply_shelter (const PlView *view, const PlVolley *volley, PlWorking *needs)
{
  PlCover cover = pl_view_terrain (view, volley->situation.cover)->cover;
  int exposure = volley->situation.target_moved ? 1 : 0;

  if (cover == PL_COVER_NONE)
    pl_working_modify (needs, PL_FFT2_REASON_MOVED_IN_OPEN, 2 * exposure);
  else if (exposure > 0 && pl_view_has_option (view, PL_FFT2_OPTION_SHEET_COVER))
    pl_working_modify (needs, PL_FFT2_REASON_MOVED_IN_COVER, 1);
  else if (cover == PL_COVER_HEAVY)
    pl_working_modify (needs, PL_FFT2_REASON_HEAVY_COVER, exposure - 2);
  else
    pl_working_modify (needs, PL_FFT2_REASON_LIGHT_COVER, exposure - 1);

  if (volley->situation.works > 0)
    pl_working_modify (needs, PL_FFT2_REASON_ENTRENCHED, exposure - volley->situation.works);
}

PlRoll
pl_anti_infantry_hit (const PlView *view, const PlVolley *volley)
{
  const PlStandState *firer = pl_view_stand (view, volley->firer);
  PlRoll roll = {
    PL_FFT2_ROLL_ANTI_INFANTRY, PL_READING_COUNT, firer->side, volley->target, PL_D6, volley->shots
  };

  roll.needs = pl_working_start (PL_FFT2_REASON_ANTI_INFANTRY,
                                 pl_volley_rating (volley, view)->anti_infantry);

  if (volley->situation.band == PL_FFT2_FACT_LONG)
    pl_working_modify (&roll.needs, PL_FFT2_REASON_DISTANT, -2);
  if ((pl_view_type (view, firer)->traits & PL_TRAIT_HEAVY_WEAPONS)
      && pl_fft2_is_unsettled (view, firer, volley->situation.is_close))
    pl_working_modify (&roll.needs, PL_FFT2_REASON_MOVED, -2);
  if (pl_fft2_has (pl_view_stand (view, volley->target), PL_FFT2_MARKER_PINNED))
    pl_working_modify (&roll.needs, PL_FFT2_REASON_TARGET_PINNED, -1);

  apply_shelter (view, volley, &roll.needs);
  pl_volley_finish_aim (volley, view, &roll.needs);

  return roll;
}
