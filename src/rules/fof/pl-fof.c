/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table that makes Force on Force a rule set. */

#include "rules/fof/pl-fof.h"

#include "rules/fof/pl-casualties.h"
#include "rules/fof/pl-fof-orders.h"
#include "rules/fof/pl-manoeuvre.h"
#include "rules/fof/pl-standpoint.h"
#include "rules/fof/pl-stations.h"
#include "rules/fof/pl-team.h"
#include "rules/fof/pl-turn.h"
#include "rules/pl-victory.h"

#define OWN_MARKERS                                                                                \
  (1u << PL_FOF_MARKER_DOWN | 1u << PL_FOF_MARKER_LIGHT_WOUND | 1u << PL_FOF_MARKER_USED)

static const PlFieldSpec fields[PL_MAX_FIELDS] = {
  [PL_FOF_FIELD_MANNER] = { PL_FIELD_FACT },
  [PL_FOF_FIELD_AIM] = { PL_FIELD_FACT },
  [PL_FOF_FIELD_WEAPONS] = { PL_FIELD_FACT },
  [PL_FOF_FIELD_PASSENGERS] = { PL_FIELD_FACT },
  [PL_FOF_FIELD_ONE_SHOT] = { PL_FIELD_FACT },
  [PL_FOF_FIELD_RANGE] = { PL_FIELD_RANGE, PL_MEMORY_PAIRING },
  [PL_FOF_FIELD_COVER] = { PL_FIELD_FACT },
  [PL_FOF_FIELD_FACE] = { PL_FIELD_FACT, PL_MEMORY_PAIRING },
  [PL_FOF_FIELD_PACE] = { PL_FIELD_FACT },
  [PL_FOF_FIELD_CROSSING] = { PL_FIELD_FACT },
  [PL_FOF_FIELD_POSITION] = { PL_FIELD_FACT },
  [PL_FOF_FIELD_CARRIER] = { PL_FIELD_STAND },
  [PL_FOF_FIELD_TEAM] = { PL_FIELD_STAND },
};

/* §P2: the sniper team comes only with the observer. */
static guint64
list_options (const PlScenario *scenario)
{
  return scenario->options
         | (guint64) pl_scenario_has_option (scenario, PL_FOF_OPTION_SNIPER)
               << PL_FOF_OPTION_OBSERVER;
}

static guint
list_phases (const PlScenario *scenario)
{
  return (2u << PL_FOF_PHASE_END) - 1;
}

static gboolean
marker_applies (const PlStandType *type, int marker)
{
  gboolean is_vehicle = type->kind == PL_KIND_VEHICLE;

  if (marker == PL_FOF_MARKER_DOWN || marker == PL_FOF_MARKER_LIGHT_WOUND
      || marker == PL_FOF_MARKER_PRISONERS)
    return !is_vehicle;

  if (marker >= PL_FOF_MARKER_UNBUTTONED && marker <= PL_FOF_MARKER_IMMOBILE)
    return is_vehicle;

  return marker == PL_FOF_MARKER_USED ? type->profile->armaments[0].is_one_shot
                                      : marker != PL_FOF_MARKER_ARRIVED;
}

static void
gather (const PlView *view, int stand, PlOrder *order)
{
  PlTeam team = pl_team_of (view, stand);

  pl_order_add_actor (order, team.lead);

  for (int i = 0; !pl_team_is_vehicle (&team) && i < team.n_members; i++)
    pl_order_add_actor (order, team.members[i]);
}

static int
recall_position (const PlView *view, int stand)
{
  PlTeam team = pl_team_of (view, stand);
  PlField field = { 0 };

  if (pl_view_is_on_map (view) || !pl_team_is_fit (view, &team) || pl_team_is_carried (view, &team))
    return PL_NONE;

  pl_standpoint_ask_cover (&field, PL_NONE, &team, pl_standpoint_cover (view, &team, NULL));

  return field.value;
}

static void
list_duties (const PlView *view, GArray *duties)
{
  if (view->state->now.phase == PL_FOF_PHASE_ARRIVALS && pl_view_is_on_map (view))
    pl_duties_add (duties, PL_FOF_DUTY_SET_UP, PL_NONE);

  pl_casualties_list_duties (view, duties);
}

