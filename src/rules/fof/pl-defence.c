/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-defence.h"

#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"

static int
rate_cover (const PlView *view, PlFofCover cover)
{
  return (cover >= PL_FOF_COVER_LIGHT ? pl_fof_value (view, PL_VALUE_COVER) : 0)
         + (cover == PL_FOF_COVER_SOLID ? pl_fof_value (view, PL_VALUE_SOLID) : 0)
         + (cover == PL_FOF_COVER_IMPROVED ? pl_fof_value (view, PL_VALUE_IMPROVED) : 0)
         + (cover == PL_FOF_COVER_FORTIFIED ? pl_fof_value (view, PL_VALUE_FORTIFIED) : 0);
}

static int
rate_berth (const PlView *view, int vehicle)
{
  PlBerth berth = pl_shot_berth (view, vehicle);

  if (berth == PL_BERTH_HATCHES)
    return pl_fof_value (view, PL_VALUE_HATCH_COVER);

  return pl_fof_value (view, berth == PL_BERTH_OPEN
                                     && pl_fof_profile (view, vehicle)->weight != PL_CLASS_SOFT
                                 ? PL_VALUE_OPEN_COVER
                                 : PL_VALUE_RIDING_COVER);
}

static void
keep_in_bounds (PlWorking *dice)
{
  pl_working_add (dice, PL_FOF_REASON_LEAST, MAX (1 - dice->total, 0));
  pl_working_add (dice, PL_FOF_REASON_CAP, MIN (PL_MAX_POOL - dice->total, 0));
}

PlRoll
pl_defence_in_the_open (const PlView *view, const PlTeam *team, int incoming)
{
  PlRoll roll = pl_team_roll (view, team, PL_FOF_ROLL_DEFENCE, PL_READING_MATCH,
                              pl_team_quality (view, team));

  roll.dice = pl_working_start (PL_FOF_REASON_DEFENDERS, MAX (MIN (team->n_standing, incoming), 1));
  pl_working_add (&roll.dice, PL_FOF_REASON_BODY_ARMOUR,
                  pl_team_attributes (view, team)->body_armour);

  return roll;
}

PlRoll
pl_defence_of_men (const PlView *view, const PlShot *shot, const PlBurst *volley)
{
  PlTeam victims = pl_shot_victims (view, shot);
  PlTeam target = pl_team_of (view, shot->target);
  PlRoll roll = pl_defence_in_the_open (view, &victims, volley->roll.dice.total);

  if (shot->mark == PL_MARK_COMMANDER)
    pl_working_add (&roll.dice, PL_FOF_REASON_HATCH, pl_fof_value (view, PL_VALUE_COMMANDER_COVER));
  else if (shot->mark == PL_MARK_PASSENGERS)
    pl_working_add (&roll.dice, PL_FOF_REASON_RIDING, rate_berth (view, shot->target));
  else
    pl_working_add (&roll.dice, PL_FOF_REASON_COVER, rate_cover (view, shot->cover));

  pl_working_add (
      &roll.dice, PL_FOF_REASON_SMOKE,
      pl_team_has (view, &target, PL_FOF_MARKER_SMOKE) ? pl_fof_value (view, PL_VALUE_SMOKE) : 0);
  pl_working_add (&roll.dice, PL_FOF_REASON_SNIPER,
                  volley->is_sniped ? pl_fof_value (view, PL_VALUE_SNIPED) : 0);
  keep_in_bounds (&roll.dice);

  return roll;
}

gboolean
pl_defence_is_reactive (const PlView *view, const PlShot *shot)
{
  return pl_fof_profile (view, shot->target)->plates[shot->face].is_reactive
         && (pl_view_stand (view, shot->target)->markers[PL_FOF_MARKER_REACTIVE_SPENT] >> shot->face
             & 1)
                == 0;
}

PlRoll
pl_defence_of_vehicle (const PlView *view, const PlShot *shot, gboolean reacts)
{
  PlTeam team = pl_team_of (view, shot->target);
  const PlPlate *plate = &pl_fof_profile (view, shot->target)->plates[shot->face];
  PlRoll roll = pl_team_roll (view, &team, PL_FOF_ROLL_ARMOUR, PL_READING_MATCH, plate->die);
  const struct
  {
    PlFofReason reason;
    PlValue value;
    gboolean applies;
  } modifiers[] = {
    { PL_FOF_REASON_TARGET_SPEED, PL_VALUE_ARMOUR_RAPID,
      pl_team_has (view, &team, PL_FOF_MARKER_RAPID) },
    { PL_FOF_REASON_OBSCURED, PL_VALUE_OBSCURED, shot->cover >= PL_FOF_COVER_LIGHT },
    { PL_FOF_REASON_HULL_DOWN, PL_VALUE_HULL_DOWN, shot->cover >= PL_FOF_COVER_SOLID },
    { PL_FOF_REASON_DISCHARGED, PL_VALUE_ARMOUR_SMOKE,
      pl_team_has (view, &team, PL_FOF_MARKER_SMOKE) },
    { PL_FOF_REASON_REACTIVE, PL_VALUE_REACTIVE, reacts },
  };

  roll.dice = pl_working_start (PL_FOF_REASON_ARMOUR, plate->dice);

  for (gsize i = 0; i < G_N_ELEMENTS (modifiers); i++)
    pl_working_add (&roll.dice, (int) modifiers[i].reason,
                    modifiers[i].applies ? pl_fof_value (view, modifiers[i].value) : 0);

  keep_in_bounds (&roll.dice);

  return roll;
}

PlRoll
pl_defence_damage_roll (const PlView *view, const PlShot *shot, const PlBurst *volley, int n_hits)
{
  int classes = (int) volley->weight - (int) pl_fof_profile (view, shot->target)->weight;
  PlRoll roll = { PL_FOF_ROLL_DAMAGE,
                  PL_READING_BEST,
                  volley->roll.side,
                  shot->target,
                  10,
                  pl_working_start (PL_FOF_REASON_ONE_DIE, 1),
                  pl_working_start (PL_FOF_REASON_DAMAGE, pl_fof_value (view, PL_VALUE_HALVED)) };

  pl_working_modify (&roll.needs, PL_FOF_REASON_FURTHER_HITS,
                     (n_hits - 1) * pl_fof_value (view, PL_VALUE_FURTHER_HIT));
  pl_working_modify (&roll.needs, PL_FOF_REASON_HEAVY_HITTER,
                     volley->is_heavy_hitter ? pl_fof_value (view, PL_VALUE_HEAVY_HITTER) : 0);
  pl_working_modify (&roll.needs, PL_FOF_REASON_CLASS,
                     classes * pl_fof_value (view, PL_VALUE_CLASS_STEP));

  return roll;
}

PlFofResult
pl_defence_read_damage (const PlView *view, const PlRoll *roll, int face)
{
  int total = face - roll->needs.total + pl_fof_value (view, PL_VALUE_HALVED);

  for (int value = PL_VALUE_WRECKED; value >= PL_VALUE_HALVED; value--)
    if (total >= pl_fof_value (view, (PlValue) value))
      return (PlFofResult) (PL_FOF_RESULT_HALVED + value - PL_VALUE_HALVED);

  return PL_FOF_RESULT_NO_EFFECT;
}
