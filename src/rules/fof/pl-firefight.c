/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-firefight.h"

#include "rules/fof/pl-casualties.h"
#include "rules/fof/pl-damage.h"
#include "rules/fof/pl-defence.h"
#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-hatches.h"
#include "rules/fof/pl-morale.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

int
pl_firefight_to_suppress (const PlView *view, const PlTeam *victims)
{
  return pl_fof_value (view, pl_team_attributes (view, victims)->confidence == PL_CONFIDENCE_HIGH
                                 ? PL_VALUE_TO_SUPPRESS_HIGH
                                 : PL_VALUE_TO_SUPPRESS);
}

static gboolean
is_timid (const PlView *view, const PlTeam *team)
{
  return pl_team_attributes (view, team)->confidence == PL_CONFIDENCE_LOW;
}

void
pl_firefight_strike_men (PlRun *run,
                         const PlShot *shot,
                         const PlBurst *volley,
                         gboolean is_shelling)
{
  const PlView *view = pl_run_view (run);
  PlTeam victims = pl_shot_victims (view, shot);
  PlRoll defence = pl_defence_of_men (view, shot, volley);
  gboolean suppresses = shot->manner == PL_MANNER_SUPPRESS;
  gboolean is_strained;

  if (suppresses)
    is_strained = pl_team_throw (run, volley->roll) >= pl_firefight_to_suppress (view, &victims);
  else
    is_strained = pl_casualties_roll (run, &volley->roll, &defence, &victims, shot->firer) > 0;

  if (shot->mark == PL_MARK_COMMANDER)
    pl_hatches_come_under_fire (run, shot->target);
  else if (is_strained || is_shelling || is_timid (view, &victims))
    pl_morale_check (run, victims.lead, suppresses ? PL_STRAIN_SUPPRESSION : PL_STRAIN_FIRE);
}

static void
spend (PlRun *run, const PlShot *shot, const PlTeam *team)
{
  const PlView *view = pl_run_view (run);
  const PlProfile *profile = pl_fof_profile (view, team->lead);

  for (int i = 0; !pl_team_is_vehicle (team) && i < team->n_standing; i++)
    if (pl_firepower_spends (view, shot, team->members[i]))
      pl_run_mark (run, team->members[i], PL_FOF_MARKER_USED, TRUE);

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    if ((shot->armaments >> i & 1) && profile->armaments[i].is_one_shot)
      pl_team_mark (run, team, PL_FOF_MARKER_USED,
                    pl_team_marker (view, team, PL_FOF_MARKER_USED) | 1 << i);

  if (shot->is_reaction
      || (pl_team_is_vehicle (team) && !pl_team_has (view, team, PL_FOF_MARKER_WEAPONS_FIRED)))
    pl_team_count (run, team, PL_FOF_MARKER_SHOTS);

  if (!shot->is_reaction)
    {
      pl_team_mark (run, team, PL_FOF_MARKER_FIRED, TRUE);
      pl_team_mark (run, team, PL_FOF_MARKER_WEAPONS_FIRED,
                    pl_team_marker (view, team, PL_FOF_MARKER_WEAPONS_FIRED)
                        | (int) shot->armaments);
    }
}

void
pl_firefight_announce (PlRun *run, int firer, int target, PlFofWeapon weapon)
{
  pl_run_emit (run, (PlEvent){ PL_EVENT_ATTACKED, firer, .attacked = { target, (int) weapon } });
}

void
pl_firefight_play (PlRun *run, const PlShot *shot)
{
  const PlView *view = pl_run_view (run);
  PlTeam firer = pl_team_of (view, shot->firer);
  PlTeam target = pl_team_of (view, shot->target);
  PlBurst volleys[PL_MAX_VOLLEYS];
  int n_volleys = pl_firepower_list (view, shot, volleys);
  PlShot own = *shot;
  PlTeam passengers;

  own.firer = firer.lead;

  if (shot->has_passengers && pl_firepower_find_passengers (view, shot, &passengers))
    spend (run, &(PlShot){ passengers.lead, shot->target, .is_reaction = shot->is_reaction },
           &passengers);

  spend (run, shot, &firer);
  pl_hatches_meet_enemy (run, &firer);
  pl_hatches_meet_enemy (run, &target);

  for (int i = 0;
       i < n_volleys && pl_stand_is_in_play (pl_view_stand (view, volleys[i].roll.stand)); i++)
    {
      pl_firefight_announce (run, firer.lead, volleys[i].roll.stand, volleys[i].weapon);

      if (pl_shot_is_at_armour (view, shot))
        pl_damage_strike (run, &own, &volleys[i]);
      else
        pl_firefight_strike_men (run, &own, &volleys[i], FALSE);
    }

  if (!pl_shot_is_at_armour (view, shot))
    return;

  pl_hatches_come_under_fire (run, shot->target);

  if (is_timid (view, &target))
    pl_morale_check (run, shot->target, PL_STRAIN_FIRE);
}