static PlShading *
reach (const PlView *view, const PlOrder *order)
{
  PlTeam team = pl_team_of (view, order->actors[0]);

  if ((order->kind != PL_FOF_ORDER_MOVE && order->kind != PL_FOF_ORDER_PLACE)
      || !pl_fof_orders_can_act (view, team.lead, order->kind))
    return NULL;

  return order->kind == PL_FOF_ORDER_MOVE ? pl_manoeuvre_reach (view, &team)
                                          : pl_stations_reach (view, &team);
}

static void
run_order (PlRun *run, const PlOrder *order)
{
  switch (order->kind)
    {
    case PL_ORDER_BEGIN:
      pl_turn_begin (run);
      break;

    case PL_ORDER_END_PHASE:
      pl_turn_end_phase (run);
      break;

    case PL_ORDER_CATCH_UP:
      pl_turn_catch_up (run, order->until);
      break;

    case PL_ORDER_EDIT:
      pl_run_edit (run, order);
      pl_victory_score_again (run);
      break;

    case PL_ORDER_RESULT_ONLY:
      pl_victory_take_objectives (run);
      pl_run_emit (run, (PlEvent){ PL_EVENT_MODE, PL_NONE, .mode = PL_MODE_RESULT_ONLY });
      break;

    case PL_ORDER_CONCEDE:
    case PL_ORDER_END_NOW:
      pl_turn_end_battle (run,
                          order->kind == PL_ORDER_CONCEDE ? PL_ENDING_CONCEDED : PL_ENDING_CALLED,
                          order->kind == PL_ORDER_CONCEDE ? order->side : PL_NONE);
      break;

    case PL_ORDER_LABEL:
      pl_run_label (run, order);
      break;

    case PL_ORDER_ROLL:
      pl_run_roll_any (run, order);
      break;

    default:
      pl_fof_orders_run (run, order);
    }

  pl_turn_tidy (run);
}

const PlRuleSet pl_fof = {
  .id = "fof",
  .topics = pl_fof_terms,
  .orders = pl_fof_orders_specs,
  .fields = fields,
  .playable_phases = ~(1u << PL_FOF_PHASE_FIRST_AID | 1u << PL_FOF_PHASE_INITIATIVE),
  .moving_phases = 1u << PL_FOF_PHASE_ACTIVATIONS,
  .n_shown_markers = PL_FOF_MARKER_SHOTS,
  .n_everyday_markers = PL_FOF_MARKER_LIGHT_WOUND,
  .passed_results = 1u << PL_FOF_RESULT_HOLDS,
  .short_marker = PL_FOF_MARKER_USED,
  .spent_marker = PL_FOF_MARKER_USED,
  .terms = { PL_FOF_ROLL_ANY, PL_FOF_ROLL_ARRIVAL, PL_FOF_ROLL_HELD, PL_FOF_ROLL_TAKEN,
             PL_FOF_ROLL_WAY_OUT, PL_FOF_REASON_ONE_DIE, PL_FOF_REASON_DICE, PL_FOF_REASON_SCENARIO,
             PL_FOF_CHOICE_FIRST_SIDE, PL_FOF_CHOICE_YES, PL_FOF_CHOICE_NO, PL_FOF_MARKER_ARRIVED,
             PL_FOF_NOTE_ARRIVED, PL_NONE },
  .has_figures = TRUE,
  .unit_markers = ~OWN_MARKERS,
  .hit_note = PL_FOF_NOTE_HIT,
  .join_note = PL_FOF_NOTE_JOINS,
  .n_statuses = PL_STATUS_CAPTURED + 1,
  .list_options = list_options,
  .list_phases = list_phases,
  .marker_applies = marker_applies,
  .is_doomed = pl_casualties_is_down,
  .gather = gather,
  .recall_position = recall_position,
  .offers = pl_fof_orders_offers,
  .can_act = pl_fof_orders_can_act,
  .list_duties = list_duties,
  .reach = reach,
  .check = pl_fof_orders_check,
  .forecast = pl_fof_orders_forecast,
  .run = run_order,
};
