/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-allowance.h"

#include "rules/fft2/pl-wrecks.h"
#include "survey/pl-ground.h"

#define LEAST_STRATEGIC_MOVE (12 * PL_INCH)
#define MANHANDLING (PL_INCH / 4) /* §9.6 */

PlLength
pl_allowance_full (const PlView *view, const PlStandState *stand)
{
  const PlStandType *type = pl_view_type (view, stand);

  if (pl_stand_type_is_towed (type) && pl_fft2_has (stand, PL_FFT2_MARKER_UNLIMBERED))
    return MANHANDLING;
  if (pl_fft2_has (stand, PL_FFT2_MARKER_NEUTRALIZED))
    return pl_fft2_half (type->move);
  if (!pl_fft2_has (stand, PL_FFT2_MARKER_STRATEGIC) || type->move == 0)
    return type->move;

  return MAX (2 * type->move, type->kind == PL_KIND_VEHICLE ? LEAST_STRATEGIC_MOVE : 0);
}

PlLength
pl_allowance_left (const PlView *view, const PlStandState *stand)
{
  if (pl_fft2_has (stand, PL_FFT2_MARKER_SCOOTING))
    return stand->markers[PL_FFT2_MARKER_SCOOTING];

  return MAX (pl_allowance_full (view, stand) - stand->markers[PL_FFT2_MARKER_MOVE_SPENT]
                  - stand->markers[PL_FFT2_MARKER_MOVE_LOST],
              0);
}

static int
find_hindrance (const PlView *view, const PlStandState *mover)
{
  gboolean is_scooting = pl_fft2_has (mover, PL_FFT2_MARKER_SCOOTING);

  if (!is_scooting && !pl_fft2_is_own_phase (view, mover, PL_FFT2_PHASE_MOVEMENT))
    return PL_FFT2_REFUSAL_NOT_MOVEMENT;
  if (pl_fft2_has (mover, PL_FFT2_MARKER_PINNED))
    return PL_FFT2_REFUSAL_PINNED;
  if (pl_fft2_has (mover, PL_FFT2_MARKER_NEUTRALIZED)
      && !pl_stand_type_is_armoured (pl_view_type (view, mover)))
    return PL_FFT2_REFUSAL_NEUTRALIZED;
  if (pl_fft2_has (mover, PL_FFT2_MARKER_STUCK))
    return PL_FFT2_REFUSAL_STUCK;
  if (pl_fft2_has (mover, PL_FFT2_MARKER_CLOSING))
    return PL_FFT2_REFUSAL_CLOSING;
  if (pl_fft2_has (mover, PL_FFT2_MARKER_ON_MISSION)
      && pl_stand_type_is_towed (pl_view_type (view, mover)))
    return PL_FFT2_REFUSAL_ON_MISSION;
  if (!is_scooting && pl_fft2_has (mover, PL_FFT2_MARKER_FIRED_MISSILE))
    return PL_FFT2_REFUSAL_FIRED_MISSILE;

  return PL_REFUSAL_NONE;
}

PlRefusal
pl_allowance_check (const PlView *view, int stand)
{
  const PlStandState *mover = pl_view_stand (view, stand);

  if (!pl_stand_is_on_table (mover))
    return pl_fft2_forbid_absent (view, stand);

  return pl_refuse (find_hindrance (view, mover), stand);
}

PlRefusal
pl_allowance_check_dash (const PlView *view, int stand)
{
  PlRefusal refusal = pl_allowance_check (view, stand);

  return refusal.reason == PL_REFUSAL_NONE
                 && pl_fft2_has (pl_view_stand (view, stand), PL_FFT2_MARKER_NEUTRALIZED)
             ? pl_refuse (PL_FFT2_REFUSAL_NEUTRALIZED, stand)
             : refusal;
}

PlRefusal
pl_allowance_check_turn (const PlView *view, int stand)
{
  PlRefusal refusal = pl_allowance_check (view, stand);

  return refusal.reason == PL_FFT2_REFUSAL_ON_MISSION
                 || refusal.reason == PL_FFT2_REFUSAL_FIRED_MISSILE
             ? PL_ALLOWED
             : refusal;
}

static PlRefusal
check_half_left (const PlView *view, int stand)
{
  const PlStandState *mover = pl_view_stand (view, stand);

  if (!pl_fft2_is_own_phase (view, mover, PL_FFT2_PHASE_MOVEMENT))
    return pl_refuse (PL_FFT2_REFUSAL_NOT_MOVEMENT, stand);
  if (pl_view_is_on_map (view)
      && pl_allowance_left (view, mover) + PL_ROUNDING < pl_allowance_full (view, mover) / 2)
    return pl_refuse (PL_FFT2_REFUSAL_TOO_FAR, stand);

  return PL_ALLOWED;
}

