/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-reaction-test.h"

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-hatches.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

/* The lowest modified roll that puts the second unit first. */
static int
find_mark (int pass, int first_total)
{
  return MAX (pass, first_total + 1);
}

double
pl_reaction_test_chance (PlTestDie initiative, PlTestDie other, int pass)
{
  int n_wins = 0;

  for (int first = 1; first <= initiative.sides; first++)
    for (int second = 1; second <= other.sides; second++)
      n_wins += second + other.modifier < find_mark (pass, first + initiative.modifier);

  return (double) n_wins / (initiative.sides * other.sides);
}

static void
add_modifiers (const PlView *view, const PlTeam *team, PlWorking *needs)
{
  int carrier = pl_fof_carrier (view, team->lead);
  PlTeam mover = carrier != PL_NONE ? pl_team_of (view, carrier) : *team;

  pl_working_modify (needs, PL_FOF_REASON_OVERWATCH,
                     pl_team_has (view, team, PL_FOF_MARKER_OVERWATCH)
                         ? pl_fof_value (view, PL_VALUE_TEST_OVERWATCH)
                         : 0);
  pl_working_modify (needs, PL_FOF_REASON_RAPID,
                     pl_team_has (view, &mover, PL_FOF_MARKER_RAPID)
                         ? pl_fof_value (view, PL_VALUE_TEST_RAPID)
                         : 0);
  pl_working_modify (needs, PL_FOF_REASON_BUTTONED,
                     pl_hatches_hinder (view, team) ? pl_fof_value (view, PL_VALUE_TEST_BUTTONED)
                                                    : 0);
}

gboolean
pl_reaction_test_play (PlRun *run, const PlTeam *initiative, const PlTeam *other)
{
  const PlView *view = pl_run_view (run);
  int pass = pl_fof_value (view, PL_VALUE_PASS);
  PlRoll first = pl_team_roll (view, initiative, PL_FOF_ROLL_TEST, PL_READING_BEST,
                               pl_team_quality (view, initiative));
  PlRoll second = pl_team_roll (view, other, PL_FOF_ROLL_CONTEST, PL_READING_PASS,
                                pl_team_quality (view, other));
  gboolean is_first;
  int mark;
  int given;

  add_modifiers (view, initiative, &first.needs);
  pl_run_offer_results (run,
                        1u << PL_FOF_RESULT_INITIATIVE_FIRST | 1u << PL_FOF_RESULT_OTHER_FIRST);
  mark = find_mark (pass, pl_team_throw (run, first) + pass - first.needs.total);

  if (mark > pass)
    second.needs = pl_working_start (PL_FOF_REASON_TO_BEAT, mark);

  add_modifiers (view, other, &second.needs);
  is_first = second.needs.total > second.sides
             || (second.needs.total > 1 && pl_team_throw (run, second) == 0);
  given = pl_run_take_result (run);
  is_first = given != PL_NONE ? given == PL_FOF_RESULT_INITIATIVE_FIRST : is_first;

  pl_run_report (run, is_first ? initiative->lead : other->lead,
                 is_first ? PL_FOF_RESULT_INITIATIVE_FIRST : PL_FOF_RESULT_OTHER_FIRST);

  return is_first;
}
