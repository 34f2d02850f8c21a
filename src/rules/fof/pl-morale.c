/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-morale.h"

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

/* Below 0 if it has been Shaken past D6. */
static int
rate_morale (const PlView *view, const PlTeam *team)
{
  return (int) pl_fof_shift (pl_team_morale (view, team),
                             pl_team_has (view, team, PL_FOF_MARKER_HOPPED_UP))
         - CLAMP (pl_team_marker (view, team, PL_FOF_MARKER_SHAKEN), 0, PL_N_QUALITIES);
}

PlRoll
pl_morale_roll (const PlView *view, const PlTeam *team, PlStrain strain)
{
  gboolean is_leaderless = strain == PL_STRAIN_COMMANDER_LOST;
  PlRoll roll =
      pl_team_roll (view, team, PL_FOF_ROLL_MORALE, PL_READING_COUNT,
                    pl_fof_shift (PL_QUALITY_GREEN, rate_morale (view, team) - is_leaderless));

  roll.dice = pl_working_start (PL_FOF_REASON_FIGURES, team->n_standing);

  if (pl_team_has (view, team, PL_FOF_MARKER_HOPPED_UP))
    pl_working_remark (&roll.dice, PL_FOF_REASON_HOPPED_UP);

  if (pl_team_has (view, team, PL_FOF_MARKER_SHAKEN))
    pl_working_remark (&roll.dice, PL_FOF_REASON_SHAKEN);

  if (is_leaderless)
    pl_working_remark (&roll.dice, PL_FOF_REASON_COMMANDER_LOST);

  return roll;
}

int
pl_morale_passes_needed (const PlRoll *roll)
{
  return roll->dice.total / 2 + 1;
}

gboolean
pl_morale_holds (PlRun *run, int stand, PlStrain strain)
{
  const PlView *view = pl_run_view (run);
  PlTeam team = pl_team_of (view, stand);
  PlRoll roll = pl_morale_roll (view, &team, strain);
  int n_passes;
  int result;

  if (!pl_team_is_fit (view, &team))
    return TRUE;

  pl_run_offer_results (run, 1u << PL_FOF_RESULT_HOLDS | 1u << PL_FOF_RESULT_FAILS);
  n_passes = pl_team_throw (run, roll);
  result = pl_run_take_result (run);

  team = pl_team_of (view, stand);
  if (!pl_team_is_fit (view, &team))
    return TRUE;

  if (result == PL_NONE)
    result =
        n_passes >= pl_morale_passes_needed (&roll) ? PL_FOF_RESULT_HOLDS : PL_FOF_RESULT_FAILS;

  pl_run_report (run, team.lead, result);

  return result == PL_FOF_RESULT_HOLDS;
}

/* Returns whether the team is still there. */
static gboolean
shake (PlRun *run, const PlTeam *team)
{
  pl_team_count (run, team, PL_FOF_MARKER_SHAKEN);

  if (rate_morale (pl_run_view (run), team) >= 0)
    {
      pl_run_note (run, team->lead, PL_FOF_NOTE_SHAKEN, 0);
      return TRUE;
    }

  pl_run_note (run, team->lead, PL_FOF_NOTE_BREAKS, 0);
  pl_team_remove (run, team, PL_STATUS_REMOVED);

  return FALSE;
}

void
pl_morale_check (PlRun *run, int stand, PlStrain strain)
{
  const PlView *view = pl_run_view (run);
  gboolean pulls_back;
  PlTeam team;

  if (pl_morale_holds (run, stand, strain))
    return;

  team = pl_team_of (view, stand);
  pulls_back = pl_team_has (view, &team, PL_FOF_MARKER_PINNED) && strain != PL_STRAIN_SUPPRESSION;

  if (pl_team_attributes (view, &team)->is_irregular && !shake (run, &team))
    return;

  pl_team_mark (run, &team, PL_FOF_MARKER_PINNED, TRUE);
  pl_team_mark (run, &team, PL_FOF_MARKER_OVERWATCH, FALSE);
  pl_team_mark (run, &team, PL_FOF_MARKER_FLIGHT,
                MAX (pl_team_marker (view, &team, PL_FOF_MARKER_FLIGHT),
                     pulls_back ? PL_FLIGHT_PULL_BACK : PL_FLIGHT_TO_COVER));
  pl_run_note (run, team.lead, pulls_back ? PL_FOF_NOTE_PULLS_BACK : PL_FOF_NOTE_PINNED, 0);
}

void
pl_morale_take_flight (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    if (pl_team_has (view, &team, PL_FOF_MARKER_FLIGHT))
      {
        pl_footwork_flee (run, &team,
                          pl_team_marker (view, &team, PL_FOF_MARKER_FLIGHT) == PL_FLIGHT_PULL_BACK
                              ? PL_FLIGHT_PULL_BACK
                              : PL_FLIGHT_TO_COVER);
        pl_team_mark (run, &team, PL_FOF_MARKER_FLIGHT, PL_FLIGHT_NONE);
      }
}
