/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-sequence.h"

#include "rules/fft2/pl-bombardment.h"
#include "rules/fft2/pl-close-combat.h"
#include "rules/fft2/pl-cohesion.h"
#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-housekeeping.h"
#include "rules/fft2/pl-landing.h"
#include "rules/fft2/pl-mission.h"
#include "rules/fft2/pl-passengers.h"
#include "rules/fft2/pl-pivot.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-reinforcements.h"
#include "rules/fft2/pl-smoke.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-swamp.h"
#include "rules/fft2/variant/pl-call-for-fire.h"
#include "rules/fft2/variant/pl-fall-of-shot.h"
#include "rules/fft2/variant/pl-fire-mission.h"
#include "rules/fft2/variant/pl-salvo.h"
#include "rules/pl-arrivals.h"
#include "rules/pl-victory.h"

static gboolean
can_fire (const PlView *view, int stand)
{
  return pl_fire_is_possible (view, stand) || pl_bombardment_is_possible (view, stand);
}

/* A mission from the defender's last turn would never land. */
static gboolean
has_command_business (const PlView *view, int stand)
{
  const PlScenario *scenario = view->setting->scenario;
  gboolean is_too_late =
      view->state->now.side != scenario->attacker && view->state->now.turn >= scenario->turns;

  return pl_fft2_has (pl_view_stand (view, stand), PL_FFT2_MARKER_ARRIVED)
         || (pl_mission_is_possible (view, stand) && !is_too_late);
}

/* As it would be at @moment. */
static gboolean
anyone (const PlView *view, PlMoment moment, gboolean (*can) (const PlView *view, int stand))
{
  g_auto (PlView) then = { view->setting, pl_state_copy (view->state) };

  then.state->now = moment;
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_stand_is_in_play (pl_view_stand (view, i)) && can (&then, i))
      return TRUE;

  return FALSE;
}

static gboolean
has_fire_falling (const PlView *view, int stand)
{
  PlOrder due;

  return pl_fall_of_shot_suggest (view, &due);
}

