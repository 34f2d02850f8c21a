/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-prospects.h"

#include "rules/fof/pl-casualties.h"
#include "rules/fof/pl-defence.h"
#include "rules/fof/pl-firefight.h"
#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-morale.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"

#define N_DAMAGES (PL_FOF_RESULT_WRECKED - PL_FOF_RESULT_NO_HIT + 1)

G_STATIC_ASSERT (N_DAMAGES <= PL_MAX_CHANCES && PL_MOST_CASUALTIES_TOLD < PL_MAX_CHANCES);

static PlHandful
handful_of (const PlRoll *roll)
{
  return (PlHandful){ roll->dice.total, roll->sides };
}

static void
set_chances (PlForecast *forecast, PlFofResult first, const double *chances, int count)
{
  forecast->n_chances = count;

  for (int i = 0; i < count; i++)
    forecast->chances[i] = (PlChance){ (int) first + i, chances[i] };
}

static void
add_roll (PlForecast *forecast, const PlRoll *roll)
{
  if (forecast->n_rolls < PL_MAX_FORECAST_ROLLS)
    forecast->rolls[forecast->n_rolls++] = (PlForecastRoll){ *roll, PL_NONE, 1 };
}

void
pl_prospects_of_pools (const PlRoll *attack,
                       const PlRoll *defence,
                       int n_figures,
                       PlForecast *forecast)
{
  int most = MIN (n_figures, PL_MOST_CASUALTIES_TOLD);
  double chances[PL_MAX_CHANCES];

  pl_pool_odds (handful_of (attack), handful_of (defence), attack->needs.total, most, chances);
  set_chances (forecast, PL_FOF_RESULT_NO_CASUALTIES, chances, most + 1);
  add_roll (forecast, attack);
  add_roll (forecast, defence);
}

/* That at least @count of its dice pass. */
static double
chance_of_passes (const PlRoll *roll, int count)
{
  double chances[PL_MAX_POOL + 1];

  pl_pool_odds (handful_of (roll), (PlHandful){ 0, roll->sides }, roll->needs.total, count,
                chances);

  return chances[count];
}

static void
foresee_suppression (const PlView *view,
                     const PlShot *shot,
                     const PlBurst *volley,
                     PlForecast *forecast)
{
  PlTeam victims = pl_shot_victims (view, shot);
  PlRoll morale = pl_morale_roll (view, &victims, PL_STRAIN_SUPPRESSION);
  double checks = pl_team_attributes (view, &victims)->confidence == PL_CONFIDENCE_LOW
                      ? 1
                      : chance_of_passes (&volley->roll, pl_firefight_to_suppress (view, &victims));
  double fails = checks * (1 - chance_of_passes (&morale, pl_morale_passes_needed (&morale)));

  set_chances (forecast, PL_FOF_RESULT_HOLDS, (const double[]){ 1 - fails, fails }, 2);
  add_roll (forecast, &volley->roll);
  add_roll (forecast, &morale);
}

/* @worst has the chance of each damage being the worst so far. */
static void
add_damage (const PlView *view,
            const PlShot *shot,
            const PlBurst *volley,
            const PlRoll *armour,
            double *worst)
{
  double hits[PL_MAX_POOL + 1];
  double own[N_DAMAGES] = { 0 };
  double both[N_DAMAGES] = { 0 };

  pl_pool_odds (handful_of (&volley->roll), handful_of (armour), armour->needs.total,
                volley->roll.dice.total, hits);
  own[0] = hits[0];

  for (int n_hits = 1; n_hits <= volley->roll.dice.total; n_hits++)
    {
      PlRoll damage = pl_defence_damage_roll (view, shot, volley, n_hits);

      for (int face = 1; face <= damage.sides; face++)
        own[pl_defence_read_damage (view, &damage, face) - PL_FOF_RESULT_NO_HIT] +=
            hits[n_hits] / damage.sides;
    }

  for (int i = 0; i < N_DAMAGES; i++)
    for (int j = 0; j < N_DAMAGES; j++)
      both[MAX (i, j)] += worst[i] * own[j];

  memcpy (worst, both, sizeof both);
}

static void
foresee_damage (const PlView *view,
                const PlShot *shot,
                const PlBurst *volleys,
                int n_volleys,
                PlForecast *forecast)
{
  gboolean is_reactive = pl_defence_is_reactive (view, shot);
  double worst[N_DAMAGES] = { 1 };

  for (int i = 0; i < n_volleys; i++)
    {
      PlRoll armour = pl_defence_of_vehicle (view, shot, is_reactive && volleys[i].is_rocket);

      is_reactive &= !volleys[i].is_rocket;
      add_damage (view, shot, &volleys[i], &armour, worst);
      add_roll (forecast, &volleys[i].roll);

      if (i == 0)
        add_roll (forecast, &armour);
    }

  set_chances (forecast, PL_FOF_RESULT_NO_HIT, worst, N_DAMAGES);
}

void
pl_prospects_of_shot (const PlView *view, const PlShot *shot, PlForecast *forecast)
{
  PlBurst volleys[PL_MAX_VOLLEYS];
  int n_volleys = pl_firepower_list (view, shot, volleys);
  PlRoll defence;

  if (n_volleys == 0)
    return;

  if (pl_shot_is_at_armour (view, shot))
    {
      foresee_damage (view, shot, volleys, n_volleys, forecast);
    }
  else if (shot->manner == PL_MANNER_SUPPRESS)
    {
      foresee_suppression (view, shot, volleys, forecast);
    }
  else
    {
      defence = pl_defence_of_men (view, shot, volleys);
      pl_prospects_of_pools (&volleys->roll, &defence, pl_shot_victims (view, shot).n_standing,
                             forecast);
    }
}

void
pl_prospects_hang_on (const PlRoll *check, PlForecast *forecast)
{
  double passes = pl_roll_chance (check, 1);

  for (int i = 0; i < forecast->n_chances; i++)
    forecast->chances[i].chance = forecast->chances[i].chance * passes + (i == 0 ? 1 - passes : 0);
}
