/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table that makes FFT2 a rule set. */

#include "rules/fft2/pl-fft2.h"

#include "rules/fft2/pl-bombardment.h"
#include "rules/fft2/pl-close-combat.h"
#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-landing.h"
#include "rules/fft2/pl-movement.h"
#include "rules/fft2/pl-orders.h"
#include "rules/fft2/pl-passengers.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-reinforcements.h"
#include "rules/fft2/pl-sequence.h"
#include "rules/fft2/pl-smoke.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-swamp.h"
#include "rules/fft2/variant/pl-escort.h"
#include "rules/fft2/variant/pl-fall-of-shot.h"
#include "rules/pl-arrivals.h"
#include "rules/pl-score.h"
#include "rules/pl-victory.h"

static const PlFieldSpec fields[PL_MAX_FIELDS] = {
  [PL_FFT2_FIELD_WEAPON] = { PL_FIELD_WEAPON, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_RANGE] = { PL_FIELD_FACT, PL_MEMORY_PAIRING },
  [PL_FFT2_FIELD_ASPECT] = { PL_FIELD_FACT, PL_MEMORY_PAIRING },
  [PL_FFT2_FIELD_COVER] = { PL_FIELD_TERRAIN, PL_MEMORY_TARGET },
  [PL_FFT2_FIELD_TARGET_MOVED] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_SHOTS] = { PL_FIELD_NUMBER, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_SMOKE] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_SCOOT] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_ROUTE] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_GEAR] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_AMMUNITION] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_SHEAF] = { PL_FIELD_FACT, PL_MEMORY_ACTOR },
  [PL_FFT2_FIELD_TEMPLATES] = { PL_FIELD_FACT, PL_MEMORY_ACTOR },
  [PL_FFT2_FIELD_BEARING] = { PL_FIELD_DEGREES, PL_MEMORY_ACTOR },
  [PL_FFT2_FIELD_OBSERVER] = { PL_FIELD_STAND, PL_MEMORY_ACTOR },
  [PL_FFT2_FIELD_SHELTER] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_SPOTTED] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_FACTORS] = { PL_FIELD_NUMBER, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_CALIBRE] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_FOOTING] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_ACCOUNT] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_GUNS] = { PL_FIELD_OFFER, PL_MEMORY_ACTOR },
  [PL_FFT2_FIELD_REGISTERED] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_PROTECTION] = { PL_FIELD_FACT, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_MISSION] = { PL_FIELD_NUMBER, PL_MEMORY_ACTOR },
  [PL_FFT2_FIELD_STANDS] = { PL_FIELD_NUMBER, PL_MEMORY_NONE },
  [PL_FFT2_FIELD_BORE] = { PL_FIELD_FACT, PL_MEMORY_NONE },
};

static guint
list_phases (const PlScenario *scenario)
{
  guint all = (1u << (PL_FFT2_PHASE_FINAL + 1)) - 1;

  return pl_scenario_has_option (scenario, PL_FFT2_OPTION_ARTILLERY_VARIANT)
             ? all & ~(1u << PL_FFT2_PHASE_ARTILLERY)
             : all & ~(1u << PL_FFT2_PHASE_CALLS | 1u << PL_FFT2_PHASE_MISSIONS);
}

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
    case PL_FFT2_MARKER_DISCHARGING:
      return type->kind == PL_KIND_VEHICLE;
    case PL_FFT2_MARKER_MISSILES_OUT:
    case PL_FFT2_MARKER_MISSILES_LOW:
      return type->weapons[PL_MOUNT_MISSILE].generation > 0
             || type->weapons[PL_MOUNT_MAW].generation > 0;
    case PL_FFT2_MARKER_STUCK:
    case PL_FFT2_MARKER_WADED:
      return type->mobility != PL_MOBILITY_LEG;
    case PL_FFT2_MARKER_POISED:
      return (type->traits & PL_TRAIT_LIGHT_INFANTRY) != 0;
    case PL_FFT2_MARKER_SCOOTING: /* only the rules can set these */
    case PL_FFT2_MARKER_ARRIVED:
      return FALSE;
    default:
      return TRUE;
    }
}

static void
list_duties (const PlView *view, GArray *duties)
{
  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *stand = pl_view_stand (view, i);

      if (!pl_stand_is_in_play (stand))
        continue;

      if (pl_fft2_is_doomed (stand)
          && (pl_fire_is_possible (view, i) || pl_bombardment_is_possible (view, i)))
        pl_duties_add (duties, PL_FFT2_DUTY_LAST_SHOT, i);
      if (pl_fft2_has (stand, PL_FFT2_MARKER_SCOOTING)
          && !pl_fft2_has (stand, PL_FFT2_MARKER_SCOOTED))
        pl_duties_add (duties, PL_FFT2_DUTY_SCOOT, i);
    }

  pl_reinforcements_list_duties (view, duties);
  pl_landing_list_duties (view, duties);
  pl_fall_of_shot_list_duties (view, duties);
  pl_swamp_list_duties (view, duties);
  pl_quality_list_duties (view, duties);
  pl_passengers_list_duties (view, duties);
  pl_close_combat_list_duties (view, duties);
  pl_smoke_list_duties (view, duties);
}

