/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the computer plays each phase of FFT2. */

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/fft2/pl-movement.h"
#include "rules/pl-score.h"
#include "sim/fft2/pl-fire-support.h"
#include "sim/fft2/pl-gunnery.h"
#include "sim/pl-errands.h"
#include "sim/pl-siting.h"
#include "sim/pl-tactics.h"

#define ELBOW_ROOM (11 * PL_INCH / 10)

/* Infantry get out this near the enemy, and get back in for a journey of this many turns. */
#define DISMOUNTING_RANGE (7 * PL_INCH)
#define LONG_WALK 3
#define NEARLY_THERE 0.2
#define RISKY_RIDE 0.2

/* What a stand gains by keeping still: overwatch, or guns that are ready. */
#define PATIENCE 0.05
#define GUNNERS_PATIENCE 0.2
#define OBSERVERS_CURIOSITY 0.3

typedef enum
{
  CHORE_LOAD,
  CHORE_MOVE,

  CHORE_FACE,
  CHORE_SHELL,
} Chore;

/* Sets an order for @stand, or returns FALSE. */
typedef gboolean (*Task) (PlCommander *self, const PlView *view, int stand, PlOrder *order);

static gboolean
is_piece (const PlView *view, int stand)
{
  return pl_stand_is_on_table (&view->state->stands[stand]);
}

static PlTraveller
make_traveller (const PlView *view, int piece)
{
  return pl_allowance_traveller_on_clear_roads (view, pl_view_stand (view, piece));
}

static gboolean
is_armed (const PlStandType *type)
{
  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    if (type->weapons[mount].rof > 0)
      return TRUE;

  return FALSE;
}

static int
find_passenger (const PlView *view, int carrier)
{
  const PlStandState *vehicle = pl_view_stand (view, carrier);

  if (pl_view_type (view, vehicle)->capacity <= 0)
    return PL_NONE;

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fft2_rides_in (&view->state->stands[i], vehicle))
      return i;

  return PL_NONE;
}

static PlMover
make_mover (const PlView *view, int piece, PlLength allowance)
{
  const PlStandState *stand = pl_view_stand (view, piece);
  const PlStandType *type = pl_view_type (view, stand);
  gboolean observes = (type->traits & PL_TRAIT_OBSERVER) != 0;
  int passenger = find_passenger (view, piece);
  gboolean is_shy =
      observes || pl_battery_is_gun (type)
      || (passenger == PL_NONE
              ? !is_armed (type)
              : pl_battery_is_gun (pl_view_type (view, pl_view_stand (view, passenger))));

  return (PlMover){
    .piece = piece,
    .allowance = allowance,
    .half = pl_fft2_half (type->move) - stand->markers[PL_FFT2_MARKER_MOVE_SPENT],
    .cohesion = observes || stand->assignment.is_recon
                    ? 0
                    : view->setting->tables->qualities[stand->quality].cohesion,
    .settled = CHORE_MOVE,
    .elbow_room =
        pl_view_has_option (view, PL_OPTION_CENTIMETRES) ? ELBOW_ROOM * 254 / 100 : ELBOW_ROOM,
    .patience = allowance == PL_MAX_LENGTH ? 0
                : pl_battery_is_gun (type) ? GUNNERS_PATIENCE
                                           : PATIENCE,
    .curiosity = observes ? OBSERVERS_CURIOSITY : 0,
    .is_shy = is_shy,
  };
}

static gboolean
deploy (PlCommander *self, const PlView *view, int stand, PlOrder *order)
{
  PlMover mover;

  if (!self->rules->can_act (view, stand, PL_FFT2_ORDER_DEPLOY))
    return FALSE;

  mover = make_mover (view, stand, PL_MAX_LENGTH);
  *order = pl_commander_order_for (self, PL_FFT2_ORDER_DEPLOY, stand);
  return pl_siting_choose (self, view, &mover, order).moves && pl_commander_may (self, view, order);
}

/* Guns unlimber where they are, and infantry when it is there or the ride has become too risky. */
static gboolean
wants_out (PlCommander *self, const PlView *view, int passenger, const PlSiting *siting)
{
  return pl_battery_is_gun (pl_view_type (view, pl_view_stand (view, passenger)))
         || siting->turns <= NEARLY_THERE || siting->enemy_range <= DISMOUNTING_RANGE
         || (siting->danger > RISKY_RIDE && siting->turns * 2 < self->errands[passenger].n_turns);
}

