/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-orders.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-bombardment.h"
#include "rules/fft2/pl-carriers.h"
#include "rules/fft2/pl-close-combat.h"
#include "rules/fft2/pl-cohesion.h"
#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-landing.h"
#include "rules/fft2/pl-mission.h"
#include "rules/fft2/pl-movement.h"
#include "rules/fft2/pl-reinforcements.h"
#include "rules/fft2/pl-smoke.h"
#include "rules/fft2/pl-swamp.h"
#include "rules/fft2/pl-wrecks.h"
#include "rules/fft2/variant/pl-call-for-fire.h"
#include "rules/fft2/variant/pl-fall-of-shot.h"
#include "rules/fft2/variant/pl-fire-mission.h"
#include "rules/fft2/variant/pl-fire-zone.h"
#include "rules/pl-score.h"

typedef enum
{
  ON_TABLE = 1 << PL_MODE_TABLE,
  ON_MAP = 1 << PL_MODE_MAP,
  ON_EITHER = ON_TABLE | ON_MAP,
  BOOK_ONLY = 1 << (PL_MODE_RESULT_ONLY + 1), /* these two are the systems of artillery */
  VARIANT_ONLY = BOOK_ONLY << 1,
} Modes;

typedef enum
{
  IN_COMMAND = 1 << PL_FFT2_PHASE_COMMAND,
  IN_MOVEMENT = 1 << PL_FFT2_PHASE_MOVEMENT,
  IN_CALLS = 1 << PL_FFT2_PHASE_CALLS,
  IN_MISSIONS = 1 << PL_FFT2_PHASE_MISSIONS,
  IN_FIRE = 1 << PL_FFT2_PHASE_FIRE,
  IN_ARTILLERY = 1 << PL_FFT2_PHASE_ARTILLERY,
  IN_ACTION = 1 << PL_FFT2_PHASE_OVERWATCH_FIRST | IN_MOVEMENT | 1 << PL_FFT2_PHASE_OVERWATCH_LAST
              | IN_FIRE,
} Phases;

/* An order is carried out either as a whole, or by each of its actors in turn. */
typedef struct
{
  guint modes; /* of Modes */
  Phases phases;
  PlRefusal (*check) (const PlView *view, const PlOrder *order);
  void (*run) (PlRun *run, const PlOrder *order);
  void (*forecast) (const PlView *view, const PlOrder *order, PlForecast *forecast);
  gboolean (*is_possible) (const PlView *view, int stand);
  PlRefusal (*check_stand) (const PlView *view, int stand);
  void (*run_stand) (PlRun *run, const PlOrder *order, int stand);
} Handler;

const PlOrderSpec pl_orders_specs[PL_FFT2_N_ORDERS] = {
  [PL_FFT2_ORDER_FIRE] = { PL_AIM_STAND, .has_form = TRUE, .is_routine = TRUE, .is_attack = TRUE,
                           .is_joint = TRUE },
  [PL_FFT2_ORDER_MOVE] = { PL_AIM_PLACE, .has_form = TRUE, .is_routine = TRUE,
                           .has_waypoints = TRUE },
  [PL_FFT2_ORDER_FACE] = { PL_AIM_BEARING },
  [PL_FFT2_ORDER_MOVED] = { .is_routine = TRUE },
  [PL_FFT2_ORDER_MOVED_FAR] = { .is_routine = TRUE },
  [PL_FFT2_ORDER_DEPLOY] = { PL_AIM_PLACE, .has_form = TRUE, .is_routine = TRUE },
  [PL_FFT2_ORDER_ASSAULT] = { PL_AIM_AREA, .has_form = TRUE },
  [PL_FFT2_ORDER_PLOT] = { PL_AIM_POINT, .has_form = TRUE, .is_routine = TRUE },
  [PL_FFT2_ORDER_DECOY] = { PL_AIM_POINT, .is_unmanned = TRUE },
  [PL_FFT2_ORDER_LAND] = { PL_AIM_AREA, .has_form = TRUE, .is_unmanned = TRUE,
                           .needs_token = TRUE },
  [PL_FFT2_ORDER_CANCEL] = { .is_unmanned = TRUE, .needs_token = TRUE },
  [PL_FFT2_ORDER_BOMBARD] = { PL_AIM_AREA, .has_form = TRUE, .is_routine = TRUE,
                              .is_attack = TRUE },
  [PL_FFT2_ORDER_SHELL] = { PL_AIM_AREA, .has_form = TRUE, .is_unmanned = TRUE },
  [PL_FFT2_ORDER_CALL] = { PL_AIM_POINT, .has_form = TRUE, .is_routine = TRUE, .is_attack = TRUE },
  [PL_FFT2_ORDER_FALL] = { PL_AIM_AREA, .has_form = TRUE, .is_unmanned = TRUE,
                           .needs_token = TRUE },
  [PL_FFT2_ORDER_LIFT] = { .is_unmanned = TRUE, .needs_token = TRUE },
  [PL_FFT2_ORDER_ENTER_FIRE] = { .has_form = TRUE },
  [PL_FFT2_ORDER_OTHER_MISSION] = { PL_AIM_AREA, .has_form = TRUE, .is_unmanned = TRUE },
};

