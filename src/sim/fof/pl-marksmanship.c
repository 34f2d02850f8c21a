/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/fof/pl-marksmanship.h"

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-defence.h"
#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-fof.h"
#include "rules/fof/pl-standpoint.h"
#include "sim/pl-tactics.h"

#define LEAST_HARM 0.01

/* How much stronger it has to be to assault. */
#define ASSAULT_ODDS 2.5

static double
count_passes (const PlRoll *roll)
{
  return (double) roll->dice.total * MAX (roll->sides + 1 - roll->needs.total, 0) / roll->sides;
}

/* Roughly the mean of pl_pool_match(), which is too slow to try on every spot. */
static double
estimate_hits (const PlRoll *attack, const PlRoll *defence)
{
  double passes = count_passes (attack);
  double stops = count_passes (defence) * defence->sides / attack->sides;

  return passes > 0 ? passes * passes * passes / (passes * passes + passes * stops + stops * stops)
                    : 0;
}

/* As a share of the target. */
static double
estimate_harm (const PlView *view, const PlShot *shot)
{
  PlBurst volleys[PL_MAX_VOLLEYS];
  int n_volleys = pl_firepower_list (view, shot, volleys);
  gboolean is_at_armour = pl_shot_is_at_armour (view, shot);
  PlTeam target = pl_team_of (view, shot->target);
  double harm = 0;

  for (int i = 0; i < n_volleys; i++)
    {
      PlRoll defence = is_at_armour ? pl_defence_of_vehicle (view, shot, FALSE)
                                    : pl_defence_of_men (view, shot, &volleys[i]);

      harm += estimate_hits (&volleys[i].roll, &defence)
              / (is_at_armour ? 3 : MAX (target.n_standing, 2));
    }

  return MIN (harm, 1);
}

static void
rate_cover (const PlView *view, PlShot shot, PlFofCover cover, float *chances)
{
  PlTeam firer = pl_team_of (view, shot.firer);
  PlLength optimum = pl_shot_optimum_range (view, &firer);
  float harm = 0;

  shot.cover = cover;
  for (int step = 0; step < PL_MENACE_STEPS; step++)
    {
      shot.range = step * PL_MENACE_STEP;
      if (step == 0 || (shot.range > optimum && shot.range - PL_MENACE_STEP <= optimum))
        {
          PlShot aimed = shot;

          harm = pl_firepower_choose (view, &aimed) ? (float) estimate_harm (view, &aimed) : 0;
        }
      chances[step] = harm;
    }
}

const PlMenace *
pl_marksmanship_menace (PlCommander *commander,
                        const PlView *view,
                        const PlStandState *firer,
                        const PlStandState *target,
                        PlGait gait)
{
  PlShot shot = { pl_state_find (view->state, firer->id), pl_state_find (view->state, target->id),
                  .face = PL_FACE_SIDE, .is_reaction = TRUE };
  gboolean is_running = gait == PL_GAIT_FULL && pl_view_type (view, firer)->kind != PL_KIND_VEHICLE;
  gboolean is_new;
  PlMenace *menace = pl_menace_look_up (
      commander->menaces, is_running ? PL_NONE : (gint64) shot.firer << 32 | shot.target, &is_new);

  if (is_new && !is_running)
    {
      rate_cover (view, shot, PL_FOF_COVER_EXPOSED, menace->open);
      rate_cover (view, shot, PL_FOF_COVER_SOLID, menace->sheltered);
    }

  return menace;
}

static double
weigh (const PlCommander *commander, const PlView *view, const PlTeam *team)
{
  double worth = pl_team_is_vehicle (team)
                     ? pl_commander_worth (commander, view, pl_view_stand (view, team->vehicle))
                     : 0;

  for (int i = 0; i < team->n_standing; i++)
    worth += pl_commander_worth (commander, view, pl_view_stand (view, team->members[i]));
  return worth;
}

gboolean
pl_marksmanship_aim (const PlCommander *commander,
                     const PlView *view,
                     const PlTeam *team,
                     PlOrder *order)
{
  PlOrder trial = pl_commander_order_for (commander, PL_FOF_ORDER_ATTACK, team->lead);
  double most = LEAST_HARM;

  if (pl_activation_check_fire (view, team).reason != PL_REFUSAL_NONE)
    return FALSE;

  for (trial.target = 0; trial.target < commander->n_stands; trial.target++)
    if (commander->sightings[trial.target].is_in_sight)
      {
        PlTeam target = pl_team_of (view, trial.target);
        PlShot shot = pl_shot_make (view, team->lead, trial.target);
        double value = pl_firepower_choose (view, &shot)
                           ? estimate_harm (view, &shot) * weigh (commander, view, &target)
                           : 0;

        if (value > most && pl_commander_may (commander, view, &trial))
          {
            most = value;
            *order = trial;
          }
      }

  return most > LEAST_HARM;
}

static double
rate_fists (const PlView *view, const PlTeam *team)
{
  return team->n_standing * (pl_quality_sides (pl_team_quality (view, team)) - 3.0);
}

gboolean
pl_marksmanship_assault (const PlCommander *commander,
                         const PlView *view,
                         const PlTeam *team,
                         PlOrder *order)
{
  *order = pl_commander_order_for (commander, PL_FOF_ORDER_ATTACK, team->lead);
  order->facts[PL_FOF_FIELD_MANNER] = PL_FOF_FACT_ASSAULT;

  for (PlTeam other = { .lead = PL_NONE };
       pl_team_is_on_foot (view, team) && pl_team_next (view, &other);)
    {
      order->target = other.lead;
      if (other.side != team->side && pl_team_is_on_foot (view, &other)
          && rate_fists (view, team) >= ASSAULT_ODDS * rate_fists (view, &other)
          && pl_standpoint_range (view, team, &other) <= pl_fof_inches (view, PL_VALUE_TACTICAL)
          && pl_commander_may (commander, view, order))
        return TRUE;
    }

  return FALSE;
}

gboolean
pl_marksmanship_call (const PlCommander *commander,
                      const PlView *view,
                      const PlTeam *team,
                      PlOrder *order)
{
  PlOrder trial = pl_commander_order_for (commander, PL_FOF_ORDER_CALL, team->lead);
  PlLength radius = pl_fof_inches (view, PL_VALUE_MORTAR_RADIUS);
  double most = 0;

  for (int i = 0;
       pl_team_find (view, team, PL_TRADE_OBSERVER) != PL_NONE && i < commander->n_stands; i++)
    {
      double value = 0;

      trial.to = pl_view_stand (view, i)->at;
      for (PlTeam other = { .lead = PL_NONE };
           commander->sightings[i].is_in_sight && pl_team_next (view, &other);)
        if (pl_standpoint_is_within (view, &other, trial.to, radius))
          value += weigh (commander, view, &other) * (other.side == team->side ? -10 : 1);

      if (value > most && pl_commander_may (commander, view, &trial))
        {
          most = value;
          *order = trial;
        }
    }

  return most > 0;
}
