/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-firepower.h"

#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"

/* What is the same for all of a shot's volleys. */
typedef struct
{
  const PlView *view;
  const PlShot *shot;
  PlTeam firer;
  PlTeam target;
  gboolean is_at_armour;
} Aim;

static void
add_value (const Aim *aim, PlWorking *dice, PlFofReason reason, PlValue value, gboolean applies)
{
  pl_working_add (dice, (int) reason, applies ? pl_fof_value (aim->view, value) : 0);
}

static void
limit (PlWorking *dice, PlFofReason reason, int most)
{
  pl_working_add (dice, (int) reason, MIN (most - dice->total, 0));
}

/* Rounding up. */
static void
halve (PlWorking *dice, PlFofReason reason)
{
  pl_working_add (dice, (int) reason, -(MAX (dice->total, 0) / 2));
}

/* The support weapon that a figure can use in this shot, or NULL. */
static const PlArmament *
find_support (const Aim *aim, int figure)
{
  const PlArmament *weapon = &pl_fof_profile (aim->view, figure)->armaments[0];
  int carrier = pl_fof_carrier (aim->view, figure);

  if (weapon->is_one_shot
      && (!aim->shot->uses_one_shot
          || pl_view_stand (aim->view, figure)->markers[PL_FOF_MARKER_USED] != 0))
    return NULL;

  if (carrier != PL_NONE
      && (weapon->sort >= PL_SORT_ROCKET
          || (weapon->sort == PL_SORT_GRENADES
              && pl_shot_berth (aim->view, carrier) == PL_BERTH_PORTS)))
    return NULL;

  return pl_armament_exists (weapon) ? weapon : NULL;
}

static gboolean
is_soft (const Aim *aim)
{
  return pl_fof_profile (aim->view, aim->shot->target)->weight == PL_CLASS_SOFT;
}

/* A weapon with no AT dice can still riddle a soft-skinned vehicle. */
static int
rate_weapon (const Aim *aim, const PlArmament *weapon)
{
  if (!aim->is_at_armour || (weapon->at == 0 && is_soft (aim)))
    return weapon->ap;

  return weapon->weight > PL_CLASS_SOFT || is_soft (aim) ? weapon->at : 0;
}

static gboolean
fires_alone (const Aim *aim, const PlArmament *weapon)
{
  return aim->is_at_armour && weapon != NULL && weapon->at > 0;
}

static void
add_target (const Aim *aim, PlWorking *dice)
{
  gboolean is_on_foot = !pl_team_is_vehicle (&aim->target);

  add_value (aim, dice, PL_FOF_REASON_TARGET_RAPID, PL_VALUE_TARGET_RAPID,
             is_on_foot && pl_team_has (aim->view, &aim->target, PL_FOF_MARKER_RAPID));
  add_value (aim, dice, PL_FOF_REASON_EXPOSED, PL_VALUE_EXPOSED,
             is_on_foot && aim->shot->cover == PL_FOF_COVER_EXPOSED);
}

/* A vehicle's second weapon at a second target is part of the same action. */
static void
add_earlier_shots (const Aim *aim, const PlTeam *team, PlWorking *dice)
{
  int n_shots = pl_team_marker (aim->view, team, PL_FOF_MARKER_SHOTS);

  if (!aim->shot->is_reaction)
    n_shots = pl_team_is_vehicle (team)
                  ? n_shots - pl_team_has (aim->view, team, PL_FOF_MARKER_WEAPONS_FIRED)
                  : 0;

  pl_working_add (dice, PL_FOF_REASON_LATER_SHOT,
                  CLAMP (n_shots, 0, PL_MAX_POOL) * pl_fof_value (aim->view, PL_VALUE_LATER_SHOT));
}

