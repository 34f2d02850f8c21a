/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-fof-orders.h"

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-attack-order.h"
#include "rules/fof/pl-hatches.h"
#include "rules/fof/pl-manoeuvre.h"
#include "rules/fof/pl-mortars.h"
#include "rules/fof/pl-riding.h"
#include "rules/fof/pl-stations.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"
#include "rules/pl-score.h"

typedef enum
{
  ON_TABLE = 1 << PL_MODE_TABLE,
  ON_MAP = 1 << PL_MODE_MAP,
  ON_EITHER = ON_TABLE | ON_MAP,
} Modes;

typedef enum
{
  IN_ARRIVALS = 1 << PL_FOF_PHASE_ARRIVALS,
  IN_HATCHES = 1 << PL_FOF_PHASE_HATCHES,
  IN_OVERWATCH = 1 << PL_FOF_PHASE_OVERWATCH,
  IN_ACTION = 1 << PL_FOF_PHASE_ACTIVATIONS | 1 << PL_FOF_PHASE_END,
} Phases;

/* An order with a form is for the first team picked, and any other for each of them. */
typedef struct
{
  Modes modes;
  guint phases; /* of Phases */
  PlRefusal (*check_team) (const PlView *view, const PlTeam *team);
  void (*run) (PlRun *run, const PlOrder *order, const PlTeam *team);
  void (*forecast) (const PlView *view, const PlOrder *order, PlForecast *forecast);
  PlRefusal (*check) (const PlView *view,
                      const PlOrder *order); /* in place of the team's, once it is aimed */
} Handler;

const PlOrderSpec pl_fof_orders_specs[PL_FOF_N_ORDERS] = {
  [PL_FOF_ORDER_ATTACK] = { PL_AIM_STAND, .has_form = TRUE, .is_routine = TRUE, .is_attack = TRUE },
  [PL_FOF_ORDER_MOVE] = { PL_AIM_PLACE, .has_form = TRUE, .is_routine = TRUE,
                          .has_waypoints = TRUE },
  [PL_FOF_ORDER_MOVED] = { .has_form = TRUE, .is_routine = TRUE },
  [PL_FOF_ORDER_PLACE] = { PL_AIM_PLACE, .has_form = TRUE },
  [PL_FOF_ORDER_POSITION] = { .has_form = TRUE },
  [PL_FOF_ORDER_OVERWATCH] = { .is_routine = TRUE },
  [PL_FOF_ORDER_UNBUTTON] = { .is_routine = TRUE },
  [PL_FOF_ORDER_MOUNT] = { .has_form = TRUE },
  [PL_FOF_ORDER_JOIN] = { .has_form = TRUE },
  [PL_FOF_ORDER_CALL] = { PL_AIM_AREA, .has_form = TRUE },
};

static PlRefusal
check_position (const PlView *view, const PlTeam *team)
{
  return pl_team_is_carried (view, team) ? pl_forbid (PL_FOF_REFUSAL_CARRIED, team->lead)
                                         : PL_ALLOWED;
}

static const Handler handlers[PL_FOF_N_ORDERS] = {
  [PL_FOF_ORDER_ATTACK] = { ON_EITHER, IN_ACTION, pl_activation_check_fire, pl_attack_order_run,
                            pl_attack_order_forecast, pl_attack_order_check },
  [PL_FOF_ORDER_MOVE] = { ON_MAP, IN_ACTION, pl_activation_check_move, pl_manoeuvre_move,
                          pl_manoeuvre_forecast, pl_manoeuvre_check },
  [PL_FOF_ORDER_MOVED] = { ON_TABLE, IN_ACTION, pl_activation_check_move, pl_manoeuvre_take_account,
                           pl_manoeuvre_forecast_account },
  [PL_FOF_ORDER_PLACE] = { ON_MAP, IN_ARRIVALS | IN_ACTION, pl_stations_check_team, pl_stations_run,
                           pl_stations_forecast, pl_stations_check },
  [PL_FOF_ORDER_POSITION] = { ON_TABLE, IN_OVERWATCH | IN_ACTION, check_position,
                              pl_manoeuvre_take_account, pl_manoeuvre_forecast_account },
  [PL_FOF_ORDER_OVERWATCH] = { ON_EITHER, IN_OVERWATCH, pl_activation_check_overwatch,
                               pl_activation_go_on_overwatch },
  [PL_FOF_ORDER_UNBUTTON] = { ON_EITHER, IN_HATCHES, pl_hatches_check_unbutton,
                              pl_hatches_unbutton },
  [PL_FOF_ORDER_BUTTON_UP] = { ON_EITHER, IN_HATCHES, pl_hatches_check_button_up,
                               pl_hatches_button_up },
  [PL_FOF_ORDER_MOUNT] = { ON_EITHER, IN_ACTION, pl_riding_check_mount, pl_riding_mount,
                           pl_riding_forecast_mount },
  [PL_FOF_ORDER_DISMOUNT] = { ON_EITHER, IN_ACTION, pl_riding_check_dismount, pl_riding_dismount },
  [PL_FOF_ORDER_SMOKE] = { ON_EITHER, IN_OVERWATCH | IN_ACTION, pl_riding_check_smoke,
                           pl_riding_discharge_smoke },
  [PL_FOF_ORDER_JOIN] = { ON_EITHER, IN_ARRIVALS | IN_OVERWATCH | IN_ACTION, pl_stations_check_join,
                          pl_stations_join, pl_stations_forecast_join },
  [PL_FOF_ORDER_CALL] = { ON_EITHER, IN_ACTION, pl_mortars_check_team, pl_mortars_call,
                          pl_mortars_forecast, pl_mortars_check },
  [PL_FOF_ORDER_WITHDRAW] = { ON_EITHER, IN_ACTION, pl_manoeuvre_check_withdrawal,
                              pl_manoeuvre_leave },
  [PL_FOF_ORDER_EXIT] = { ON_EITHER, IN_ACTION, pl_manoeuvre_check_exit, pl_manoeuvre_leave },
};

