/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-casualties.h"

#include "base/pl-dice.h"
#include "rules/fof/pl-standpoint.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

void
pl_casualties_fell (PlRun *run, int figure, int by)
{
  pl_run_note_pair (run, figure, PL_FOF_NOTE_HIT, by);

  if (pl_view_stand (pl_run_view (run), figure)->assignment.attributes.is_irregular)
    pl_run_set_status (run, figure, PL_STATUS_DESTROYED);
  else
    pl_run_mark (run, figure, PL_FOF_MARKER_DOWN, TRUE);
}

void
pl_casualties_inflict (PlRun *run, const PlTeam *team, int count, int by)
{
  const PlView *view = pl_run_view (run);

  for (; count > 0; count--)
    {
      PlQuestion lots = { { PL_FOF_ROLL_WHO_IS_HIT, .side = team->side }, PL_AUDIENCE_ALL };

      for (int i = 0; i < team->n_standing; i++)
        if (pl_stand_is_in_play (pl_view_stand (view, team->members[i]))
            && pl_view_stand (view, team->members[i])->markers[PL_FOF_MARKER_DOWN] == 0)
          pl_question_add_option (&lots, PL_FOF_CHOICE_FIGURE, team->members[i]);

      if (lots.n_options == 0)
        return;

      lots.roll.stand = lots.options[0].stand;
      pl_casualties_fell (run,
                          count >= lots.n_options ? lots.options[0].stand
                                                  : pl_run_draw_lots (run, &lots).stand,
                          by);
    }
}

int
pl_casualties_match (PlRun *run, const PlRoll *attack, const PlRoll *defence)
{
  PlPool kept = pl_team_throw_pool (run, *attack);
  PlPool saved = { 0 };

  if (kept.n_faces > 0)
    saved = pl_team_throw_pool (run, *defence);

  return pl_pool_match (&kept, &saved).n_hits;
}

int
pl_casualties_roll (
    PlRun *run, const PlRoll *attack, const PlRoll *defence, const PlTeam *victims, int by)
{
  int most = MIN (victims->n_standing, attack->dice.total);
  int count;
  int given;

  pl_run_offer_results (run,
                        pl_fof_results (PL_FOF_RESULT_NO_CASUALTIES,
                                        (PlFofResult) (PL_FOF_RESULT_NO_CASUALTIES
                                                       + MIN (most, PL_MOST_CASUALTIES_TOLD))));
  count = pl_casualties_match (run, attack, defence);
  given = pl_run_take_result (run);
  count = given != PL_NONE ? given - PL_FOF_RESULT_NO_CASUALTIES : MIN (count, most);

  pl_run_report (run, victims->lead,
                 PL_FOF_RESULT_NO_CASUALTIES + MIN (count, PL_MOST_CASUALTIES_TOLD));
  pl_casualties_inflict (run, victims, count, by);

  return count;
}

void
pl_casualties_treat (PlRun *run, int figure, gboolean has_medic)
{
  const PlView *view = pl_run_view (run);
  int table = has_medic ? PL_VALUE_MEDIC_DEAD : PL_VALUE_DEAD;
  PlRoll roll = { PL_FOF_ROLL_FIRST_AID,
                  PL_READING_BEST,
                  pl_view_stand (view, figure)->side,
                  figure,
                  PL_D6,
                  pl_working_start (PL_FOF_REASON_ONE_DIE, 1),
                  pl_working_start (has_medic ? PL_FOF_REASON_MEDIC : PL_FOF_REASON_SURVIVAL,
                                    pl_fof_value (view, (PlValue) table) + 1) };
  int result = PL_FOF_RESULT_DEAD;
  int face;
  int given;

  pl_run_offer_results (run, pl_fof_results (PL_FOF_RESULT_DEAD, PL_FOF_RESULT_UNHURT));
  face = pl_run_roll (run, &roll);
  given = pl_run_take_result (run);

  if (!pl_stand_is_in_play (pl_view_stand (view, figure)))
    return;

  while (result < PL_FOF_RESULT_UNHURT
         && face > pl_fof_value (view, (PlValue) (table + result - PL_FOF_RESULT_DEAD)))
    result++;

  result = given != PL_NONE ? given : result;
  pl_run_report (run, figure, result);
  pl_run_mark (run, figure, PL_FOF_MARKER_DOWN, FALSE);

  if (result == PL_FOF_RESULT_LIGHT)
    pl_run_mark (run, figure, PL_FOF_MARKER_LIGHT_WOUND, TRUE);
  else if (result != PL_FOF_RESULT_UNHURT)
    pl_run_set_status (run, figure,
                       result == PL_FOF_RESULT_DEAD ? PL_STATUS_DESTROYED : PL_STATUS_WOUNDED);
}

gboolean
pl_casualties_is_down (const PlStandState *stand)
{
  return pl_stand_is_in_play (stand) && stand->markers[PL_FOF_MARKER_DOWN] != 0;
}

gboolean
pl_casualties_await_aid (const PlView *view)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_casualties_is_down (pl_view_stand (view, i)) && pl_team_of (view, i).n_standing > 0)
      return TRUE;

  return FALSE;
}

void
pl_casualties_give_aid (PlRun *run, gboolean is_last)
{
  const PlView *view = pl_run_view (run);
  g_auto (PlView) before = { view->setting, pl_state_copy (view->state) };

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_casualties_is_down (pl_view_stand (view, i)))
      {
        PlTeam team = pl_team_of (&before, i);

        if (is_last || team.n_standing > 0)
          pl_casualties_treat (run, i, pl_team_find (&before, &team, PL_TRADE_MEDIC) != PL_NONE);
      }
}

void
pl_casualties_capture (PlRun *run, const PlTeam *team, const PlTeam *captors)
{
  const PlView *view = pl_run_view (run);

  if (team->n_members == 0)
    return;

  pl_run_note_pair (run, team->lead, PL_FOF_NOTE_CAPTURED, captors->lead);

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_team_tends (view, team, i))
      pl_run_set_status (run, i, PL_STATUS_CAPTURED);

  pl_team_remove (run, team, PL_STATUS_CAPTURED);
  pl_team_mark (run, captors, PL_FOF_MARKER_PRISONERS, TRUE);
}

void
pl_casualties_capture_nearby (PlRun *run, const PlTeam *captors)
{
  const PlView *view = pl_run_view (run);

  if (!pl_view_is_on_map (view) || !pl_team_is_on_foot (view, captors))
    return;

  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    if (team.side != captors->side && team.n_standing == 0 && pl_team_is_on_foot (view, &team)
        && pl_standpoint_range (view, captors, &team) <= PL_INCH)
      pl_casualties_capture (run, &team, captors);
}

void
pl_casualties_list_duties (const PlView *view, GArray *duties)
{
  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    if (team.n_standing < team.n_members)
      pl_duties_add (duties, team.n_standing > 0 ? PL_FOF_DUTY_FIRST_AID : PL_FOF_DUTY_ABANDONED,
                     team.lead);
}