static void
add_berth (const Aim *aim, const PlTeam *team, PlWorking *dice)
{
  int carrier = pl_fof_carrier (aim->view, team->lead);
  PlBerth berth;

  if (carrier == PL_NONE)
    return;

  berth = pl_shot_berth (aim->view, carrier);

  if (berth >= PL_BERTH_OPEN)
    add_value (aim, dice, PL_FOF_REASON_BERTH,
               berth == PL_BERTH_OPEN ? PL_VALUE_FROM_OPEN : PL_VALUE_FROM_ON_TOP, TRUE);
  else
    limit (dice, PL_FOF_REASON_BERTH,
           berth == PL_BERTH_CLOSED
               ? 0
               : MIN (dice->total / 2, pl_fof_value (aim->view, PL_VALUE_MOST_FROM_INSIDE)));
}

static void
add_hindrances (const Aim *aim, const PlTeam *team, PlWorking *dice)
{
  add_value (aim, dice, PL_FOF_REASON_POOR, PL_VALUE_POOR,
             pl_team_attributes (aim->view, team)->supply == PL_SUPPLY_POOR);
  add_earlier_shots (aim, team, dice);
  add_value (aim, dice, PL_FOF_REASON_BURDEN, PL_VALUE_BURDEN,
             pl_team_is_burdened (aim->view, team));
  add_value (aim, dice, PL_FOF_REASON_AT_ASSAULT, PL_VALUE_AT_ASSAULT, aim->shot->is_at_assault);

  if (pl_shot_is_in_the_dark (aim->view, team, aim->shot->range))
    halve (dice, PL_FOF_REASON_NIGHT);

  add_berth (aim, team, dice);
}

static void
add_range (const Aim *aim, const PlTeam *team, PlWorking *dice)
{
  add_value (aim, dice, PL_FOF_REASON_OPTIMUM, PL_VALUE_OPTIMUM,
             aim->shot->range <= pl_shot_optimum_range (aim->view, team));
}

/* The target counts once, and so not for passengers who add to their vehicle's fire. */
static PlWorking
pool_figures (const Aim *aim, const PlTeam *team, gboolean counts_target)
{
  int n_figures = 0;
  int support = 0;
  PlWorking dice;

  for (int i = 0; i < team->n_standing; i++)
    {
      const PlArmament *weapon = find_support (aim, team->members[i]);

      n_figures += !fires_alone (aim, weapon);
      support += weapon != NULL && !fires_alone (aim, weapon) ? weapon->ap : 0;
    }

  dice = pl_working_start (PL_FOF_REASON_FIGURES, n_figures);

  if (n_figures == 0)
    return dice;

  pl_working_add (&dice, PL_FOF_REASON_SUPPORT, support);
  add_range (aim, team, &dice);

  if (counts_target)
    add_target (aim, &dice);

  add_value (aim, &dice, PL_FOF_REASON_ABUNDANT, PL_VALUE_ABUNDANT,
             pl_team_attributes (aim->view, team)->supply == PL_SUPPLY_ABUNDANT);
  add_value (aim, &dice, PL_FOF_REASON_SNIPER, PL_VALUE_SNIPER,
             pl_team_find (aim->view, team, PL_TRADE_SNIPER) != PL_NONE);
  limit (&dice, PL_FOF_REASON_CAP, pl_fof_value (aim->view, PL_VALUE_MOST_FIREPOWER));
  add_hindrances (aim, team, &dice);

  return dice;
}

