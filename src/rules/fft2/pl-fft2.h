/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A Fistful of TOWs 2, by Ty Beard. Section numbers are those of its free edition. */

#pragma once

#include "base/pl-dice.h"
#include "rules/fft2/pl-terms.h"

#define PL_FFT2_FRONT_ARC (60 * PL_DEGREE) /* to either side (§13.3) */
#define PL_FFT2_ALONGSIDE (PL_INCH / 2)    /* near enough to load or to tow */

extern const PlRuleSet pl_fft2;

static inline gboolean
pl_fft2_has (const PlStandState *stand, PlFft2Marker marker)
{
  return stand->markers[marker] != 0;
}

static inline gboolean
pl_fft2_has_moved (const PlStandState *stand)
{
  return pl_fft2_has (stand, PL_FFT2_MARKER_MOVED) || pl_fft2_has (stand, PL_FFT2_MARKER_MOVED_FAR);
}

/* Fire in a Fire Phase is simultaneous, so its victims stay to take their own shots (§3.2). */
static inline gboolean
pl_fft2_is_doomed (const PlStandState *stand)
{
  return pl_fft2_has (stand, PL_FFT2_MARKER_KNOCKED_OUT)
         || pl_fft2_has (stand, PL_FFT2_MARKER_BROKEN);
}

/* Half of a length, rounded up to a whole inch (§2.2). */
static inline PlLength
pl_fft2_half (PlLength length)
{
  return (length + 2 * PL_INCH - 1) / (2 * PL_INCH) * PL_INCH;
}

static inline gboolean
pl_fft2_is_own_phase (const PlView *view, const PlStandState *stand, PlFft2Phase phase)
{
  return view->state->now.side == stand->side && view->state->now.phase == (int) phase;
}

/* Whether having moved hampers a stand's fire. It has settled by the time that the enemy assaults
 * it, though not enough for a missile (§12.2). */
static inline gboolean
pl_fft2_is_unsettled (const PlView *view, const PlStandState *firer, gboolean is_close)
{
  return pl_fft2_has_moved (firer) && !(is_close && firer->side != view->state->now.side);
}

/* Whether the artillery variant replaces chapter 15. */
static inline gboolean
pl_fft2_uses_variant (const PlView *view)
{
  return pl_view_has_option (view, PL_FFT2_OPTION_ARTILLERY_VARIANT);
}

/* Whether ranges stay unknown until fire is declared (§2.3). */
static inline gboolean
pl_fft2_is_blind (const PlView *view)
{
  return pl_view_is_on_map (view) && pl_view_has_option (view, PL_OPTION_NO_MEASURING);
}

static inline gboolean
pl_fft2_may_measure (const PlView *view)
{
  return pl_view_is_on_map (view) && !pl_fft2_is_blind (view);
}

static inline gboolean
pl_fft2_allows_overwatch (int phase)
{
  return (phase >= PL_FFT2_PHASE_OVERWATCH_FIRST && phase <= PL_FFT2_PHASE_OVERWATCH_LAST)
         || phase == PL_FFT2_PHASE_FIRE;
}

static inline gboolean
pl_fft2_rides_in (const PlStandState *rider, const PlStandState *carrier)
{
  return pl_stand_is_carried (rider) && rider->carrier == carrier->id;
}

/* For an order that needs @stand on the table, where it is not. */
static inline PlRefusal
pl_fft2_forbid_absent (const PlView *view, int stand)
{
  return pl_forbid (pl_stand_is_carried (pl_view_stand (view, stand)) ? PL_FFT2_REFUSAL_CARRIED
                                                                      : PL_FFT2_REFUSAL_ABSENT,
                    stand);
}

/* The carrier of @stand, or @stand itself if it is not being carried. */
static inline int
pl_fft2_host (const PlView *view, int stand)
{
  const PlStandState *rider = pl_view_stand (view, stand);
  int carrier;

  if (!pl_stand_is_carried (rider))
    return stand;

  /* It is usually one of the stands just before, in the same unit. */
  for (int i = stand - 1; i >= 0 && view->state->stands[i].unit == rider->unit; i--)
    if (view->state->stands[i].id == rider->carrier)
      return i;

  carrier = pl_state_find (view->state, rider->carrier);
  return carrier != PL_NONE ? carrier : stand;
}

/* One die, which has to reach a number that the caller gives it. */
static inline PlRoll
pl_fft2_single_roll (PlFft2Roll purpose, int side, int stand, PlWorking needs)
{
  return (PlRoll){ purpose, PL_READING_PASS, side,
                   stand,   PL_D6,           pl_working_start (PL_FFT2_REASON_ONE_DIE, 1),
                   needs };
}

/* One die, for something that happens on a face from 1 to @highest. */
static inline PlRoll
pl_fft2_low_roll (PlFft2Roll purpose, int side, int stand, int highest)
{
  PlRoll roll = pl_fft2_single_roll (purpose, side, stand,
                                     pl_working_start (PL_FFT2_REASON_ONE_DIE, highest));

  roll.reading = PL_READING_LOW;

  return roll;
}

/* Dice whose faces are added up. */
static inline PlRoll
pl_fft2_open_roll (PlFft2Roll purpose, int side, int n_dice, int sides)
{
  return (PlRoll){ purpose, PL_READING_SUM, side,
                   PL_NONE, sides,          pl_working_start (PL_FFT2_REASON_DICE, n_dice) };
}
