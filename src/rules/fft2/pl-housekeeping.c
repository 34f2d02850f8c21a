/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-housekeeping.h"

#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-overwatch.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-travel.h"
#include "rules/fft2/variant/pl-neutralized.h"
#include "rules/pl-victory.h"
#include "survey/pl-ground.h"

typedef enum
{
  LASTS_ON, /* until a rule takes it off */
  LASTS_PHASE,
  LASTS_PLAYER_TURN,
  LASTS_ENEMY_FIRE, /* until the enemy's Fire Phase ends */
  LASTS_ROUND,      /* until its own side's next player turn */
} Lifetime;

static const Lifetime lifetimes[PL_MAX_MARKERS] = {
  [PL_FFT2_MARKER_ARRIVED] = LASTS_PHASE,
  [PL_FFT2_MARKER_FIRING] = LASTS_PHASE,
  [PL_FFT2_MARKER_TARGETED] = LASTS_PHASE,
  [PL_FFT2_MARKER_SCOOTING] = LASTS_PHASE,
  [PL_FFT2_MARKER_CLOSING] = LASTS_PHASE,
  [PL_FFT2_MARKER_FOUGHT] = LASTS_PHASE,
  [PL_FFT2_MARKER_WADED] = LASTS_PHASE,
  [PL_FFT2_MARKER_BOG_X] = LASTS_PHASE,
  [PL_FFT2_MARKER_RESCUING] = LASTS_PHASE,
  [PL_FFT2_MARKER_DISCHARGING] = LASTS_PHASE,
  [PL_FFT2_MARKER_LET_PASS] = LASTS_PHASE,
  [PL_FFT2_MARKER_FIRED] = LASTS_PLAYER_TURN,
  [PL_FFT2_MARKER_FIRED_MISSILE] = LASTS_PLAYER_TURN,
  [PL_FFT2_MARKER_FIRE_CHECKED] = LASTS_PLAYER_TURN,
  [PL_FFT2_MARKER_SHELLING_CHECKED] = LASTS_PLAYER_TURN,
  [PL_FFT2_MARKER_PIVOTED] = LASTS_PLAYER_TURN,
  [PL_FFT2_MARKER_HAS_SET_OFF] = LASTS_PLAYER_TURN,
  [PL_FFT2_MARKER_HAS_TOWED] = LASTS_PLAYER_TURN,
  [PL_FFT2_MARKER_UNLIMBERED] = LASTS_PLAYER_TURN,
  [PL_FFT2_MARKER_COMMAND] = LASTS_PLAYER_TURN,
  [PL_FFT2_MARKER_HOLD_FIRE] = LASTS_ENEMY_FIRE,
  [PL_FFT2_MARKER_MOVED] = LASTS_ROUND,
  [PL_FFT2_MARKER_MOVED_FAR] = LASTS_ROUND,
  [PL_FFT2_MARKER_MOVE_SPENT] = LASTS_ROUND,
  [PL_FFT2_MARKER_MOVE_LOST] = LASTS_ROUND,
  [PL_FFT2_MARKER_STRATEGIC] = LASTS_ROUND,
  [PL_FFT2_MARKER_SCOOTED] = LASTS_ROUND,
};

typedef void (*Chore) (PlRun *run, int stand);

static void
for_each_stand (PlRun *run, int side, Chore chore)
{
  const PlState *state = pl_run_view (run)->state;

  for (int i = 0; i < state->n_stands; i++)
    if (state->stands[i].side == side)
      chore (run, i);
}

static Lifetime
lifetime_of (const PlView *view, int marker, PlMoment moment)
{
  if (marker == PL_FFT2_MARKER_FIRE_CHECKED
      && pl_view_has_option (view, PL_FFT2_OPTION_CHECK_EACH_PHASE))
    return LASTS_PHASE;
  if (marker == PL_FFT2_MARKER_FIRE_CHECKED
      && pl_view_has_option (view, PL_FFT2_OPTION_CHECK_EACH_TURN)
      && moment.side == view->setting->scenario->attacker)
    return LASTS_ON;

  return lifetimes[marker];
}

static gboolean
has_expired (Lifetime lifetime, PlMoment ended, int side)
{
  switch (lifetime)
    {
    case LASTS_PHASE:
      return TRUE;
    case LASTS_PLAYER_TURN:
      return ended.phase == PL_FFT2_PHASE_FINAL;
    case LASTS_ENEMY_FIRE:
      return ended.phase == PL_FFT2_PHASE_FIRE && ended.side != side;
    case LASTS_ROUND:
      return ended.phase == PL_FFT2_PHASE_FINAL && ended.side != side;
    case LASTS_ON:
      break;
    }

  return FALSE;
}