static gboolean
load (PlCommander *self, const PlView *view, int stand, PlOrder *order)
{
  const PlStandType *type = pl_view_type (view, pl_view_stand (view, stand));
  int passenger = find_passenger (view, stand);
  PlMover mover;
  PlSiting siting;

  if (!is_piece (view, stand)
      || (passenger == PL_NONE
          && (type->kind == PL_KIND_VEHICLE || pl_battery_is_gun (type)
              || self->errands[stand].is_held)))
    return FALSE;

  mover = make_mover (view, stand, 0);
  siting = pl_siting_choose (self, view, &mover, order);
  if (passenger != PL_NONE ? !wants_out (self, view, passenger, &siting)
                           : siting.turns < LONG_WALK || siting.enemy_range < 2 * PL_FOOT)
    return FALSE;

  *order = pl_commander_order_for (
      self, passenger != PL_NONE ? PL_FFT2_ORDER_DISMOUNT : PL_FFT2_ORDER_MOUNT, stand);
  return pl_commander_may (self, view, order);
}

static gboolean
move (PlCommander *self, const PlView *view, int stand, PlOrder *order)
{
  int objective = self->errands[stand].objective;
  PlMover mover;

  if (!is_piece (view, stand) || pl_fft2_has_moved (pl_view_stand (view, stand))
      || !pl_movement_is_possible (view, stand))
    return FALSE;

  *order = pl_commander_order_for (self, PL_FFT2_ORDER_EXIT, stand);
  if (objective != PL_NONE && pl_score_is_open_exit (view, (guint) objective, self->side)
      && pl_commander_may (self, view, order))
    return TRUE;

  mover = make_mover (view, stand, pl_allowance_left (view, pl_view_stand (view, stand)));
  order->kind = PL_FFT2_ORDER_MOVE;
  order->facts[PL_FFT2_FIELD_ROUTE] = PL_FFT2_FACT_STRAIGHT;
  if (!pl_siting_choose (self, view, &mover, order).moves)
    return FALSE;
  if (pl_commander_may (self, view, order))
    return TRUE;

  /* It may be a wreck that is in the way. */
  *order = pl_commander_order_for (self, PL_FFT2_ORDER_PUSH, stand);
  return pl_commander_may (self, view, order);
}

static gboolean
faces_away (const PlView *view, int stand, PlPoint point)
{
  const PlStandState *state = pl_view_stand (view, stand);

  return is_piece (view, stand) && pl_stand_type_has_facing (pl_view_type (view, state))
         && pl_angle_between (state->facing, pl_point_bearing (state->at, point))
                > PL_FFT2_FRONT_ARC * 3 / 4;
}

/* Turning is free, and keeps its front to the nearest enemy that is known. The rest of its unit
 * turns in the same order if they face away too. */
static gboolean
face (PlCommander *self, const PlView *view, int stand, PlOrder *order)
{
  const PlStandState *state = pl_view_stand (view, stand);
  const PlScenario *scenario = view->setting->scenario;
  PlPoint threat = pl_map_nearest_on_edge (
      &scenario->map, scenario->forces[pl_enemy_of (self->side)].edge, state->at);
  PlLength least = 4 * PL_FOOT;

  if (!is_piece (view, stand) || !pl_stand_type_has_facing (pl_view_type (view, state)))
    return FALSE;

  for (int i = 0; i < self->n_known; i++)
    {
      PlPoint at = self->sightings[self->known[i]].stand.at;

      if (pl_point_distance (state->at, at) < least)
        {
          threat = at;
          least = pl_point_distance (state->at, at);
        }
    }
  if (!faces_away (view, stand, threat))
    return FALSE;

  *order = pl_commander_order_for (self, PL_FFT2_ORDER_FACE, stand);
  order->to = threat;
  for (int i = stand + 1; i < pl_state_unit_end (view->state, stand); i++)
    if (least > PL_FOOT && faces_away (view, i, threat)
        && pl_commander_take_chore (self, i, CHORE_FACE))
      pl_order_add_actor (order, i);

  return pl_commander_may (self, view, order);
}

/* Observers are likeliest to be answered, so they call first. */
static gboolean
call_as_observer (PlCommander *self, const PlView *view, int stand, PlOrder *order)
{
  return (pl_view_traits (view, stand) & PL_TRAIT_OBSERVER) != 0
         && pl_fire_support_call (self, view, stand, order);
}

