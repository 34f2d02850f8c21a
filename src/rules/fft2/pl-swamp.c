/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-swamp.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-smoke.h"
#include "survey/pl-base.h"

#define HIGHEST_STICKING_FACE 2
#define HIGHEST_FREEING_FACE 4

/* A step may start or end on the very edge of the swamp. */
#define JUST_INSIDE 0.01

/* A stuck stand goes to the point in the swamp that is nearest to half its allowance. The
 * coordinates are kept one too high, so that a marker set by hand names no point. */
void
pl_swamp_record (PlRun *run, int stand, PlStep from, PlStep to)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *mover = pl_view_stand (view, stand);
  PlLength half = pl_allowance_full (view, mover) / 2;
  PlLength spent = CLAMP (half, from.cost, to.cost);
  double share = (double) (spent - from.cost) / MAX (to.cost - from.cost, 1);
  PlPoint at = pl_point_between (from.at, to.at, CLAMP (share, JUST_INSIDE, 1 - JUST_INSIDE));
  int rank = ABS (spent - half) + 1;

  if (pl_view_type (view, mover)->mobility == PL_MOBILITY_LEG
      || (pl_fft2_has (mover, PL_FFT2_MARKER_WADED)
          && rank >= mover->markers[PL_FFT2_MARKER_WADED]))
    return;

  pl_run_mark (run, stand, PL_FFT2_MARKER_WADED, rank);
  pl_run_mark (run, stand, PL_FFT2_MARKER_BOG_X, MAX (at.x, 0) + 1);
  pl_run_mark (run, stand, PL_FFT2_MARKER_BOG_Y, MAX (at.y, 0) + 1);
}

static gboolean
map_has_swamp (const PlView *view)
{
  const PlMap *map = &view->setting->scenario->map;

  for (guint i = 0; i < map->features->len; i++)
    if (pl_view_terrain (view, pl_map_feature (map, i)->terrain)->bogs)
      return TRUE;

  return map->features->len == 0;
}

PlRefusal
pl_swamp_check_wade (const PlView *view, int stand)
{
  const PlStandState *mover = pl_view_stand (view, stand);

  if (pl_view_type (view, mover)->mobility == PL_MOBILITY_LEG
      || pl_fft2_has (mover, PL_FFT2_MARKER_WADED) || !map_has_swamp (view))
    return pl_forbid (PL_REFUSAL_NOT_ON_OFFER, stand);
  if (pl_view_has_option (view, PL_FFT2_OPTION_IMPASSABLE_SWAMP))
    return pl_refuse (PL_FFT2_REFUSAL_IMPASSABLE, stand);

  return pl_allowance_check (view, stand);
}

void
pl_swamp_wade (PlRun *run, const PlOrder *order, int stand)
{
  pl_allowance_spend (run, stand, 0);
  pl_smoke_leave (run, stand);
  pl_run_mark (run, stand, PL_FFT2_MARKER_WADED, TRUE);
  pl_run_note (run, stand, PL_FFT2_NOTE_WADED, 0);
}

static gboolean
is_rescuer (const PlView *view, const PlStandState *stand)
{
  return pl_stand_is_on_table (stand) && (pl_view_type (view, stand)->traits & PL_TRAIT_RECOVERY)
         && !pl_fft2_has (stand, PL_FFT2_MARKER_STUCK);
}

static int
find_idle_rescuer (const PlView *view, int side)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_view_stand (view, i)->side == side && is_rescuer (view, pl_view_stand (view, i))
        && !pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_RESCUING))
      return i;

  return PL_NONE;
}

/* The order is given to the stuck stand. */
PlRefusal
pl_swamp_check_rescue (const PlView *view, int stand)
{
  const PlStandState *stuck = pl_view_stand (view, stand);
  int rescuer = find_idle_rescuer (view, stuck->side);

  if (!pl_fft2_has (stuck, PL_FFT2_MARKER_STUCK) || rescuer == PL_NONE)
    return pl_forbid (PL_FFT2_REFUSAL_NO_RESCUE, stand);

  return pl_allowance_check (view, rescuer);
}

void
pl_swamp_hook_up (PlRun *run, const PlOrder *order, int stand)
{
  const PlView *view = pl_run_view (run);
  int rescuer = find_idle_rescuer (view, pl_view_stand (view, stand)->side);

  pl_allowance_spend (run, rescuer, 0);
  pl_smoke_leave (run, rescuer);
  pl_run_mark (run, rescuer, PL_FFT2_MARKER_RESCUING, pl_view_stand (view, stand)->id);
  pl_run_note_pair (run, rescuer, PL_FFT2_NOTE_RESCUING, stand);
}

