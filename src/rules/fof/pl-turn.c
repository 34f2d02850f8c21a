/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-turn.h"

#include "base/pl-dice.h"
#include "rules/fof/pl-awards.h"
#include "rules/fof/pl-casualties.h"
#include "rules/fof/pl-fof-orders.h"
#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-hatches.h"
#include "rules/fof/pl-initiative.h"
#include "rules/fof/pl-morale.h"
#include "rules/fof/pl-riding.h"
#include "rules/fof/pl-standpoint.h"
#include "rules/fof/pl-stations.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-arrivals.h"
#include "rules/pl-victory.h"

static void
announce (PlRun *run, PlMoment moment)
{
  pl_run_emit (run, (PlEvent){ PL_EVENT_PHASE, PL_NONE, .phase = moment });
}

static void
clear_markers (PlRun *run, const PlFofMarker *markers, gsize n_markers)
{
  for (int stand = 0; stand < pl_run_view (run)->state->n_stands; stand++)
    for (gsize i = 0; i < n_markers; i++)
      pl_run_mark (run, stand, (int) markers[i], 0);
}

static void
clear_turn (PlRun *run)
{
  static const PlFofMarker markers[] = {
    PL_FOF_MARKER_PINNED,        PL_FOF_MARKER_OVERWATCH,   PL_FOF_MARKER_DONE,
    PL_FOF_MARKER_MOVED,         PL_FOF_MARKER_RAPID,       PL_FOF_MARKER_FIRED,
    PL_FOF_MARKER_SPENT,         PL_FOF_MARKER_SMOKE,       PL_FOF_MARKER_SHOTS,
    PL_FOF_MARKER_REACTED,       PL_FOF_MARKER_ANSWERED,    PL_FOF_MARKER_EXCHANGED,
    PL_FOF_MARKER_DODGED,        PL_FOF_MARKER_DISMOUNTED,  PL_FOF_MARKER_LOADING,
    PL_FOF_MARKER_WEAPONS_FIRED, PL_FOF_MARKER_HATCH_TRIED, PL_FOF_MARKER_SHIFTED
  };

  clear_markers (run, markers, G_N_ELEMENTS (markers));
}

static void
finish_placing (PlRun *run)
{
  clear_markers (run, (const PlFofMarker[]){ PL_FOF_MARKER_ARRIVED }, 1);
}

void
pl_turn_tidy (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  if (view->state->mode == PL_MODE_RESULT_ONLY || pl_state_is_over (view->state))
    return;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *stand = pl_view_stand (view, i);

      if (!pl_stand_is_in_play (stand) && pl_view_type (view, stand)->kind == PL_KIND_VEHICLE)
        pl_riding_abandon (run, i);

      if (pl_view_is_on_map (view) && pl_stand_is_present (stand) && !stand->spotted)
        pl_run_emit (run, (PlEvent){ PL_EVENT_SPOTTED, i, .spotted = TRUE });
    }

  pl_morale_take_flight (run);
  pl_hatches_look_round (run);
}

static void
take_stimulants (PlRun *run, const PlTeam *team)
{
  const PlView *view = pl_run_view (run);
  PlRoll roll = { PL_FOF_ROLL_HOPPED_UP,
                  PL_READING_PASS,
                  team->side,
                  team->lead,
                  PL_D6,
                  pl_working_start (PL_FOF_REASON_ONE_DIE, 1),
                  pl_working_start (PL_FOF_REASON_SCENARIO,
                                    pl_fof_value (view, PL_VALUE_HOPPED_UP)) };

  if (pl_view_has_option (view, PL_FOF_OPTION_HOPPED_UP)
      && pl_team_attributes (view, team)->has_stimulants && pl_run_roll (run, &roll) > 0)
    {
      pl_team_mark (run, team, PL_FOF_MARKER_HOPPED_UP, TRUE);
      pl_run_note (run, team->lead, PL_FOF_NOTE_HOPPED_UP, 0);
    }
}

/* On the table, a team starts in the cover that the scenario's map gives it. */
static void
open_arrivals (PlRun *run, PlMoment moment)
{
  const PlView *view = pl_run_view (run);

  for (int side = 0; side < PL_N_SIDES; side++)
    pl_arrivals_bring_on (run, moment.turn, side);

  pl_stations_post_leaders (run);

  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    if (moment.turn == 1 || pl_team_has (view, &team, PL_FOF_MARKER_ARRIVED))
      {
        if (!pl_view_is_on_map (view))
          pl_team_mark (run, &team, PL_FOF_MARKER_COVER,
                        (int) pl_standpoint_measure_cover (view, &team, NULL));

        take_stimulants (run, &team);
      }
}

static gboolean
has_routine (const PlView *view, PlMoment moment)
{
  g_auto (PlView) then = { view->setting, pl_state_copy (view->state) };

  then.state->now = moment;

  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (&then, &team);)
    if (pl_fof_orders_has_routine (&then, &team))
      return TRUE;

  return FALSE;
}

