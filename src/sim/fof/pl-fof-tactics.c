/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the computer plays each phase of Force on Force. */

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-fof.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-standpoint.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-score.h"
#include "sim/fof/pl-marksmanship.h"
#include "sim/pl-errands.h"
#include "sim/pl-siting.h"
#include "sim/pl-tactics.h"

#define ELBOW_ROOM (2 * PL_INCH)
#define DISMOUNTING_RANGE (4 * PL_INCH)
#define PATIENCE 0.03
#define GOOD_SHOT 0.15

/* In the order in which a team's activation goes through them. */
typedef enum
{
  CHORE_CALL,
  CHORE_DISMOUNT,
  CHORE_ASSAULT,
  CHORE_FIRE_FIRST,
  CHORE_MOVE,
  CHORE_FIRE,
  CHORE_FIRE_AGAIN,
  CHORE_PASSENGERS,
} Chore;

static gboolean
is_piece (const PlView *view, int stand)
{
  PlTeam team;

  if (!pl_stand_is_on_table (pl_view_stand (view, stand)))
    return FALSE;

  team = pl_team_of (view, stand);
  return team.lead == stand && team.n_standing > 0;
}

static PlTraveller
make_traveller (const PlView *view, int piece)
{
  PlTeam team = pl_team_of (view, piece);
  PlTraveller traveller = pl_footwork_traveller (view, &team);

  /* It will not run all the way. */
  traveller.allowance += traveller.allowance / 3;
  return traveller;
}

static PlSiting
site (PlCommander *self, const PlView *view, const PlTeam *team, PlLength allowance, PlOrder *order)
{
  PlMover mover = { team->lead,
                    allowance,
                    pl_footwork_speed (view, team, PL_PACE_TACTICAL),
                    .settled = CHORE_MOVE,
                    .elbow_room = ELBOW_ROOM,
                    .patience = PATIENCE };

  return pl_siting_choose (self, view, &mover, order);
}

static PlSiting
plan_move (PlCommander *self, const PlView *view, const PlTeam *team, PlOrder *order)
{
  gboolean may_move = pl_activation_check_move (view, team).reason == PL_REFUSAL_NONE;
  PlSiting siting;

  *order = pl_commander_order_for (self, PL_FOF_ORDER_MOVE, team->lead);
  siting = site (
      self, view, team,
      may_move ? pl_footwork_speed (view, team, pl_activation_best_pace (view, team)) : 0, order);

  /* The rules find the cheapest way for themselves. */
  order->n_waypoints = 0;
  return siting;
}

static gboolean
dismount (PlCommander *self, const PlView *view, const PlTeam *team, PlOrder *order)
{
  PlTeam passengers;
  PlSiting siting;

  if (!pl_team_is_vehicle (team) || !pl_shot_find_passengers (view, team->vehicle, &passengers))
    return FALSE;

  siting = site (self, view, team, 0, order);
  *order = pl_commander_order_for (self, PL_FOF_ORDER_DISMOUNT, passengers.lead);
  return (siting.turns < 0.2 || siting.enemy_range < DISMOUNTING_RANGE
          || pl_team_has (view, team, PL_FOF_MARKER_IMMOBILE))
         && pl_commander_may (self, view, order);
}

static gboolean
move (PlCommander *self, const PlView *view, const PlTeam *team, PlOrder *order)
{
  int objective = self->errands[team->lead].objective;

  *order = pl_commander_order_for (self, PL_FOF_ORDER_EXIT, team->lead);
  if (objective != PL_NONE && pl_score_is_open_exit (view, (guint) objective, self->side)
      && pl_commander_may (self, view, order))
    return TRUE;

  return plan_move (self, view, team, order).moves && pl_commander_may (self, view, order);
}

/* It fires before a short move that would leave it a worse shot. */
static gboolean
fire_first (PlCommander *self, const PlView *view, const PlTeam *team, PlOrder *order)
{
  PlSiting siting = plan_move (self, view, team, order);

  return siting.moves && siting.gait == PL_GAIT_HALF && siting.offence >= siting.offence_after
         && pl_marksmanship_aim (self, view, team, order);
}

