/* SPDX-License-Identifier: GPL-3.0-or-later */

/* FFT2's terms as files spell them, and the table that hands each order to its chapter. */

#include "rules/fft2/pl-fft2.h"

#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-movement.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-sequence.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-victory.h"

static const PlOrderSpec orders[PL_FFT2_ORDER_SHELL + 1] = {
  [PL_FFT2_ORDER_FIRE] = { PL_AIM_STAND },
  [PL_FFT2_ORDER_MOVE] = { PL_AIM_PLACE },
  [PL_FFT2_ORDER_FACE] = { PL_AIM_BEARING },
};

static const PlFieldSpec fields[PL_MAX_FIELDS] = {
  [PL_FFT2_FIELD_WEAPON] = { PL_FIELD_WEAPON, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_RANGE] = { PL_FIELD_FACT, PL_MEMORY_PAIRING },
  [PL_FFT2_FIELD_ASPECT] = { PL_FIELD_FACT, PL_MEMORY_PAIRING },
  [PL_FFT2_FIELD_COVER] = { PL_FIELD_TERRAIN, PL_MEMORY_TARGET },
  [PL_FFT2_FIELD_TARGET_MOVED] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_SHOTS] = { PL_FIELD_NUMBER, PL_MEMORY_NONE },
};

static gboolean
marker_applies (const PlStandType *type, int marker)
{
  switch (marker)
    {
    case PL_FFT2_MARKER_PINNED:
    case PL_FFT2_MARKER_HASTY_WORKS:
    case PL_FFT2_MARKER_DELIBERATE_WORKS:
      return type->kind == PL_KIND_INFANTRY;
    case PL_FFT2_MARKER_SUPPRESSED:
    case PL_FFT2_MARKER_KNOCKED_OUT:
      return type->kind == PL_KIND_VEHICLE;
    case PL_FFT2_MARKER_MISSILES_OUT:
    case PL_FFT2_MARKER_MISSILES_LOW:
      return type->weapons[PL_MOUNT_MISSILE].generation > 0
             || type->weapons[PL_MOUNT_MAW].generation > 0;
    default:
      return TRUE;
    }
}

static PlOrderSet
offers (const PlView *view)
{
  guint on_map = 1u << PL_FFT2_ORDER_MOVE | 1u << PL_FFT2_ORDER_FACE;
  guint on_table = 1u << PL_FFT2_ORDER_MOVED | 1u << PL_FFT2_ORDER_MOVED_FAR;
  guint kinds = 1u << PL_FFT2_ORDER_FIRE;

  if (view->state->now.phase == PL_FFT2_PHASE_MOVEMENT)
    kinds |= (pl_view_is_on_map (view) ? on_map : on_table) | 1u << PL_FFT2_ORDER_WITHDRAW
             | 1u << PL_FFT2_ORDER_ASSAULT;

  return kinds;
}

static gboolean
can_act (const PlView *view, int stand, int kind)
{
  return pl_stand_is_in_play (pl_view_stand (view, stand)) && kind != PL_FFT2_ORDER_ASSAULT
         && (kind == PL_FFT2_ORDER_FIRE ? pl_fire_is_possible (view, stand)
                                        : pl_movement_is_possible (view, stand));
}

static void
list_duties (const PlView *view, GArray *owed)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fft2_is_doomed (pl_view_stand (view, i)) && can_act (view, i, PL_FFT2_ORDER_FIRE))
      g_array_append_vals (owed, &(PlDuty){ PL_FFT2_DUTY_LAST_SHOT, i }, 1);

  pl_quality_list_duties (view, owed);
}

static PlRefusal
check (const PlView *view, const PlOrder *order)
{
  if (order->kind == PL_FFT2_ORDER_ASSAULT)
    return PL_ALLOWED;

  return order->kind == PL_FFT2_ORDER_FIRE ? pl_fire_check (view, order)
                                           : pl_movement_check (view, order);
}

static void
forecast (const PlView *view, const PlOrder *order, PlForecast *result)
{
  if (order->kind == PL_FFT2_ORDER_FIRE)
    pl_fire_forecast (view, order, result);
  else if (order->kind == PL_FFT2_ORDER_MOVE)
    pl_movement_forecast (view, order, result);
}

static void
run_order (PlRun *run, const PlOrder *order)
{
  switch (order->kind)
    {
    case PL_ORDER_BEGIN:
      pl_sequence_begin (run);
      break;
    case PL_ORDER_END_PHASE:
      pl_sequence_end_phase (run);
      break;
    case PL_ORDER_CATCH_UP:
      pl_sequence_catch_up (run, order->until);
      break;
    case PL_ORDER_EDIT:
      pl_run_edit (run, order);
      pl_spotting_look (run);
      pl_victory_score_again (run);
      break;
    case PL_ORDER_RESULT_ONLY:
      pl_quality_remove_doomed (run);
      pl_victory_take_objectives (run);
      pl_run_emit (run, (PlEvent){ PL_EVENT_MODE, PL_NONE, .mode = PL_MODE_RESULT_ONLY });
      break;
    case PL_ORDER_CONCEDE:
      pl_victory_end (run, PL_ENDING_CONCEDED, order->side);
      break;
    case PL_ORDER_END_NOW:
      pl_victory_end (run, PL_ENDING_CALLED, PL_NONE);
      break;
    case PL_FFT2_ORDER_FIRE:
      pl_fire_run (run, order);
      break;
    case PL_FFT2_ORDER_ASSAULT:
      for (int i = 0; i < order->n_actors; i++)
        pl_quality_check_close_combat (run, order->actors[i]);
      break;
    default:
      pl_movement_run (run, order);
    }
}

const PlRuleSet pl_fft2 = {
  .id = "fft2",
  .topics = pl_fft2_terms,
  .orders = orders,
  .fields = fields,
  .playable_phases = 1u << PL_FFT2_PHASE_OVERWATCH_FIRST | 1u << PL_FFT2_PHASE_MOVEMENT
                     | 1u << PL_FFT2_PHASE_OVERWATCH_LAST | 1u << PL_FFT2_PHASE_FIRE,
  .n_shown_markers = PL_FFT2_MARKER_HITS,
  .n_everyday_markers = PL_FFT2_MARKER_MISSILES_LOW,
  .marker_applies = marker_applies,
  .is_doomed = pl_fft2_is_doomed,
  .offers = offers,
  .can_act = can_act,
  .list_duties = list_duties,
  .check = check,
  .forecast = forecast,
  .run = run_order,
  .score = pl_victory_score,
};