/* Whether the phase starts with anything to roll or to tell. */
static gboolean
has_opening (const PlView *view, PlMoment moment)
{
  switch ((PlFofPhase) moment.phase)
    {
    case PL_FOF_PHASE_ARRIVALS:
      return moment.turn == 1 || pl_arrivals_are_due (view, moment.turn, 0)
             || pl_arrivals_are_due (view, moment.turn, 1);

    case PL_FOF_PHASE_FIRST_AID:
      return pl_casualties_await_aid (view);

    case PL_FOF_PHASE_INITIATIVE:
      return moment.turn > view->setting->scenario->initiative_turns;

    case PL_FOF_PHASE_HATCHES:
      return pl_hatches_exist (view);

    case PL_FOF_PHASE_OVERWATCH:
    case PL_FOF_PHASE_ACTIVATIONS:
    case PL_FOF_PHASE_END:
      break;
    }

  return FALSE;
}

/* Returns whether the players have anything to do in it. The Activations phase always comes. */
static gboolean
enter (PlRun *run, PlMoment *moment)
{
  const PlView *view = pl_run_view (run);
  gboolean is_announced = has_opening (view, *moment);

  if (moment->phase == PL_FOF_PHASE_ARRIVALS
      && moment->turn <= view->setting->scenario->initiative_turns)
    moment->side = view->setting->scenario->attacker;

  if (is_announced)
    {
      announce (run, *moment);

      if (moment->phase == PL_FOF_PHASE_ARRIVALS)
        open_arrivals (run, *moment);
      else if (moment->phase == PL_FOF_PHASE_FIRST_AID)
        pl_casualties_give_aid (run, FALSE);
      else if (moment->phase == PL_FOF_PHASE_INITIATIVE)
        moment->side = pl_initiative_test (run, *moment);
      else
        pl_hatches_start_turn (run);
    }

  if (moment->phase != PL_FOF_PHASE_ACTIVATIONS
      && !(moment->phase == PL_FOF_PHASE_HATCHES && is_announced) && !has_routine (view, *moment))
    return FALSE;

  if (!is_announced)
    announce (run, *moment);

  return TRUE;
}

/* Leaves the phase at @moment for the next, and returns FALSE if there is none. */
static gboolean
step (PlRun *run, PlMoment *moment)
{
  gboolean is_last = moment->turn >= pl_run_view (run)->setting->scenario->turns;

  if (moment->phase == PL_FOF_PHASE_ARRIVALS)
    finish_placing (run);

  if (moment->phase >= PL_FOF_PHASE_ACTIVATIONS)
    moment->side = pl_enemy_of (moment->side);

  if (moment->phase++ != PL_FOF_PHASE_END)
    return TRUE;

  if (is_last)
    pl_casualties_give_aid (run, TRUE);

  pl_awards_end_turn (run, moment->turn);
  pl_victory_end_turn (run, moment->turn, TRUE);
  clear_turn (run);
  *moment = (PlMoment){ moment->turn + 1, moment->side, PL_FOF_PHASE_ARRIVALS };

  return !is_last;
}

/* Whoever is left alone on the field takes the enemy's men who are down. */
static void
clear_field (PlRun *run, int winner)
{
  const PlView *view = pl_run_view (run);
  PlTeam captors = { .lead = PL_NONE };

  while (pl_team_next (view, &captors))
    if (captors.side == winner && captors.n_standing > 0)
      {
        for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
          if (team.side != winner)
            pl_casualties_capture (run, &team, &captors);

        return;
      }
}

void
pl_turn_end_battle (PlRun *run, PlEnding ending, int loser)
{
  int winner = loser != PL_NONE ? pl_enemy_of (loser) : PL_NONE;

  if (ending == PL_ENDING_FIELD_CLEARED
      && pl_victory_is_in_the_field (run, 0) != pl_victory_is_in_the_field (run, 1))
    {
      winner = pl_victory_is_in_the_field (run, 1);
      clear_field (run, winner);
    }

  pl_casualties_give_aid (run, TRUE);

  if (winner != PL_NONE)
    pl_awards_walk_over (run, winner);

  pl_victory_end (run, ending, loser);
}

void
pl_turn_end_phase (PlRun *run)
{
  PlMoment moment = pl_run_view (run)->state->now;

  do
    {
      if (pl_victory_is_field_cleared (run))
        {
          pl_turn_end_battle (run, PL_ENDING_FIELD_CLEARED, PL_NONE);
          return;
        }

      if (!step (run, &moment))
        {
          pl_turn_end_battle (run, PL_ENDING_TIME, PL_NONE);
          return;
        }
    }
  while (!enter (run, &moment));
}

void
pl_turn_begin (PlRun *run)
{
  PlMoment moment = pl_run_view (run)->state->now;

  if (pl_run_view (run)->state->mode == PL_MODE_RESULT_ONLY)
    return;

  pl_arrivals_set_up (run);

  if (!enter (run, &moment))
    pl_turn_end_phase (run);
}

void
pl_turn_catch_up (PlRun *run, PlMoment until)
{
  PlMoment moment = pl_run_view (run)->state->now;

  pl_run_note (run, PL_NONE, PL_FOF_NOTE_CAUGHT_UP, 0);

  while ((moment.turn != until.turn || moment.phase != until.phase) && step (run, &moment))
    if (moment.phase == PL_FOF_PHASE_ARRIVALS)
      open_arrivals (run, moment);

  announce (run, until);
}
