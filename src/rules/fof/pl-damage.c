/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-damage.h"

#include "rules/fof/pl-casualties.h"
#include "rules/fof/pl-defence.h"
#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-hatches.h"
#include "rules/fof/pl-morale.h"
#include "rules/fof/pl-riding.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

/* Everybody aboard rolls to get out, a team at a time, and those who fail are down. */
static void
wreck (PlRun *run, int vehicle, int by)
{
  const PlView *view = pl_run_view (run);
  g_auto (PlView) before = { view->setting, pl_state_copy (view->state) };

  pl_run_note_pair (run, vehicle, PL_FOF_NOTE_HIT, by);
  pl_run_set_status (run, vehicle, PL_STATUS_DESTROYED);
  pl_riding_abandon (run, vehicle);

  for (PlTeam aboard = { .lead = PL_NONE }; pl_team_next (&before, &aboard);)
    if (aboard.n_standing > 0 && pl_fof_carrier (&before, aboard.members[0]) == vehicle)
      {
        PlRoll roll = pl_team_roll (view, &aboard, PL_FOF_ROLL_ESCAPE, PL_READING_COUNT,
                                    pl_team_quality (view, &aboard));
        gboolean is_leaderless = pl_team_has (&before, &aboard, PL_FOF_MARKER_UNBUTTONED)
                                 && pl_team_find (&before, &aboard, PL_TRADE_COMMANDER) == PL_NONE;
        int n_down;

        roll.stand = aboard.members[0];
        roll.dice = pl_working_start (PL_FOF_REASON_FIGURES, aboard.n_standing);
        n_down = aboard.n_standing - pl_team_throw (run, roll);
        pl_casualties_inflict (run, &aboard, n_down, by);

        if (n_down > 0 || is_leaderless)
          pl_morale_check (run, aboard.members[0],
                           is_leaderless ? PL_STRAIN_COMMANDER_LOST : PL_STRAIN_FIRE);
      }
}

static void
suffer (PlRun *run, int vehicle, PlFofResult result, int by)
{
  if (result == PL_FOF_RESULT_WRECKED)
    {
      wreck (run, vehicle, by);
      return;
    }

  if (result >= PL_FOF_RESULT_HALVED)
    pl_run_mark (run, vehicle, PL_FOF_MARKER_HALVED + (int) result - PL_FOF_RESULT_HALVED, TRUE);

  if (result == PL_FOF_RESULT_IMMOBILE && !pl_morale_holds (run, vehicle, PL_STRAIN_FIRE))
    {
      pl_run_note (run, vehicle, PL_FOF_NOTE_BAILS_OUT, 0);
      pl_run_note_pair (run, vehicle, PL_FOF_NOTE_HIT, by);
      pl_run_set_status (run, vehicle, PL_STATUS_REMOVED);
      pl_riding_abandon (run, vehicle);
    }
}

void
pl_damage_strike (PlRun *run, const PlShot *shot, const PlBurst *volley)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *target = pl_view_stand (view, shot->target);
  gboolean reacts = volley->is_rocket && pl_defence_is_reactive (view, shot);
  PlRoll armour = pl_defence_of_vehicle (view, shot, reacts);
  PlFofResult result = PL_FOF_RESULT_NO_HIT;
  int n_hits;
  int given;

  if (reacts)
    pl_run_mark (run, shot->target, PL_FOF_MARKER_REACTIVE_SPENT,
                 target->markers[PL_FOF_MARKER_REACTIVE_SPENT] | 1 << shot->face);

  pl_run_offer_results (run, pl_fof_results (PL_FOF_RESULT_NO_HIT, PL_FOF_RESULT_WRECKED));
  n_hits = pl_casualties_match (run, &volley->roll, &armour);

  if (n_hits > 0)
    {
      PlRoll damage = pl_defence_damage_roll (view, shot, volley, n_hits);

      result = pl_defence_read_damage (view, &damage, pl_run_roll (run, &damage));
    }

  given = pl_run_take_result (run);
  result = given != PL_NONE ? (PlFofResult) given : result;

  if (!pl_stand_is_in_play (target))
    return;

  pl_run_report (run, shot->target, (int) result);

  if (result != PL_FOF_RESULT_NO_HIT)
    pl_hatches_take_hit (run, shot->target, shot->firer);

  suffer (run, shot->target, result, shot->firer);
}
