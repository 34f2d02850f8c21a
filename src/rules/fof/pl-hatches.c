/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-hatches.h"

#include "base/pl-dice.h"
#include "rules/fof/pl-casualties.h"
#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-morale.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

static gboolean
has_commander (const PlView *view, const PlTeam *team)
{
  return pl_team_is_vehicle (team) && pl_fof_profile (view, team->vehicle)->weight != PL_CLASS_SOFT
         && pl_team_find (view, team, PL_TRADE_COMMANDER) != PL_NONE;
}

gboolean
pl_hatches_hinder (const PlView *view, const PlTeam *team)
{
  const PlProfile *profile = pl_fof_profile (view, team->lead);

  return pl_team_is_vehicle (team) && profile->weight != PL_CLASS_SOFT && !profile->has_sensors
         && !pl_team_has (view, team, PL_FOF_MARKER_UNBUTTONED);
}

PlRefusal
pl_hatches_check_unbutton (const PlView *view, const PlTeam *team)
{
  if (!has_commander (view, team) || pl_team_has (view, team, PL_FOF_MARKER_UNBUTTONED))
    return pl_forbid (PL_FOF_REFUSAL_NO_HATCH, team->lead);

  return pl_refuse (pl_team_has (view, team, PL_FOF_MARKER_HATCH_TRIED) ? PL_FOF_REFUSAL_HATCH_TRIED
                                                                        : PL_REFUSAL_NONE,
                    team->lead);
}

PlRefusal
pl_hatches_check_button_up (const PlView *view, const PlTeam *team)
{
  return pl_team_has (view, team, PL_FOF_MARKER_UNBUTTONED)
             ? PL_ALLOWED
             : pl_forbid (PL_FOF_REFUSAL_NO_HATCH, team->lead);
}

static void
set_hatch (PlRun *run, const PlTeam *team, gboolean is_open)
{
  pl_team_mark (run, team, PL_FOF_MARKER_HATCH_TRIED, TRUE);
  pl_team_mark (run, team, PL_FOF_MARKER_UNBUTTONED, is_open);
  pl_run_note (run, team->lead, is_open ? PL_FOF_NOTE_UNBUTTONS : PL_FOF_NOTE_BUTTONS_UP, 0);
}

void
pl_hatches_unbutton (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  set_hatch (run, team, pl_team_check (run, team, PL_FOF_ROLL_UNBUTTON));
}

void
pl_hatches_button_up (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  set_hatch (run, team, FALSE);
}

static void
check_nerve (PlRun *run, const PlTeam *team)
{
  if (!pl_team_check (run, team, PL_FOF_ROLL_STAY_UP))
    set_hatch (run, team, FALSE);
}

void
pl_hatches_come_under_fire (PlRun *run, int vehicle)
{
  const PlView *view = pl_run_view (run);
  PlTeam team = pl_team_of (view, vehicle);

  if (!pl_stand_is_in_play (pl_view_stand (view, vehicle))
      || !pl_team_has (view, &team, PL_FOF_MARKER_UNBUTTONED))
    return;

  if (pl_team_find (view, &team, PL_TRADE_COMMANDER) != PL_NONE)
    {
      check_nerve (run, &team);
      return;
    }

  pl_team_mark (run, &team, PL_FOF_MARKER_UNBUTTONED, FALSE);
  pl_morale_check (run, vehicle, PL_STRAIN_COMMANDER_LOST);
}

void
pl_hatches_take_hit (PlRun *run, int vehicle, int by)
{
  const PlView *view = pl_run_view (run);
  PlTeam team = pl_team_of (view, vehicle);
  PlRoll roll = { PL_FOF_ROLL_COMMANDER_HIT,
                  PL_READING_LOW,
                  team.side,
                  pl_team_find (view, &team, PL_TRADE_COMMANDER),
                  PL_D6,
                  pl_working_start (PL_FOF_REASON_ONE_DIE, 1),
                  pl_working_start (PL_FOF_REASON_TABLE,
                                    pl_fof_value (view, PL_VALUE_COMMANDER_HIT)) };

  if (pl_shot_can_mark (view, vehicle, PL_MARK_COMMANDER) && pl_run_roll (run, &roll) > 0)
    pl_casualties_fell (run, roll.stand, by);
}

void
pl_hatches_meet_enemy (PlRun *run, const PlTeam *team)
{
  if (pl_team_has (pl_run_view (run), team, PL_FOF_MARKER_UNBUTTONED))
    pl_team_mark (run, team, PL_FOF_MARKER_SAW_ENEMY, TRUE);
}

void
pl_hatches_look_round (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (PlTeam team = { .lead = PL_NONE }; pl_view_is_on_map (view) && pl_team_next (view, &team);)
    for (PlTeam enemy = { .lead = PL_NONE }; pl_team_has (view, &team, PL_FOF_MARKER_UNBUTTONED)
                                             && !pl_team_has (view, &team, PL_FOF_MARKER_SAW_ENEMY)
                                             && pl_team_next (view, &enemy);)
      if (enemy.side != team.side && enemy.n_standing > 0
          && pl_standpoint_sees (view, &team, &enemy))
        pl_hatches_meet_enemy (run, &team);
}

gboolean
pl_hatches_exist (const PlView *view)
{
  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    if (has_commander (view, &team))
      return TRUE;

  return FALSE;
}

void
pl_hatches_start_turn (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    {
      if (pl_team_has (view, &team, PL_FOF_MARKER_UNBUTTONED)
          && pl_team_has (view, &team, PL_FOF_MARKER_SAW_ENEMY) && has_commander (view, &team))
        check_nerve (run, &team);

      pl_team_mark (run, &team, PL_FOF_MARKER_SAW_ENEMY, FALSE);
    }
}