static void
expire_markers (PlRun *run, PlMoment ended)
{
  const PlView *view = pl_run_view (run);
  int expired[PL_N_SIDES][PL_MAX_MARKERS];
  int n_expired[PL_N_SIDES] = { 0 };

  for (int marker = 0; marker < PL_MAX_MARKERS; marker++)
    for (int side = 0; lifetimes[marker] != LASTS_ON && side < PL_N_SIDES; side++)
      if (has_expired (lifetime_of (view, marker, ended), ended, side))
        expired[side][n_expired[side]++] = marker;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *stand = &view->state->stands[i];

      for (const int *marker = expired[stand->side];
           marker < expired[stand->side] + n_expired[stand->side]; marker++)
        if (stand->markers[*marker] != 0)
          pl_run_mark (run, i, *marker, 0);
    }
}

static gboolean
is_held_down (const PlStandState *stand)
{
  return pl_fft2_has (stand, PL_FFT2_MARKER_PINNED)
         || pl_fft2_has (stand, PL_FFT2_MARKER_SUPPRESSED);
}

/* A pin has to last through one of its owner's Fire Phases before it goes. Otherwise one from a
 * barrage, which lands just before the Final Phase, would never have any effect. */
static void
start_own_fire (PlRun *run, int stand)
{
  const PlStandState *state = pl_view_stand (pl_run_view (run), stand);

  pl_run_mark (run, stand, PL_FFT2_MARKER_OVERWATCH, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_FIRED_EARLY, pl_fft2_has (state, PL_FFT2_MARKER_FIRED));
  pl_run_mark (run, stand, PL_FFT2_MARKER_RECOVERING, is_held_down (state));
  pl_eligibility_reload (run, stand);
}

static void
end_own_fire (PlRun *run, int stand)
{
  pl_overwatch_grant (run, stand);
  pl_run_mark (run, stand, PL_FFT2_MARKER_FIRED_EARLY, FALSE);
  pl_eligibility_reload (run, stand);
}

static void
recover (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *state = pl_view_stand (view, stand);

  if (!pl_fft2_has (state, PL_FFT2_MARKER_RECOVERING)
      && !pl_view_has_option (view, PL_FFT2_OPTION_PROMPT_RECOVERY))
    return;

  if (pl_stand_is_in_play (state) && is_held_down (state))
    pl_run_note (run, stand, PL_FFT2_NOTE_RECOVERED, 0);
  pl_run_mark (run, stand, PL_FFT2_MARKER_PINNED, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_SUPPRESSED, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_RECOVERING, FALSE);
}

/* On the table the scenario's map is not read again, so its entrenchments become markers. */
static void
dig_in (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *state = pl_view_stand (view, stand);
  PlBase base = pl_base_of (view, state);
  PlTerrainSet shelter = pl_ground_shelter (view->setting, NULL, &base);
  int works = 0;

  for (int i = 0; i < (int) view->setting->tables->terrain->len; i++)
    if (pl_terrain_set_has (shelter, i))
      works = MAX (works, pl_view_terrain (view, i)->works);

  if (works > 0 && pl_stand_is_on_table (state)
      && pl_view_type (view, state)->kind == PL_KIND_INFANTRY)
    pl_run_mark (run, stand,
                 works > 1 ? PL_FFT2_MARKER_DELIBERATE_WORKS : PL_FFT2_MARKER_HASTY_WORKS, TRUE);
}

void
pl_housekeeping_begin (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      if (view->setting->scenario->forces[side].ready)
        for_each_stand (run, side, end_own_fire);
      if (!pl_view_is_on_map (view))
        for_each_stand (run, side, dig_in);
    }
}

static void
end_phase (PlRun *run, PlMoment moment)
{
  switch ((PlFft2Phase) moment.phase)
    {
    case PL_FFT2_PHASE_MOVEMENT:
      for_each_stand (run, moment.side, pl_travel_prepare_climb);
      break;
    case PL_FFT2_PHASE_OVERWATCH_LAST:
      for_each_stand (run, moment.side, start_own_fire);
      for_each_stand (run, pl_enemy_of (moment.side), pl_neutralized_lapse);
      break;
    case PL_FFT2_PHASE_FIRE:
      for_each_stand (run, moment.side, end_own_fire);
      break;
    case PL_FFT2_PHASE_FINAL:
      for_each_stand (run, moment.side, recover);
      pl_quality_count_losses (run);
      pl_victory_end_turn (run, moment.turn,
                           moment.side != pl_run_view (run)->setting->scenario->attacker);
      break;
    case PL_FFT2_PHASE_COMMAND:
    case PL_FFT2_PHASE_OVERWATCH_FIRST:
    case PL_FFT2_PHASE_CALLS:
    case PL_FFT2_PHASE_MISSIONS:
    case PL_FFT2_PHASE_ARTILLERY:
      break;
    }

  expire_markers (run, moment);
}

gboolean
pl_housekeeping_step (PlRun *run, PlMoment *moment)
{
  const PlScenario *scenario = pl_run_view (run)->setting->scenario;

  end_phase (run, *moment);
  if (moment->phase != PL_FFT2_PHASE_FINAL)
    {
      moment->phase++;
      return TRUE;
    }

  if (moment->side != scenario->attacker && moment->turn >= scenario->turns)
    return FALSE;

  *moment = (PlMoment){ moment->turn + (moment->side != scenario->attacker),
                        pl_enemy_of (moment->side), PL_FFT2_PHASE_COMMAND };
  return TRUE;
}
