/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/fft2/pl-fire-support.h"

#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-bombardment.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/fft2/pl-mission.h"
#include "rules/fft2/pl-observers.h"
#include "rules/fft2/variant/pl-call-for-fire.h"
#include "sim/pl-tactics.h"

#define MAX_AIMS 6
#define BEATEN_ZONE (2 * PL_INCH)

/* Shelling its own side counts this many times against a mission. */
#define FRIENDS_WEIGHT 2

typedef struct
{
  int n_points;
  PlPoint points[MAX_AIMS + PL_MAX_OBJECTIVES];
  double weights[MAX_AIMS];
} Aims;

/* An enemy in sight, and how much shelling would hurt it. */
typedef struct
{
  PlPoint at;
  double weight;
} Prey;

/* Returns how many there are. */
static int
list_prey (const PlCommander *commander, const PlView *view, Prey *prey)
{
  int n_prey = 0;

  for (int i = 0; i < commander->n_known; i++)
    {
      const PlSighting *sighting = &commander->sightings[commander->known[i]];
      const PlStandState *stand = &sighting->stand;

      if (sighting->is_in_sight)
        prey[n_prey++] =
            (Prey){ stand->at, (pl_stand_type_is_armoured (pl_view_type (view, stand)) ? 0.5 : 1)
                                   * (pl_fft2_has_moved (stand) ? 0.7 : 1) };
    }

  return n_prey;
}

static double
weigh_crowd (const Prey *prey, int n_prey, PlPoint point)
{
  double weight = 0;

  for (int i = 0; i < n_prey; i++)
    if (ABS (prey[i].at.y - point.y) <= BEATEN_ZONE && ABS (prey[i].at.x - point.x) <= BEATEN_ZONE)
      weight += prey[i].weight;

  return weight;
}

/* The enemies in sight with the most around them, within @reach of @from. */
static Aims
list_aims (const PlCommander *commander, const PlView *view, PlPoint from, PlLength reach)
{
  g_autofree Prey *prey = g_new (Prey, commander->n_known);
  int n_prey = list_prey (commander, view, prey);
  Aims aims = { 0 };

  for (int i = 0; i < n_prey; i++)
    {
      PlPoint at = prey[i].at;
      double weight;
      int place = aims.n_points;

      if (!pl_points_are_within (from, at, reach))
        continue;

      weight = weigh_crowd (prey, n_prey, at);
      aims.n_points = MIN (aims.n_points + 1, MAX_AIMS);
      for (; place > 0 && aims.weights[place - 1] < weight; place--)
        if (place < MAX_AIMS)
          {
            aims.points[place] = aims.points[place - 1];
            aims.weights[place] = aims.weights[place - 1];
          }
      if (place < MAX_AIMS)
        {
          aims.points[place] = at;
          aims.weights[place] = weight;
        }
    }

  return aims;
}

static double
rate_forecast (const PlCommander *commander, const PlView *view, const PlForecast *forecast)
{
  double rating = 0;

  for (const PlVictim *victim = forecast->victims; victim < forecast->victims + forecast->n_victims;
       victim++)
    {
      const PlStandState *stand = pl_view_stand (view, victim->stand);
      double harm = victim->odds.destroyed + victim->odds.removed + victim->odds.pinned / 3;

      rating += harm * (stand->side == commander->side ? -FRIENDS_WEIGHT : 1)
                * pl_commander_worth (commander, view, stand);
    }

  return rating;
}

static double
rate_order (const PlCommander *commander,
            const PlView *view,
            const PlOrder *order,
            PlForecast *forecast)
{
  /* Only these are read, here or by the rules, and the whole of it is large. */
  memset (forecast->fields, 0, sizeof forecast->fields);
  forecast->caution = PL_ALLOWED;
  forecast->leeway = forecast->n_rolls = forecast->n_templates = forecast->n_landmarks =
      forecast->n_victims = 0;
  commander->rules->forecast (view, order, forecast);

  return forecast->caution.reason == PL_FFT2_REFUSAL_COUNTERBATTERY
             ? -1
             : rate_forecast (commander, view, forecast);
}

/* Aims @order at the better of the first two places that the rules allow, if that beats @least. */
static gboolean
aim (const PlCommander *commander,
     const PlView *view,
     const Aims *aims,
     double least,
     PlOrder *order)
{
  g_autofree PlForecast *forecast = NULL;
  PlOrder trial = *order;
  gboolean is_aimed = FALSE;

  for (int i = 0, n_allowed = 0; i < aims->n_points && n_allowed < 2; i++)
    {
      double rating;

      trial.to = aims->points[i];
      if (!pl_commander_may (commander, view, &trial))
        continue;

      if (n_allowed++ == 0)
        forecast = g_new (PlForecast, 1);
      rating = rate_order (commander, view, &trial, forecast);
      if (rating > least)
        {
          least = rating;
          order->to = trial.to;
          is_aimed = TRUE;
        }
    }

  return is_aimed;
}