/* Tries each stand once in a phase. */
static gboolean
do_chore (PlCommander *self, const PlView *view, Chore chore, Task task, PlOrder *order)
{
  for (int i = view->state->sides[self->side].first; i < view->state->sides[self->side].end; i++)
    if ((self->chores[i] >> chore & 1) == 0 && view->state->stands[i].side == self->side
        && pl_stand_is_in_play (&view->state->stands[i]) && pl_commander_take_chore (self, i, chore)
        && task (self, view, i, order))
      return TRUE;

  return FALSE;
}

/* Whether nobody in an order that was planned earlier has been lost since. */
static gboolean
is_whole (const PlView *view, const PlOrder *order)
{
  for (int i = 0; i < order->n_actors; i++)
    if (!pl_stand_is_in_play (pl_view_stand (view, order->actors[i])))
      return FALSE;

  return pl_stand_is_in_play (pl_view_stand (view, order->target));
}

/* Each round shares out whatever the ones before it left unfired. */
static gboolean
fire (PlCommander *self, const PlView *view, int n_rounds, PlOrder *order)
{
  while (self->agenda.length > 0 || self->stage < n_rounds)
    {
      g_autofree PlOrder *next = g_queue_pop_head (&self->agenda);

      if (next == NULL)
        {
          pl_gunnery_plan (self, view);
          self->stage = self->agenda.length > 0 ? self->stage + 1 : n_rounds;
        }
      else if (is_whole (view, next) && pl_commander_may (self, view, next))
        {
          *order = *next;
          return TRUE;
        }
    }

  return FALSE;
}

/* A stand that fires from overwatch in its own Movement Phase keeps its watch (§12.6). */
static gboolean
manoeuvre (PlCommander *self, const PlView *view, PlOrder *order)
{
  pl_errands_review (self, view);

  return do_chore (self, view, CHORE_LOAD, load, order)
         || do_chore (self, view, CHORE_MOVE, move, order)
         || do_chore (self, view, CHORE_FACE, face, order) || fire (self, view, 1, order);
}

static gboolean
give_order (PlCommander *self, const PlView *view, PlOrder *order)
{
  gboolean is_own = view->state->now.side == self->side;

  switch ((PlFft2Phase) view->state->now.phase)
    {
    case PL_FFT2_PHASE_COMMAND:
      if (is_own || view->state->now.turn == 1)
        pl_errands_review (self, view);
      return do_chore (self, view, CHORE_MOVE, deploy, order)
             || (is_own && do_chore (self, view, CHORE_SHELL, pl_fire_support_plot, order));
    case PL_FFT2_PHASE_MOVEMENT:
      return is_own && manoeuvre (self, view, order);
    case PL_FFT2_PHASE_OVERWATCH_FIRST:
    case PL_FFT2_PHASE_OVERWATCH_LAST:
    case PL_FFT2_PHASE_FIRE:
      return (!is_own || view->state->now.phase == PL_FFT2_PHASE_FIRE)
             && (fire (self, view, 2, order)
                 || do_chore (self, view, CHORE_SHELL, pl_fire_support_bombard, order));
    case PL_FFT2_PHASE_CALLS:
      return is_own
             && (do_chore (self, view, CHORE_LOAD, call_as_observer, order)
                 || do_chore (self, view, CHORE_SHELL, pl_fire_support_call, order));
    case PL_FFT2_PHASE_MISSIONS:
    case PL_FFT2_PHASE_ARTILLERY:
      return pl_fire_support_land (self, view, order);
    case PL_FFT2_PHASE_FINAL:
      break;
    }

  return FALSE;
}

static PlOption
choose (const PlQuestion *question)
{
  static const PlFft2Choice favourites[] = { PL_FFT2_CHOICE_ALL_PIVOT,
                                             PL_FFT2_CHOICE_BEST_TARGETS };

  if (question->roll.purpose == PL_FFT2_ROLL_OVERWATCH)
    return pl_gunnery_choose_watcher (question);

  for (int i = 0; i < question->n_options; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (favourites); j++)
      if (question->options[i].choice == (int) favourites[j])
        return question->options[i];

  return question->options[0];
}

const PlTactics pl_fft2_tactics = { give_order,        choose,          is_piece, make_traveller,
                                    pl_gunnery_menace, { 1.5, 0.15, 0 } };