static gboolean
suits_mode (const PlView *view, int kind)
{
  return (handlers[kind].modes >> view->state->mode & 1) != 0;
}

static gboolean
is_on_offer (const PlView *view, int kind)
{
  return suits_mode (view, kind) && (handlers[kind].phases >> view->state->now.phase & 1) != 0
         && (kind != PL_FOF_ORDER_EXIT
             || pl_score_find_exit (view, &(PlStandState){ .side = view->state->now.side })
                    != PL_NONE);
}

PlOrderSet
pl_fof_orders_offers (const PlView *view)
{
  PlOrderSet kinds = 0;

  for (int kind = PL_N_COMMON_ORDERS; kind < PL_FOF_N_ORDERS; kind++)
    kinds |= is_on_offer (view, kind) ? PL_ORDER_BIT (kind) : 0;

  return kinds;
}

static gboolean
can_take (const PlView *view, const PlTeam *team, int kind)
{
  return is_on_offer (view, kind) && pl_team_is_fit (view, team)
         && handlers[kind].check_team (view, team).reason == PL_REFUSAL_NONE;
}

gboolean
pl_fof_orders_can_act (const PlView *view, int stand, int kind)
{
  PlTeam team;

  if (!is_on_offer (view, kind) || !pl_stand_is_in_play (pl_view_stand (view, stand)))
    return FALSE;

  team = pl_team_of (view, stand);

  return can_take (view, &team, kind);
}

gboolean
pl_fof_orders_has_routine (const PlView *view, const PlTeam *team)
{
  for (int kind = PL_N_COMMON_ORDERS; kind < PL_FOF_N_ORDERS; kind++)
    if ((pl_fof_orders_specs[kind].is_routine
         || (kind == PL_FOF_ORDER_PLACE && view->state->now.phase == PL_FOF_PHASE_ARRIVALS))
        && can_take (view, team, kind))
      return TRUE;

  return FALSE;
}

static PlRefusal
check_team (const PlView *view, const PlOrder *order, const PlTeam *team)
{
  const Handler *handler = &handlers[order->kind];
  PlRefusal refusal;

  if (!pl_team_is_fit (view, team))
    return pl_forbid (
        team->n_standing == 0 ? PL_FOF_REFUSAL_NOBODY_STANDING : PL_FOF_REFUSAL_ABSENT, team->lead);

  refusal =
      handler->check != NULL ? handler->check (view, order) : handler->check_team (view, team);

  return refusal.firm || is_on_offer (view, order->kind)
             ? refusal
             : pl_refuse (PL_FOF_REFUSAL_WRONG_PHASE, team->lead);
}

static int
count_takers (const PlOrder *order)
{
  return pl_fof_orders_specs[order->kind].has_form ? 1 : order->n_actors;
}

PlRefusal
pl_fof_orders_check (const PlView *view, const PlOrder *order)
{
  PlRefusal refusal = PL_ALLOWED;

  if (!suits_mode (view, order->kind) || order->n_actors == 0)
    return pl_forbid (PL_REFUSAL_NOT_ON_OFFER, PL_NONE);

  for (int i = 0; i < count_takers (order); i++)
    {
      PlTeam team = pl_team_of (view, order->actors[i]);
      PlRefusal own = check_team (view, order, &team);

      if (own.reason == PL_REFUSAL_NONE)
        return own;

      refusal = pl_refusal_choose (refusal, own);
    }

  return refusal;
}

void
pl_fof_orders_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  if (handlers[order->kind].forecast != NULL)
    handlers[order->kind].forecast (view, order, forecast);
}

static gboolean
repeats_a_team (const PlView *view, const PlOrder *order, int index)
{
  PlTeam team = pl_team_of (view, order->actors[index]);

  for (int i = 0; i < index; i++)
    {
      PlTeam earlier = pl_team_of (view, order->actors[i]);

      if (pl_team_equal (view, &team, &earlier))
        return TRUE;
    }

  return FALSE;
}

void
pl_fof_orders_run (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < count_takers (order); i++)
    {
      PlTeam team = pl_team_of (view, order->actors[i]);

      if (!repeats_a_team (view, order, i)
          && pl_refusal_is_waived (check_team (view, order, &team), order))
        handlers[order->kind].run (run, order, &team);
    }
}