static gboolean
do_chore (PlCommander *self, const PlView *view, const PlTeam *team, Chore chore, PlOrder *order)
{
  PlTeam passengers;

  switch (chore)
    {
    case CHORE_CALL:
      return pl_marksmanship_call (self, view, team, order);
    case CHORE_DISMOUNT:
      return dismount (self, view, team, order);
    case CHORE_ASSAULT:
      return pl_marksmanship_assault (self, view, team, order);
    case CHORE_FIRE_FIRST:
      return fire_first (self, view, team, order);
    case CHORE_MOVE:
      return move (self, view, team, order);
    case CHORE_FIRE:
    case CHORE_FIRE_AGAIN:
      return pl_marksmanship_aim (self, view, team, order);
    case CHORE_PASSENGERS:
      return pl_team_is_vehicle (team) && pl_shot_find_passengers (view, team->vehicle, &passengers)
             && pl_marksmanship_aim (self, view, &passengers, order);
    }

  return FALSE;
}

static gboolean
activate (PlCommander *self, const PlView *view, const PlTeam *team, PlOrder *order)
{
  for (Chore chore = CHORE_CALL; chore <= CHORE_PASSENGERS; chore++)
    if (pl_commander_take_chore (self, team->lead, chore)
        && pl_activation_check (view, team).reason == PL_REFUSAL_NONE
        && do_chore (self, view, team, chore, order))
      return TRUE;

  return FALSE;
}

/* A team that is where it wants to be covers any that are not, unless it has a good shot of its
 * own. */
static gboolean
watch (PlCommander *self, const PlView *view, const PlTeam *team, PlOrder *order)
{
  gboolean is_needed = FALSE;
  PlSiting siting = plan_move (self, view, team, order);

  if (siting.moves || siting.offence == 0 || siting.offence > GOOD_SHOT)
    return FALSE;

  for (PlTeam other = { .lead = PL_NONE }; !is_needed && pl_team_next (view, &other);)
    is_needed = other.side == self->side && is_piece (view, other.lead)
                && plan_move (self, view, &other, order).moves;

  *order = pl_commander_order_for (self, PL_FOF_ORDER_OVERWATCH, team->lead);
  return is_needed && pl_commander_may (self, view, order);
}

static gboolean
place (PlCommander *self, const PlView *view, const PlTeam *team, PlOrder *order)
{
  *order = pl_commander_order_for (self, PL_FOF_ORDER_PLACE, team->lead);

  return pl_team_has (view, team, PL_FOF_MARKER_ARRIVED)
         && site (self, view, team, PL_MAX_LENGTH, order).moves
         && pl_commander_may (self, view, order);
}

static gboolean
order_team (PlCommander *self, const PlView *view, const PlTeam *team, PlOrder *order)
{
  switch ((PlFofPhase) view->state->now.phase)
    {
    case PL_FOF_PHASE_ARRIVALS:
      return pl_commander_take_chore (self, team->lead, CHORE_MOVE)
             && place (self, view, team, order);
    case PL_FOF_PHASE_OVERWATCH:
      return pl_commander_take_chore (self, team->lead, CHORE_FIRE)
             && pl_activation_check_overwatch (view, team).reason == PL_REFUSAL_NONE
             && watch (self, view, team, order);
    case PL_FOF_PHASE_ACTIVATIONS:
    case PL_FOF_PHASE_END:
      return activate (self, view, team, order);
    case PL_FOF_PHASE_FIRST_AID:
    case PL_FOF_PHASE_INITIATIVE:
    case PL_FOF_PHASE_HATCHES:
      break;
    }

  return FALSE;
}

static gboolean
give_order (PlCommander *self, const PlView *view, PlOrder *order)
{
  if (view->state->now.side != self->side && view->state->now.phase != PL_FOF_PHASE_ARRIVALS)
    return FALSE;

  pl_errands_review (self, view);
  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    if (team.side == self->side && is_piece (view, team.lead)
        && order_team (self, view, &team, order))
      return TRUE;

  return FALSE;
}

/* It reacts and interrupts with whatever can fire, and never merely to move. */
static PlOption
choose (const PlQuestion *question)
{
  return question
      ->options[question->options[0].choice == PL_FOF_CHOICE_MOVES_INSTEAD ? question->n_options - 1
                                                                           : 0];
}

const PlTactics pl_fof_tactics = {
  give_order, choose, is_piece, make_traveller, pl_marksmanship_menace, { 0.6, 0.05, 0.25 }
};