static gboolean
suggest (const PlView *view, PlOrder *order)
{
  return pl_landing_suggest (view, order) || pl_fall_of_shot_suggest (view, order);
}

static PlShading *
reach (const PlView *view, const PlOrder *order)
{
  if (order->kind == PL_FFT2_ORDER_DEPLOY)
    return pl_arrivals_zone (view, order->actors[0]);

  return order->kind == PL_FFT2_ORDER_MOVE ? pl_movement_reach (view, order) : NULL;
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
      pl_passengers_waive (run);
      pl_victory_take_objectives (run);
      pl_run_emit (run, (PlEvent){ PL_EVENT_MODE, PL_NONE, .mode = PL_MODE_RESULT_ONLY });
      break;
    case PL_ORDER_CONCEDE:
      pl_sequence_end_battle (run, PL_ENDING_CONCEDED, order->side);
      break;
    case PL_ORDER_END_NOW:
      pl_sequence_end_battle (run, PL_ENDING_CALLED, PL_NONE);
      break;
    case PL_ORDER_LABEL:
      pl_run_label (run, order);
      break;
    case PL_ORDER_ROLL:
      pl_run_roll_any (run, order);
      break;
    default:
      pl_orders_run (run, order);
    }

  pl_escort_mark_vehicles (run);
}

const PlRuleSet pl_fft2 = {
  .id = "fft2",
  .topics = pl_fft2_terms,
  .orders = pl_orders_specs,
  .fields = fields,
  .playable_phases = ~(1u << PL_FFT2_PHASE_MISSIONS | 1u << PL_FFT2_PHASE_FINAL),
  .planning_phases = 1u << PL_FFT2_PHASE_COMMAND | 1u << PL_FFT2_PHASE_CALLS,
  .moving_phases = 1u << PL_FFT2_PHASE_MOVEMENT,
  .replying_phases = 1u << PL_FFT2_PHASE_OVERWATCH_FIRST | 1u << PL_FFT2_PHASE_OVERWATCH_LAST
                     | 1u << PL_FFT2_PHASE_ARTILLERY,
  .shared_phases = 1u << PL_FFT2_PHASE_FIRE,
  .has_spotting = TRUE,
  .hiding_options = (guint64) 1 << PL_FFT2_OPTION_HIDDEN_UNITS,
  .n_shown_markers = PL_FFT2_MARKER_HITS,
  .n_everyday_markers = PL_FFT2_MARKER_MISSILES_LOW,
  .passed_results = 1u << PL_FFT2_RESULT_PASSED | 1u << PL_FFT2_RESULT_UNIT_HOLDS,
  .short_marker = PL_FFT2_MARKER_MISSILES_LOW,
  .spent_marker = PL_FFT2_MARKER_MISSILES_OUT,
  .terms = { PL_FFT2_ROLL_ANY, PL_FFT2_ROLL_ARRIVAL, PL_FFT2_ROLL_HELD, PL_FFT2_ROLL_TAKEN,
             PL_FFT2_ROLL_WAY_OUT, PL_FFT2_REASON_ONE_DIE, PL_FFT2_REASON_DICE,
             PL_FFT2_REASON_SCENARIO, PL_FFT2_CHOICE_FIRST_SIDE, PL_FFT2_CHOICE_THIS_EDGE,
             PL_FFT2_CHOICE_OTHER_EDGE, PL_FFT2_MARKER_ARRIVED, PL_FFT2_NOTE_ARRIVED,
             PL_FFT2_CHOICE_HOLD_THERE },
  .has_player_turns = TRUE,
  .hit_note = PL_NONE,
  .n_statuses = PL_STATUS_DESTROYED + 1,
  .scores_removed = TRUE,
  .list_phases = list_phases,
  .marker_applies = marker_applies,
  .is_doomed = pl_fft2_is_doomed,
  .offers = pl_orders_offers,
  .can_act = pl_orders_can_act,
  .list_duties = list_duties,
  .suggest = suggest,
  .reach = reach,
  .list_screens = pl_smoke_list_screens,
  .check = pl_orders_check,
  .forecast = pl_orders_forecast,
  .run = run_order,

};