static const Handler handlers[PL_FFT2_N_ORDERS] = {
  [PL_FFT2_ORDER_FIRE] = { ON_EITHER, IN_ACTION, pl_fire_check, pl_fire_run, pl_fire_forecast,
                           pl_fire_is_possible },
  [PL_FFT2_ORDER_MOVE] = { ON_MAP, IN_ACTION, pl_movement_check, pl_movement_run,
                           pl_movement_forecast, pl_movement_is_possible },
  [PL_FFT2_ORDER_FACE] = { ON_MAP, IN_ACTION, .check_stand = pl_allowance_check_turn,
                           .run_stand = pl_movement_face },
  [PL_FFT2_ORDER_MOVED] = { ON_TABLE, IN_MOVEMENT, .is_possible = pl_movement_is_possible,
                            .check_stand = pl_allowance_check, .run_stand = pl_movement_mark },
  [PL_FFT2_ORDER_MOVED_FAR] = { ON_TABLE, IN_MOVEMENT, .is_possible = pl_movement_is_possible,
                                .check_stand = pl_allowance_check_dash,
                                .run_stand = pl_movement_mark },
  [PL_FFT2_ORDER_WITHDRAW] = { ON_EITHER, IN_MOVEMENT, .check_stand = pl_movement_check_withdrawal,
                               .run_stand = pl_movement_withdraw },
  [PL_FFT2_ORDER_EXIT] = { ON_EITHER, IN_MOVEMENT, .check_stand = pl_movement_check_exit,
                           .run_stand = pl_movement_withdraw },
  [PL_FFT2_ORDER_STRATEGIC] = { ON_EITHER, IN_MOVEMENT, .check_stand = pl_movement_check_strategic,
                                .run_stand = pl_movement_go_strategic },
  [PL_FFT2_ORDER_COMMAND] = { ON_MAP, IN_MOVEMENT, .check_stand = pl_cohesion_check_command,
                              .run_stand = pl_cohesion_take_command },
  [PL_FFT2_ORDER_MOUNT] = { ON_EITHER, IN_MOVEMENT, pl_carriers_check_mount, pl_carriers_mount },
  [PL_FFT2_ORDER_DISMOUNT] = { ON_EITHER, IN_MOVEMENT, pl_carriers_check_dismount,
                               pl_carriers_dismount },
  [PL_FFT2_ORDER_PUSH] = { ON_MAP, IN_MOVEMENT, .check_stand = pl_wreck_check_push,
                           .run_stand = pl_wreck_push },
  [PL_FFT2_ORDER_WADE] = { ON_TABLE, IN_MOVEMENT, .check_stand = pl_swamp_check_wade,
                           .run_stand = pl_swamp_wade },
  [PL_FFT2_ORDER_RESCUE] = { ON_TABLE, IN_MOVEMENT, .check_stand = pl_swamp_check_rescue,
                             .run_stand = pl_swamp_hook_up },
  [PL_FFT2_ORDER_DEPLOY] = { ON_MAP, IN_COMMAND, pl_reinforcements_check, pl_reinforcements_deploy,
                             pl_reinforcements_forecast, pl_reinforcements_can_deploy },
  [PL_FFT2_ORDER_DISCHARGE] = { ON_EITHER, IN_ACTION, .check_stand = pl_smoke_check_discharge,
                                .run_stand = pl_smoke_ready_dischargers },
  [PL_FFT2_ORDER_ASSAULT] = { ON_TABLE, IN_MOVEMENT, pl_close_combat_check, pl_close_combat_run,
                              pl_close_combat_forecast,
                              .check_stand = pl_close_combat_check_attacker },
  [PL_FFT2_ORDER_PLOT] = { ON_EITHER | BOOK_ONLY, IN_COMMAND, pl_mission_check, pl_mission_plot,
                           pl_mission_forecast, pl_mission_is_possible },
  [PL_FFT2_ORDER_DECOY] = { ON_EITHER | BOOK_ONLY, IN_COMMAND, pl_mission_check_decoy,
                            pl_mission_place_decoy },
  [PL_FFT2_ORDER_LAND] = { ON_EITHER | BOOK_ONLY, IN_ARTILLERY, pl_landing_check, pl_landing_run,
                           pl_landing_forecast },
  [PL_FFT2_ORDER_CANCEL] = { ON_EITHER | BOOK_ONLY, IN_COMMAND | IN_ACTION | IN_ARTILLERY,
                             pl_landing_check_cancel, pl_landing_cancel },
  [PL_FFT2_ORDER_BOMBARD] = { ON_EITHER, IN_ACTION, pl_bombardment_check, pl_bombardment_run,
                              pl_bombardment_forecast, pl_bombardment_has_use },
  [PL_FFT2_ORDER_SHELL] = { ON_TABLE | BOOK_ONLY, IN_FIRE | IN_ARTILLERY,
                            pl_bombardment_check_other, pl_bombardment_run_other,
                            pl_bombardment_forecast_other },
  [PL_FFT2_ORDER_CALL] = { ON_EITHER | VARIANT_ONLY, IN_CALLS, pl_call_for_fire_check,
                           pl_call_for_fire_declare, pl_call_for_fire_forecast,
                           pl_call_for_fire_is_possible },
  [PL_FFT2_ORDER_FALL] = { ON_EITHER | VARIANT_ONLY, IN_MISSIONS, pl_fall_of_shot_check,
                           pl_fall_of_shot_run, pl_fall_of_shot_forecast },
  [PL_FFT2_ORDER_LIFT] = { ON_EITHER | VARIANT_ONLY, IN_MOVEMENT | IN_CALLS | IN_MISSIONS,
                           pl_fire_mission_check_lift, pl_fire_mission_lift },
  [PL_FFT2_ORDER_ENTER_FIRE] = { ON_TABLE | VARIANT_ONLY, IN_ACTION, pl_fall_of_shot_check_entry,
                                 pl_fall_of_shot_enter, pl_fall_of_shot_forecast_entry,
                                 pl_fall_of_shot_can_enter },
  [PL_FFT2_ORDER_OTHER_MISSION] = { ON_TABLE | VARIANT_ONLY, IN_CALLS | IN_MISSIONS | IN_FIRE,
                                    pl_bombardment_check_other, pl_fire_zone_run_other,
                                    pl_fire_zone_forecast_other },
};