/* The stuck stand that @rescuer has reached in its own turn, or PL_NONE. */
static int
find_casualty (const PlView *view, const PlStandState *rescuer)
{
  if (!pl_fft2_is_own_phase (view, rescuer, PL_FFT2_PHASE_MOVEMENT) || !is_rescuer (view, rescuer))
    return PL_NONE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *stuck = pl_view_stand (view, i);

      if (stuck->side == rescuer->side && pl_stand_is_on_table (stuck)
          && pl_fft2_has (stuck, PL_FFT2_MARKER_STUCK)
          && (pl_view_is_on_map (view)
                  ? pl_stands_are_within (view, rescuer, stuck, PL_FFT2_ALONGSIDE)
                  : rescuer->markers[PL_FFT2_MARKER_RESCUING] == stuck->id))
        return i;
    }

  return PL_NONE;
}

static void
roll_to_stick (PlRun *run, int stand)
{
  const PlStandState *mover = pl_view_stand (pl_run_view (run), stand);
  PlRoll roll = pl_fft2_low_roll (PL_FFT2_ROLL_BOG, mover->side, stand, HIGHEST_STICKING_FACE);

  if (pl_run_roll (run, &roll) > 0)
    {
      if (pl_fft2_has (mover, PL_FFT2_MARKER_BOG_X))
        pl_run_place (run, stand,
                      (PlPoint){ mover->markers[PL_FFT2_MARKER_BOG_X] - 1,
                                 mover->markers[PL_FFT2_MARKER_BOG_Y] - 1 },
                      mover->facing);
      pl_run_mark (run, stand, PL_FFT2_MARKER_STUCK, TRUE);
      pl_run_mark (run, stand, PL_FFT2_MARKER_CLOSING, FALSE);
      pl_run_report (run, stand, PL_FFT2_RESULT_STUCK);
    }

  pl_run_mark (run, stand, PL_FFT2_MARKER_WADED, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_BOG_X, 0);
}

static void
pull_out (PlRun *run, int rescuer, int stand)
{
  const PlView *view = pl_run_view (run);
  PlRoll roll = pl_fft2_low_roll (PL_FFT2_ROLL_RESCUE, pl_view_stand (view, stand)->side, stand,
                                  HIGHEST_FREEING_FACE);

  pl_run_mark (run, rescuer, PL_FFT2_MARKER_RESCUING, 0);
  pl_allowance_lose (run, rescuer, PL_MAX_LENGTH);
  pl_run_mark (run, rescuer, PL_FFT2_MARKER_HAS_TOWED, TRUE);
  roll_to_stick (run, rescuer);

  if (is_rescuer (view, pl_view_stand (view, rescuer)) && pl_run_roll (run, &roll) > 0)
    {
      pl_run_mark (run, stand, PL_FFT2_MARKER_STUCK, FALSE);
      pl_allowance_lose (run, stand, PL_MAX_LENGTH);
      pl_run_report (run, stand, PL_FFT2_RESULT_FREED);
    }
}

static gboolean
has_waded (const PlStandState *stand)
{
  return pl_stand_is_on_table (stand) && pl_fft2_has (stand, PL_FFT2_MARKER_WADED);
}

/* Recoveries come first, so that none is tried on a stand that has only now got stuck. */
void
pl_swamp_settle (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_stands; i++)
    if (!pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_HAS_TOWED)
        && find_casualty (view, pl_view_stand (view, i)) != PL_NONE)
      pull_out (run, i, find_casualty (view, pl_view_stand (view, i)));

  for (int i = 0; i < view->state->n_stands; i++)
    if (has_waded (pl_view_stand (view, i)))
      roll_to_stick (run, i);
}

void
pl_swamp_list_duties (const PlView *view, GArray *duties)
{
  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *stand = pl_view_stand (view, i);

      if (!pl_fft2_has (stand, PL_FFT2_MARKER_HAS_TOWED) && find_casualty (view, stand) != PL_NONE)
        pl_duties_add (duties, PL_FFT2_DUTY_RESCUE, find_casualty (view, stand));
      else if (has_waded (stand))
        pl_duties_add (duties, PL_FFT2_DUTY_BOG, i);
    }
}