/* Returns 1, or 0 if there are no dice left to roll. */
static int
finish (const Aim *aim, PlWorking dice, PlBurst *volley)
{
  gboolean suppresses = aim->shot->manner == PL_MANNER_SUPPRESS;
  gboolean is_hopped_up = pl_team_has (aim->view, &aim->firer, PL_FOF_MARKER_HOPPED_UP);
  gboolean is_pinned = pl_team_has (aim->view, &aim->firer, PL_FOF_MARKER_PINNED);
  PlTeam victims = pl_shot_victims (aim->view, aim->shot);

  add_value (aim, &dice, PL_FOF_REASON_SUPPRESSION, PL_VALUE_SUPPRESSION, suppresses);
  limit (&dice, PL_FOF_REASON_CAP, PL_MAX_POOL);

  if (is_hopped_up)
    pl_working_remark (&dice, PL_FOF_REASON_HOPPED_UP);

  if (is_pinned)
    pl_working_remark (&dice, PL_FOF_REASON_PINNED);

  volley->roll = pl_team_roll (
      aim->view, &aim->firer, suppresses ? PL_FOF_ROLL_SUPPRESSION : PL_FOF_ROLL_FIREPOWER,
      suppresses ? PL_READING_COUNT : PL_READING_POOL,
      pl_fof_shift (pl_team_quality (aim->view, &aim->firer), -is_hopped_up - is_pinned));
  volley->roll.stand = victims.lead;
  volley->roll.dice = dice;

  return dice.total > 0;
}

static int
list_for_figures (const Aim *aim, PlBurst *volleys)
{
  const PlTeam *team = &aim->firer;
  int n_volleys = 0;

  for (int i = 0; i < team->n_standing && n_volleys + 1 < PL_MAX_VOLLEYS; i++)
    {
      const PlArmament *weapon = find_support (aim, team->members[i]);
      PlWorking dice;

      if (!fires_alone (aim, weapon) || rate_weapon (aim, weapon) == 0)
        continue;

      dice = pl_working_start (PL_FOF_REASON_ANTI_TANK, weapon->at);
      add_value (aim, &dice, PL_FOF_REASON_GUNNER, PL_VALUE_GUNNER, TRUE);
      add_range (aim, team, &dice);
      add_hindrances (aim, team, &dice);
      volleys[n_volleys] = (PlBurst){ .weapon = PL_FOF_WEAPON_ANTI_TANK,
                                      weapon->weight,
                                      weapon->sort == PL_SORT_ROCKET };
      n_volleys += finish (aim, dice, &volleys[n_volleys]);
    }

  if (aim->is_at_armour && !is_soft (aim))
    return n_volleys;

  volleys[n_volleys] =
      (PlBurst){ .weapon = PL_FOF_WEAPON_SMALL_ARMS,
                 .is_sniped = pl_team_find (aim->view, team, PL_TRADE_SNIPER) != PL_NONE };

  return n_volleys + finish (aim, pool_figures (aim, team, TRUE), &volleys[n_volleys]);
}

gboolean
pl_firepower_find_passengers (const PlView *view, const PlShot *shot, PlTeam *passengers)
{
  PlTeam firer = pl_team_of (view, shot->firer);

  return pl_team_is_vehicle (&firer) && pl_shot_berth (view, firer.vehicle) != PL_BERTH_CLOSED
         && !pl_shot_is_at_armour (view, shot)
         && pl_shot_find_passengers (view, firer.vehicle, passengers)
         && !pl_team_has (view, passengers, PL_FOF_MARKER_PINNED)
         && (shot->is_reaction || !pl_team_has (view, passengers, PL_FOF_MARKER_FIRED));
}

static int
pool_armaments (const Aim *aim, guint armaments, PlBurst *volley)
{
  const PlProfile *profile = pl_fof_profile (aim->view, aim->firer.vehicle);
  PlWorking dice = { 0 };
  PlTeam passengers;

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    if (armaments >> i & 1)
      {
        const PlArmament *weapon = &profile->armaments[i];

        *volley = (PlBurst){ .weapon = dice.n_parts > 0 ? PL_FOF_WEAPON_POOLED
                                       : i == 0         ? PL_FOF_WEAPON_MAIN_GUN
                                                        : PL_FOF_WEAPON_SECONDARY,
                             weapon->weight,
                             weapon->sort == PL_SORT_ROCKET,
                             i == 0 && profile->is_heavy_hitter };
        pl_working_add (&dice, i == 0 ? PL_FOF_REASON_MAIN_GUN : PL_FOF_REASON_SECONDARY,
                        rate_weapon (aim, weapon));
      }

  if (dice.total == 0)
    return 0;

  if (pl_team_has (aim->view, &aim->firer, PL_FOF_MARKER_HALVED))
    halve (&dice, PL_FOF_REASON_HALVED);

  add_target (aim, &dice);
  add_earlier_shots (aim, &aim->firer, &dice);

  if (aim->shot->has_passengers && pl_firepower_find_passengers (aim->view, aim->shot, &passengers))
    {
      int added = pool_figures (aim, &passengers, FALSE).total;

      pl_working_add (&dice, PL_FOF_REASON_PASSENGERS, MAX (added, 0));
    }

  return finish (aim, dice, volley);
}

