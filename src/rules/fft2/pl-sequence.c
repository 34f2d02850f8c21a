/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-sequence.h"

#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-overwatch.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-victory.h"

typedef void (*Chore) (PlRun *run, int stand, const PlStandState *state);

static void
for_each_stand (PlRun *run, int side, Chore chore)
{
  const PlState *state = pl_run_view (run)->state;

  for (int i = 0; i < state->n_stands; i++)
    if (state->stands[i].side == side)
      chore (run, i, &state->stands[i]);
}

static void
start_player_turn (PlRun *run, int stand, const PlStandState *state)
{
  pl_run_mark (run, stand, PL_FFT2_MARKER_FIRED, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_FIRE_CHECKED, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_SHELLING_CHECKED, FALSE);
}

static void
start_own_turn (PlRun *run, int stand, const PlStandState *state)
{
  pl_run_mark (run, stand, PL_FFT2_MARKER_MOVED, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_MOVED_FAR, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_MOVE_SPENT, 0);
  pl_run_mark (run, stand, PL_FFT2_MARKER_LET_PASS, FALSE);
}

/* A pin has to last through one of its owner's Fire Phases before it goes. Otherwise one from a
 * barrage, which lands just before the Final Phase, would never have any effect. */
static void
start_own_fire (PlRun *run, int stand, const PlStandState *state)
{
  pl_run_mark (run, stand, PL_FFT2_MARKER_OVERWATCH, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_FIRED_EARLY, pl_fft2_has (state, PL_FFT2_MARKER_FIRED));
  pl_run_mark (run, stand, PL_FFT2_MARKER_RECOVERING,
               pl_fft2_has (state, PL_FFT2_MARKER_PINNED)
                   || pl_fft2_has (state, PL_FFT2_MARKER_SUPPRESSED));
  pl_eligibility_reload (run, stand);
}

static void
go_on_overwatch (PlRun *run, int stand, const PlStandState *state)
{
  if (pl_stand_is_in_play (state) && pl_overwatch_is_earned (pl_run_view (run), stand))
    pl_run_mark (run, stand, PL_FFT2_MARKER_OVERWATCH, TRUE);

  pl_run_mark (run, stand, PL_FFT2_MARKER_FIRED_EARLY, FALSE);
  pl_eligibility_reload (run, stand);
}

static void
recover (PlRun *run, int stand, const PlStandState *state)
{
  if (!pl_fft2_has (state, PL_FFT2_MARKER_RECOVERING))
    return;

  if (pl_stand_is_in_play (state)
      && (pl_fft2_has (state, PL_FFT2_MARKER_PINNED)
          || pl_fft2_has (state, PL_FFT2_MARKER_SUPPRESSED)))
    pl_run_note (run, stand, PL_FFT2_NOTE_RECOVERED, 0);

  pl_run_mark (run, stand, PL_FFT2_MARKER_PINNED, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_SUPPRESSED, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_RECOVERING, FALSE);
}

/* Does the chores that end the phase at @moment and those that start the next, and moves @moment
 * on. Returns FALSE if the last turn is over. */
static gboolean
step (PlRun *run, PlMoment *moment)
{
  const PlScenario *scenario = pl_run_view (run)->setting->scenario;

  if (moment->phase == PL_FFT2_PHASE_OVERWATCH_LAST)
    for_each_stand (run, moment->side, start_own_fire);
  if (moment->phase == PL_FFT2_PHASE_FIRE)
    for_each_stand (run, moment->side, go_on_overwatch);
  if (moment->phase != PL_FFT2_PHASE_FINAL)
    {
      moment->phase++;
      return TRUE;
    }

  for_each_stand (run, moment->side, recover);
  pl_quality_count_losses (run);
  pl_victory_take_objectives (run);

  if (moment->side != scenario->attacker && moment->turn >= scenario->turns)
    return FALSE;

  *moment = (PlMoment){ moment->turn + (moment->side != scenario->attacker),
                        pl_enemy_of (moment->side), PL_FFT2_PHASE_COMMAND };
  for_each_stand (run, moment->side, start_own_turn);
  for (int side = 0; side < PL_N_SIDES; side++)
    for_each_stand (run, side, start_player_turn);

  return TRUE;
}

static gboolean
anyone_can_fire (const PlView *view, PlMoment moment)
{
  g_auto (PlView) then = { view->setting, pl_state_copy (view->state) };

  then.state->now = moment;
  for (int i = 0; i < then.state->n_stands; i++)
    if (pl_stand_is_in_play (pl_view_stand (&then, i)) && pl_fire_is_possible (&then, i))
      return TRUE;

  return FALSE;
}

/* On the table the Fire Phase always comes, since the program cannot know who has a shot. */
static gboolean
is_worth_playing (const PlView *view, PlMoment moment)
{
  switch ((PlFft2Phase) moment.phase)
    {
    case PL_FFT2_PHASE_MOVEMENT:
      return TRUE;
    case PL_FFT2_PHASE_FIRE:
      return !pl_view_is_on_map (view) || anyone_can_fire (view, moment);
    case PL_FFT2_PHASE_OVERWATCH_FIRST:
    case PL_FFT2_PHASE_OVERWATCH_LAST:
      return anyone_can_fire (view, moment);
    case PL_FFT2_PHASE_COMMAND:
    case PL_FFT2_PHASE_ARTILLERY:
    case PL_FFT2_PHASE_FINAL:
      break;
    }

  return FALSE;
}

static void
announce (PlRun *run, PlMoment moment)
{
  pl_run_emit (run, (PlEvent){ PL_EVENT_PHASE, PL_NONE, .phase = moment });
}

static void
advance (PlRun *run)
{
  const PlView *view = pl_run_view (run);
  PlMoment moment = view->state->now;

  pl_spotting_refresh (run);

  do
    {
      if (pl_victory_is_field_cleared (view->state))
        {
          pl_victory_end (run, PL_ENDING_FIELD_CLEARED, PL_NONE);
          return;
        }

      if (!step (run, &moment))
        {
          pl_victory_end (run, PL_ENDING_TIME, PL_NONE);
          return;
        }

      if (moment.phase == PL_FFT2_PHASE_FINAL && pl_quality_has_loss_checks (view))
        {
          announce (run, moment);
          pl_quality_check_losses (run);
          pl_spotting_refresh (run);
        }
    }
  while (!is_worth_playing (view, moment));

  announce (run, moment);
}

void
pl_sequence_begin (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  if (view->state->mode == PL_MODE_RESULT_ONLY)
    return;

  for (int side = 0; side < PL_N_SIDES; side++)
    if (view->setting->scenario->forces[side].ready)
      for_each_stand (run, side, go_on_overwatch);

  advance (run);
}

void
pl_sequence_end_phase (PlRun *run)
{
  pl_quality_settle (run);
  advance (run);
}

void
pl_sequence_catch_up (PlRun *run, PlMoment until)
{
  PlMoment moment = pl_run_view (run)->state->now;

  pl_run_note (run, PL_NONE, PL_FFT2_NOTE_CAUGHT_UP, 0);
  pl_quality_waive (run);

  while (memcmp (&moment, &until, sizeof moment) != 0 && step (run, &moment))
    continue;

  pl_spotting_refresh (run);
  announce (run, moment);
}