static gboolean
suits_mode (const PlView *view, int kind)
{
  return (handlers[kind].modes & 1u << view->state->mode) != 0
         && !(handlers[kind].modes & (pl_fft2_uses_variant (view) ? BOOK_ONLY : VARIANT_ONLY));
}

/* Outside the Movement Phase, only a stand that has shot may move, to scoot. */
static gboolean
is_on_offer (const PlView *view, int kind)
{
  gboolean is_move = kind == PL_FFT2_ORDER_MOVE || kind == PL_FFT2_ORDER_FACE;

  if (!suits_mode (view, kind) || !(handlers[kind].phases & 1u << view->state->now.phase))
    return FALSE;
  if (kind == PL_FFT2_ORDER_EXIT)
    return pl_score_find_exit (view, &(PlStandState){ .side = view->state->now.side }) != PL_NONE;
  if (!is_move || view->state->now.phase == PL_FFT2_PHASE_MOVEMENT)
    return TRUE;

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_SCOOTING))
      return TRUE;

  return FALSE;
}

PlOrderSet
pl_orders_offers (const PlView *view)
{
  PlOrderSet kinds = 0;

  for (int kind = PL_N_COMMON_ORDERS; kind < PL_FFT2_N_ORDERS; kind++)
    if (is_on_offer (view, kind))
      kinds |= PL_ORDER_BIT (kind);

  return kinds;
}

gboolean
pl_orders_can_act (const PlView *view, int stand, int kind)
{
  const Handler *handler = &handlers[kind];
  PlOrder order;

  if (!pl_stand_is_in_play (pl_view_stand (view, stand)) || pl_orders_specs[kind].is_unmanned
      || !is_on_offer (view, kind))
    return FALSE;
  if (handler->is_possible != NULL)
    return handler->is_possible (view, stand);
  if (handler->check_stand != NULL)
    return handler->check_stand (view, stand).reason == PL_REFUSAL_NONE;

  order = pl_order_make (kind, pl_view_stand (view, stand)->side);
  pl_order_add_actor (&order, stand);

  return handler->check (view, &order).reason == PL_REFUSAL_NONE;
}

/* An order to several stands goes ahead if any of them can obey it. */
PlRefusal
pl_orders_check (const PlView *view, const PlOrder *order)
{
  const Handler *handler = &handlers[order->kind];
  PlRefusal refusal = PL_ALLOWED;

  if (!suits_mode (view, order->kind))
    return pl_forbid (PL_REFUSAL_NOT_ON_OFFER, PL_NONE);
  if (order->n_actors == 0 && !pl_orders_specs[order->kind].is_unmanned
      && !pl_orders_specs[order->kind].is_joint)
    return pl_forbid (PL_REFUSAL_INCOMPLETE, PL_NONE);
  if (handler->check != NULL)
    return handler->check (view, order);

  for (int i = 0; i < order->n_actors; i++)
    {
      PlRefusal own = handler->check_stand (view, order->actors[i]);

      if (own.reason == PL_REFUSAL_NONE)
        return PL_ALLOWED;
      refusal = pl_refusal_choose (refusal, own);
    }

  return refusal;
}

void
pl_orders_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  if (handlers[order->kind].forecast != NULL)
    handlers[order->kind].forecast (view, order, forecast);
}

void
pl_orders_run (PlRun *run, const PlOrder *order)
{
  const Handler *handler = &handlers[order->kind];

  if (handler->run != NULL)
    {
      handler->run (run, order);
      return;
    }

  for (int i = 0; i < order->n_actors; i++)
    {
      g_auto (PlView) known = pl_run_side_view (run, order->side);

      if (pl_refusal_is_waived (handler->check_stand (&known, order->actors[i]), order))
        handler->run_stand (run, order, order->actors[i]);
    }
}