PlRefusal
pl_allowance_check_half (const PlView *view, int stand)
{
  PlRefusal refusal = pl_allowance_check (view, stand);

  return refusal.reason != PL_REFUSAL_NONE ? refusal : check_half_left (view, stand);
}

PlRefusal
pl_allowance_check_drop (const PlView *view, int stand)
{
  PlRefusal refusal = pl_allowance_check_turn (view, stand);

  return refusal.reason != PL_REFUSAL_NONE && refusal.reason != PL_FFT2_REFUSAL_STUCK
             ? refusal
             : check_half_left (view, stand);
}

PlTraveller
pl_allowance_traveller_on_clear_roads (const PlView *view, const PlStandState *stand)
{
  const PlStandType *type = pl_view_type (view, stand);
  gboolean is_on_foot = type->mobility == PL_MOBILITY_LEG;

  return (PlTraveller){
    .mobility = type->mobility,
    .allowance = pl_allowance_full (view, stand),
    .slowness = 1,
    .swims = (type->traits & PL_TRAIT_AMPHIBIOUS)
             && !pl_view_has_option (view, PL_FFT2_OPTION_STEEP_BANKS),
    .has_rafts = is_on_foot && pl_view_has_option (view, PL_FFT2_OPTION_RAFTS),
    .climbs = pl_fft2_has (stand, PL_FFT2_MARKER_POISED),
    .shuns_bogs = !is_on_foot && pl_view_has_option (view, PL_FFT2_OPTION_IMPASSABLE_SWAMP),
  };
}

PlTraveller
pl_allowance_traveller (const PlView *view, const PlStandState *stand)
{
  const PlStandType *type = pl_view_type (view, stand);
  PlTraveller traveller = pl_allowance_traveller_on_clear_roads (view, stand);
  const PlStandState *end = view->state->stands + view->state->n_stands;

  if (type->kind != PL_KIND_VEHICLE)
    return traveller;

  for (const PlStandState *other = view->state->stands; other < end; other++)
    if (other->status == PL_STATUS_DESTROYED && traveller.n_wrecks < PL_MAX_WRECKS
        && pl_wreck_blocks_road (view, other))
      traveller.wrecks[traveller.n_wrecks++] = other->at;

  return traveller;
}

gboolean
pl_allowance_is_afloat (const PlView *view, const PlStandState *stand)
{
  const PlTerrain *ground;

  if (!pl_view_is_on_map (view))
    return FALSE;

  ground = pl_ground_at (view->setting, stand->at);

  return ground->is_water
         && ground->cost[pl_view_type (view, stand)->mobility] == PL_COST_IMPASSABLE
         && pl_ground_route_at (view->setting, stand->at) == NULL;
}

void
pl_allowance_mark_moved (PlRun *run, int stand, gboolean far)
{
  const PlState *state = pl_run_view (run)->state;
  const PlStandRange own = state->sides[state->stands[stand].side];

  for (int i = own.first; i < own.end; i++)
    if (i == stand || pl_fft2_rides_in (&state->stands[i], &state->stands[stand]))
      {
        pl_run_mark (run, i, PL_FFT2_MARKER_MOVED, !far);
        pl_run_mark (run, i, PL_FFT2_MARKER_MOVED_FAR, far);
        pl_run_mark (run, i, PL_FFT2_MARKER_OVERWATCH, FALSE);
        pl_run_mark (run, i, PL_FFT2_MARKER_HASTY_WORKS, FALSE);
        pl_run_mark (run, i, PL_FFT2_MARKER_DELIBERATE_WORKS, FALSE);
      }
}

void
pl_allowance_spend (PlRun *run, int stand, PlLength cost)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *mover = pl_view_stand (view, stand);
  PlLength spent = mover->markers[PL_FFT2_MARKER_MOVE_SPENT] + cost;

  pl_run_mark (run, stand, PL_FFT2_MARKER_MOVE_SPENT, spent);
  pl_allowance_mark_moved (run, stand,
                           pl_fft2_has (mover, PL_FFT2_MARKER_MOVED_FAR)
                               || spent > pl_fft2_half (pl_view_type (view, mover)->move)
                                              + PL_ROUNDING);
}

void
pl_allowance_lose (PlRun *run, int stand, PlLength cost)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *mover = pl_view_stand (view, stand);

  if (pl_view_is_on_map (view))
    pl_run_mark (run, stand, PL_FFT2_MARKER_MOVE_LOST,
                 mover->markers[PL_FFT2_MARKER_MOVE_LOST]
                     + CLAMP (cost, 0, pl_allowance_left (view, mover)));
}