static void
add_battery (const PlView *view, int gun, PlOrder *order)
{
  for (int i = gun + 1; i < pl_state_unit_end (view->state, gun); i++)
    if (pl_stand_is_on_table (pl_view_stand (view, i))
        && pl_battery_is_shared (pl_view_stand (view, gun), pl_view_stand (view, i)))
      pl_order_add_actor (order, i);
}

gboolean
pl_fire_support_plot (PlCommander *commander, const PlView *view, int gun, PlOrder *order)
{
  const PlScenario *scenario = view->setting->scenario;
  gboolean is_rocket = (pl_view_traits (view, gun) & PL_TRAIT_ROCKETS) != 0;
  Aims aims;

  /* A battery fires as one, so its first gun speaks for it. */
  if (!pl_mission_is_possible (view, gun)
      || (!is_rocket && gun > 0
          && pl_battery_is_shared (pl_view_stand (view, gun - 1), pl_view_stand (view, gun))
          && pl_mission_is_possible (view, gun - 1)))
    return FALSE;

  aims = list_aims (commander, view, (PlPoint){ 0 }, G_MAXINT32);
  for (guint i = 0; !is_rocket && i < scenario->objectives->len; i++)
    if (pl_objective_is_area (pl_scenario_objective (scenario, i))
        && view->state->holders[i] == pl_enemy_of (commander->side))
      aims.points[aims.n_points++] = pl_scenario_objective (scenario, i)->at;

  *order = pl_commander_order_for (commander, PL_FFT2_ORDER_PLOT, gun);
  return aim (commander, view, &aims, is_rocket ? 0.3 : -0.01, order);
}

gboolean
pl_fire_support_land (const PlCommander *commander, const PlView *view, PlOrder *order)
{
  g_autofree PlForecast *forecast = NULL;
  PlOrder cancel;
  double rating;
  Aims aims;

  if (!commander->rules->suggest (view, order) || order->side != commander->side
      || !pl_commander_may (commander, view, order))
    return FALSE;

  forecast = g_new (PlForecast, 1);
  rating = rate_order (commander, view, order, forecast);
  aims = list_aims (commander, view, order->to, forecast->leeway);
  if (aim (commander, view, &aims, rating, order) || rating >= 0)
    return TRUE;

  cancel = pl_order_make (
      order->kind == PL_FFT2_ORDER_LAND ? PL_FFT2_ORDER_CANCEL : PL_FFT2_ORDER_LIFT, order->side);
  cancel.token = order->token;
  if (pl_commander_may (commander, view, &cancel))
    *order = cancel;
  return TRUE;
}

gboolean
pl_fire_support_bombard (PlCommander *commander, const PlView *view, int stand, PlOrder *order)
{
  const PlStandType *type = pl_view_type (view, pl_view_stand (view, stand));
  Aims aims;

  if (!pl_bombardment_is_possible (view, stand))
    return FALSE;

  aims =
      list_aims (commander, view, pl_view_stand (view, stand)->at,
                 MAX (MAX (type->reach, type->weapons[PL_MOUNT_GUN].range), PL_FOOT) + 4 * PL_INCH);
  *order = pl_commander_order_for (commander, PL_FFT2_ORDER_BOMBARD, stand);
  if (pl_battery_is_gun (type))
    add_battery (view, stand, order);
  return aim (commander, view, &aims, pl_view_stand (view, stand)->spotted ? 0.02 : 0.08, order);
}

/* The guns that bring the most weight, for their chance of answering. */
static void
choose_guns (const PlCommander *commander, const PlView *view, PlOrder *order)
{
  g_autofree PlForecast *forecast = g_new (PlForecast, 1);
  const PlField *guns = &forecast->fields[PL_FFT2_FIELD_GUNS];
  PlOrder trial = *order;
  double most = 0;

  rate_order (commander, view, order, forecast);
  for (int i = 0; i < guns->n_options; i++)
    {
      const PlOffer *offer = &forecast->offers[i];
      double weight = pl_roll_chance (&offer->roll, pl_roll_greatest_outcome (&offer->roll))
                      * offer->weight.index;

      if (weight > most)
        {
          most = weight;
          trial.facts[PL_FFT2_FIELD_GUNS] = guns->options[i];
        }
    }

  if (pl_commander_may (commander, view, &trial)
      && rate_order (commander, view, &trial, forecast) > 0)
    *order = trial;
}

gboolean
pl_fire_support_call (PlCommander *commander, const PlView *view, int caller, PlOrder *order)
{
  Aims aims;
  int n_seen = 0;

  if (commander->n_known == 0 || !pl_call_for_fire_is_possible (view, caller))
    return FALSE;

  aims = list_aims (commander, view, (PlPoint){ 0 }, G_MAXINT32);
  for (int i = 0; i < aims.n_points; i++)
    if (pl_observer_stand_sees (view, caller, aims.points[i]))
      aims.points[n_seen++] = aims.points[i];
  aims.n_points = n_seen;

  *order = pl_commander_order_for (commander, PL_FFT2_ORDER_CALL, caller);
  if (!aim (commander, view, &aims, 0.02, order))
    return FALSE;

  choose_guns (commander, view, order);
  return TRUE;
}