/* On the table the Fire Phase always comes, since the program cannot know who has a shot. */
static gboolean
is_worth_playing (const PlView *view, PlMoment moment)
{
  switch ((PlFft2Phase) moment.phase)
    {
    case PL_FFT2_PHASE_COMMAND:
      return anyone (view, moment, has_command_business);
    case PL_FFT2_PHASE_MOVEMENT:
      return TRUE;
    case PL_FFT2_PHASE_FIRE:
      return !pl_view_is_on_map (view) || anyone (view, moment, can_fire);
    case PL_FFT2_PHASE_OVERWATCH_FIRST:
    case PL_FFT2_PHASE_OVERWATCH_LAST:
      return anyone (view, moment, can_fire);
    case PL_FFT2_PHASE_CALLS:
      return pl_fft2_uses_variant (view)
             && (pl_fire_missions_exist (view, moment.side)
                 || anyone (view, moment, pl_call_for_fire_is_possible));
    case PL_FFT2_PHASE_MISSIONS:
      return pl_fire_missions_exist (view, moment.side) && anyone (view, moment, has_fire_falling);
    case PL_FFT2_PHASE_ARTILLERY:
      return pl_landing_is_awaited (view, pl_enemy_of (moment.side));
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

/* The rolls and choices that a phase starts with. Returns whether there were any, in which case the
 * phase has been announced. */
static gboolean
open_phase (PlRun *run, PlMoment moment)
{
  const PlView *view = pl_run_view (run);
  int waiting = pl_enemy_of (moment.side);

  if (moment.phase == PL_FFT2_PHASE_COMMAND
      && (pl_smoke_is_present (view) || pl_arrivals_are_due (view, moment.turn, moment.side)))
    {
      announce (run, moment);
      pl_smoke_disperse (run);
      pl_arrivals_bring_on (run, moment.turn, moment.side);
    }
  else if (moment.phase == PL_FFT2_PHASE_MOVEMENT)
    {
      announce (run, moment);
      pl_cohesion_assess (run, moment.side);
    }
  else if (moment.phase == PL_FFT2_PHASE_CALLS && pl_fire_missions_exist (view, moment.side))
    {
      announce (run, moment);
      pl_fire_missions_review (run, moment.side, TRUE);
    }
  else if (moment.phase == PL_FFT2_PHASE_MISSIONS && pl_fire_missions_exist (view, moment.side))
    {
      announce (run, moment);
      pl_fire_missions_roll (run, moment.side);
    }
  else if (moment.phase == PL_FFT2_PHASE_FIRE && pl_pivot_is_due (view, waiting))
    {
      announce (run, moment);
      pl_pivot_offer (run, waiting);
    }
  else if (moment.phase == PL_FFT2_PHASE_ARTILLERY && pl_landing_is_awaited (view, waiting))
    {
      announce (run, moment);
      pl_landing_clear_markers (run, waiting);
    }
  else if (moment.phase == PL_FFT2_PHASE_FINAL && pl_quality_has_loss_checks (view))
    {
      announce (run, moment);
      pl_quality_check_losses (run);
    }
  else
    {
      return FALSE;
    }

  return TRUE;
}

/* Opens the phase at @moment, and returns whether the players have anything to do in it. Sight
 * changes only where something has happened, or as moves are forgotten with a new turn. */
static gboolean
enter (PlRun *run, PlMoment moment, gboolean is_stale)
{
  gboolean is_announced;

  if (is_stale || moment.phase == PL_FFT2_PHASE_COMMAND)
    pl_spotting_refresh (run);

  if (moment.phase == PL_FFT2_PHASE_CALLS && pl_fft2_uses_variant (pl_run_view (run)))
    pl_salvo_assess_threat (run, moment.side);

  is_announced = open_phase (run, moment);
  if (is_announced)
    pl_spotting_refresh (run);
  if (!is_worth_playing (pl_run_view (run), moment))
    return FALSE;

  if (!is_announced)
    announce (run, moment);

  return TRUE;
}

void
pl_sequence_end_battle (PlRun *run, PlEnding ending, int loser)
{
  pl_quality_remove_doomed (run);
  pl_passengers_waive (run);
  pl_victory_end (run, ending, loser);
}

static void
advance (PlRun *run)
{
  const PlView *view = pl_run_view (run);
  PlMoment moment = view->state->now;

  for (gboolean is_first = TRUE;; is_first = FALSE)
    {
      if (pl_victory_is_field_cleared (run))
        {
          pl_sequence_end_battle (run, PL_ENDING_FIELD_CLEARED, PL_NONE);
          return;
        }

      if (!pl_housekeeping_step (run, &moment))
        {
          pl_sequence_end_battle (run, PL_ENDING_TIME, PL_NONE);
          return;
        }

      if (enter (run, moment, is_first))
        return;
    }
}

void
pl_sequence_begin (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  if (view->state->mode == PL_MODE_RESULT_ONLY)
    return;

  pl_housekeeping_begin (run);
  pl_arrivals_set_up (run);
  if (!enter (run, view->state->now, TRUE))
    advance (run);
}

/* Returns whether anybody can move on after a close combat, so that the phase is not over. */
static gboolean
finish_movement (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  if (!pl_view_has_option (view, PL_FFT2_OPTION_LATE_PIVOTS))
    pl_pivot_offer (run, pl_enemy_of (view->state->now.side));
  pl_quality_settle (run);

  return pl_close_combat_settle (run) && !pl_victory_is_field_cleared (run);
}

void
pl_sequence_end_phase (PlRun *run)
{
  int phase = pl_run_view (run)->state->now.phase;

  pl_swamp_settle (run);
  if (phase == PL_FFT2_PHASE_MOVEMENT && finish_movement (run))
    return;
  if (phase == PL_FFT2_PHASE_ARTILLERY)
    pl_landing_finish (run);
  if (phase == PL_FFT2_PHASE_MISSIONS)
    pl_fall_of_shot_finish (run);

  pl_quality_settle (run);
  pl_smoke_fire_dischargers (run);
  advance (run);
}

void
pl_sequence_catch_up (PlRun *run, PlMoment until)
{
  PlMoment moment = pl_run_view (run)->state->now;

  pl_run_note (run, PL_NONE, PL_FFT2_NOTE_CAUGHT_UP, 0);
  pl_quality_waive (run);
  pl_passengers_waive (run);
  pl_smoke_fire_dischargers (run);
  while (memcmp (&moment, &until, sizeof moment) != 0)
    {
      if (moment.phase == PL_FFT2_PHASE_ARTILLERY)
        pl_landing_waive (run, moment);
      if (moment.phase == PL_FFT2_PHASE_MISSIONS)
        pl_fire_missions_waive (run, moment.side);
      if (!pl_housekeeping_step (run, &moment))
        break;

      if (moment.phase == PL_FFT2_PHASE_COMMAND)
        pl_arrivals_bring_on (run, moment.turn, moment.side);
      if (moment.phase == PL_FFT2_PHASE_MOVEMENT)
        pl_cohesion_assess (run, moment.side);
      if (moment.phase == PL_FFT2_PHASE_CALLS && memcmp (&moment, &until, sizeof moment) != 0)
        pl_fire_missions_review (run, moment.side, FALSE);
    }

  pl_spotting_refresh (run);
  announce (run, moment);
  if (moment.phase == PL_FFT2_PHASE_CALLS)
    {
      pl_salvo_assess_threat (run, moment.side);
      pl_fire_missions_review (run, moment.side, TRUE);
    }
}