static Aim
take_aim (const PlView *view, const PlShot *shot)
{
  return (Aim){ view, shot, pl_team_of (view, shot->firer), pl_team_of (view, shot->target),
                pl_shot_is_at_armour (view, shot) };
}

int
pl_firepower_list (const PlView *view, const PlShot *shot, PlBurst *volleys)
{
  Aim aim = take_aim (view, shot);
  int n_volleys = 0;

  if (!pl_team_is_vehicle (&aim.firer))
    return list_for_figures (&aim, volleys);

  if (!aim.is_at_armour)
    return pool_armaments (&aim, shot->armaments, volleys);

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    n_volleys += pool_armaments (&aim, shot->armaments & 1u << i, &volleys[n_volleys]);

  return n_volleys;
}

int
pl_firepower_count (const PlView *view, const PlShot *shot)
{
  PlBurst volleys[PL_MAX_VOLLEYS];
  int n_volleys = pl_firepower_list (view, shot, volleys);
  int total = 0;

  for (int i = 0; i < n_volleys; i++)
    total += volleys[i].roll.dice.total;

  return total;
}

gboolean
pl_firepower_suits (const PlView *view, const PlShot *shot, guint armaments)
{
  Aim aim = take_aim (view, shot);

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    if ((armaments >> i & 1)
        && rate_weapon (&aim, &pl_fof_profile (view, aim.firer.lead)->armaments[i]) == 0)
      return FALSE;

  return pl_shot_may_fire (view, shot, armaments);
}

static gboolean
wastes_one_shot (const PlView *view, const PlShot *shot)
{
  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    if ((shot->armaments >> i & 1) && pl_fof_profile (view, shot->firer)->armaments[i].is_one_shot)
      return !pl_shot_is_at_armour (view, shot);
  return FALSE;
}

void
pl_firepower_arm (const PlView *view, PlShot *shot)
{
  PlTeam firer = pl_team_of (view, shot->firer);
  PlShot trial = *shot;
  int most = PL_NONE;

  shot->armaments = 0;

  for (trial.armaments = 1; pl_team_is_vehicle (&firer) && trial.armaments <= PL_LAST_ARMAMENT_SET;
       trial.armaments++)
    if (pl_firepower_suits (view, shot, trial.armaments) && !wastes_one_shot (view, &trial)
        && pl_firepower_count (view, &trial) > most)
      {
        most = pl_firepower_count (view, &trial);
        shot->armaments = trial.armaments;
      }
}

gboolean
pl_firepower_choose (const PlView *view, PlShot *shot)
{
  for (PlMark mark = PL_MARK_WHOLE; mark <= PL_MARK_COMMANDER; mark++)
    {
      PlShot trial = *shot;

      trial.mark = mark;
      trial.uses_one_shot = pl_shot_is_at_armour (view, &trial);
      pl_firepower_arm (view, &trial);

      if (pl_shot_can_mark (view, shot->target, mark) && pl_firepower_count (view, &trial) > 0)
        {
          *shot = trial;
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
pl_firepower_spends (const PlView *view, const PlShot *shot, int figure)
{
  Aim aim = take_aim (view, shot);
  const PlArmament *weapon = find_support (&aim, figure);

  return weapon != NULL && weapon->is_one_shot && rate_weapon (&aim, weapon) > 0;
}
