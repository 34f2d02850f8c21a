/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-errands.h"

#include "rules/campaign/pl-call-up.h"
#include "rules/pl-score.h"
#include "sim/pl-tactics.h"

/* A stand has to be well inside an objective, since a move may fall a little short. */
#define MARGIN (PL_INCH / 2)

/* What an area is worth that scores only through an award. */
#define TARGET_POINTS 5

#define DISTANCE 0.35 /* the discount for each turn of the way */
#define OTHER_KIND 0.35
#define CONCENTRATION 6 /* stands, that an attack needs before more count for less */

typedef struct
{
  PlErrand errand;
  double points;
  double committed; /* the worth of the units that are on their way */
} Aim;

typedef struct
{
  int first, end; /* its stands */
  int lead;
  double worth;
  double turns[PL_MAX_OBJECTIVES + 1]; /* to each aim */
  int aim;                             /* the best for it as things stand, or PL_NONE */
  double rating;                       /* of that */
} Group;

/* A side with no stance of its own attacks unless it starts with most of what there is to hold. */
static PlStance
usual_stance (const PlScenario *scenario, int side)
{
  int balance = 0;
  gboolean has_stakes = FALSE;

  if (scenario->forces[side].stance != PL_STANCE_USUAL)
    return scenario->forces[side].stance;

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);

      if (pl_objective_is_area (objective))
        balance += objective->holder == side || !pl_objective_is_open_to (objective, side)
                       ? objective->points
                       : -objective->points;
      else if (objective->goal == PL_GOAL_TARGET || objective->goal == PL_GOAL_EXIT)
        balance += objective->side == side ? -TARGET_POINTS : TARGET_POINTS;
      else
        continue;
      has_stakes = TRUE;
    }

  return (has_stakes ? balance > 0 : side != scenario->attacker) ? PL_STANCE_DEFEND
                                                                 : PL_STANCE_ATTACK;
}

PlStance *
pl_errands_list_stances (const PlCampaign *campaign,
                         const PlScenario *scenario,
                         const PlState *opening)
{
  PlStance *stances = g_new0 (PlStance, opening->n_stands + 1);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_autoptr (GArray) answers = pl_call_up (campaign, scenario, side);

      for (int i = 0; i < opening->n_stands; i++)
        {
          if (opening->stands[i].side != side)
            continue;

          for (guint j = 0; j < answers->len; j++)
            if (g_array_index (answers, PlAnswered, j).unit->id == opening->stands[i].unit)
              stances[i] = pl_force_call (&scenario->forces[side],
                                          g_array_index (answers, PlAnswered, j).call)
                               ->stance;
          if (stances[i] == PL_STANCE_USUAL)
            stances[i] = usual_stance (scenario, side);
        }
    }

  return stances;
}

/* A target counts by the turn of the next award for reaching it. */
static int
find_deadline (const PlView *view, const PlObjective *objective)
{
  const PlScenario *scenario = view->setting->scenario;
  int deadline = objective->turn > 0 ? MIN (objective->turn, scenario->turns) : scenario->turns;

  for (guint i = 0; objective->goal == PL_GOAL_TARGET && i < scenario->objectives->len; i++)
    {
      const PlObjective *award = pl_scenario_objective (scenario, i);

      if (award->goal == PL_GOAL_REACH && award->turn >= view->state->now.turn)
        deadline = MIN (deadline, award->turn);
    }

  return deadline;
}

static gboolean
make_aim (const PlCommander *self, const PlView *view, guint index, Aim *aim)
{
  const PlScenario *scenario = view->setting->scenario;
  const PlObjective *objective = pl_scenario_objective (scenario, index);
  int turn = view->state->now.turn;
  gboolean is_target = objective->goal == PL_GOAL_TARGET;

  *aim = (Aim){ { .objective = (int) index,
                  TRUE,
                  { objective->at, MAX (objective->radius - MARGIN, 1) },
                  .n_turns = find_deadline (view, objective) - turn + 1 },
                is_target ? TARGET_POINTS : objective->points };

  if (pl_score_is_open_exit (view, index, self->side))
    {
      aim->errand.destination = (PlDestination){ .edge = objective->edge };
      aim->points *= pl_state_count (view->state, self->side, PL_STATUS_IN_PLAY);
      return aim->points > 0;
    }

  aim->errand.is_held = is_target ? objective->side != self->side
                                  : view->state->holders[index] == self->side
                                        || (view->state->holders[index] == PL_NONE
                                            && !pl_objective_is_open_to (objective, self->side));
  return is_target
         || (aim->points > 0 && pl_score_is_contested (scenario, view->state, index, turn));
}

/* With nothing to hold or take, an attacker looks for the enemy where that set up. */
static int
list_aims (const PlCommander *self, const PlView *view, Aim *aims)
{
  const PlScenario *scenario = view->setting->scenario;
  int n_aims = 0;

  for (guint i = 0; i < scenario->objectives->len; i++)
    n_aims += make_aim (self, view, i, &aims[n_aims]);
  if (n_aims > 0)
    return n_aims;

  aims[0] = (Aim){ { .objective = PL_NONE,
                     TRUE,
                     { pl_box_centre (pl_scenario_zone_bounds (scenario, pl_enemy_of (self->side))),
                       PL_FOOT },
                     .n_turns = 2 * scenario->turns },
                   1 };
  return 1;
}

/* Squads go to their targets whole. */
static gboolean
are_grouped (const PlStandState *a, const PlStandState *b, gboolean by_squad)
{
  return a->side == b->side
         && (a->unit == b->unit || (by_squad && a->formation != 0 && a->formation == b->formation));
}

static double
count_turns (PlCommander *self, const PlView *view, int piece, const PlDestination *destination)
{
  PlTraveller traveller = self->tactics->traveller (view, piece);
  PlPoint at = pl_view_stand (view, piece)->at;
  PlLength cost = pl_going_costs_to (pl_staff_going (self->staff, &traveller),
                                     destination)[pl_atlas_find (self->staff->atlas, at)];

  return (cost != PL_UNREACHED ? cost : 4.0 * pl_point_distance (at, destination->at))
         / MAX (traveller.allowance, PL_INCH);
}

static GArray *
list_groups (PlCommander *self, const PlView *view, const Aim *aims, int n_aims)
{
  const PlStandState *stands = view->state->stands;
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (Group));
  gboolean by_squad = FALSE;

  for (int i = 0; i < n_aims; i++)
    by_squad |=
        aims[i].errand.objective != PL_NONE && !aims[i].errand.is_held
        && pl_scenario_objective (view->setting->scenario, (guint) aims[i].errand.objective)->goal
               == PL_GOAL_TARGET;

  for (Group group = { 0 }; group.end < self->n_stands;)
    {
      group = (Group){ group.end, group.end, PL_NONE, .aim = PL_NONE };
      for (; group.end < self->n_stands
             && are_grouped (&stands[group.first], &stands[group.end], by_squad);
           group.end++)
        if (stands[group.end].side == self->side && self->tactics->is_piece (view, group.end))
          {
            group.worth += pl_commander_worth (self, view, &stands[group.end]);
            if (group.lead == PL_NONE)
              group.lead = group.end;
          }

      for (int i = 0; group.lead != PL_NONE && i < n_aims; i++)
        group.turns[i] = count_turns (self, view, group.lead, &aims[i].errand.destination);
      if (group.lead != PL_NONE)
        g_array_append_val (groups, group);
    }

  return groups;
}

/* Attackers keep together more than defenders do, and each has less use for the other's kind of
 * aim. */
static double
rate (const PlCommander *self, const Group *group, const Aim *aim, double turns)
{
  gboolean attacks = self->errands[group->first].stance == PL_STANCE_ATTACK;
  double rating = aim->points / (1 + DISTANCE * turns);

  if (aim->errand.is_held == attacks)
    rating *= OTHER_KIND;
  if (turns > aim->errand.n_turns)
    rating /= 10;

  return rating
         / (group->worth + aim->committed
            + (attacks && !self->rules->has_figures ? CONCENTRATION : 0));
}

static void
send (PlCommander *self, const Group *group, Aim *aim)
{
  aim->committed += group->worth;

  for (int i = group->first; i < group->end; i++)
    {
      PlStance stance = self->errands[i].stance;

      self->errands[i] = aim->errand;
      self->errands[i].stance = stance;
      self->errands[i].has_destination =
          aim->errand.objective != PL_NONE || stance == PL_STANCE_ATTACK;
    }
}

static void
choose_aim (const PlCommander *self, Group *group, const Aim *aims, int n_aims)
{
  for (int i = 0; i < n_aims; i++)
    {
      double rating = rate (self, group, &aims[i], group->turns[i]);

      if (i == 0 || rating > group->rating)
        {
          group->aim = i;
          group->rating = rating;
        }
    }
}

/* The most telling goes first, which makes its aim worth less to the others that chose it. */
static void
assign (PlCommander *self, const PlView *view)
{
  Aim aims[PL_MAX_OBJECTIVES + 1];
  int n_aims = list_aims (self, view, aims);
  g_autoptr (GArray) groups = list_groups (self, view, aims, n_aims);
  int taken = PL_NONE;

  while (groups->len > 0)
    {
      guint best = 0;

      for (guint i = 0; i < groups->len; i++)
        {
          Group *group = &g_array_index (groups, Group, i);

          if (group->aim == taken)
            choose_aim (self, group, aims, n_aims);
          if (group->rating > g_array_index (groups, Group, best).rating)
            best = i;
        }

      taken = g_array_index (groups, Group, best).aim;
      send (self, &g_array_index (groups, Group, best), &aims[taken]);
      g_array_remove_index (groups, best);
    }
}

void
pl_errands_review (PlCommander *self, const PlView *view)
{
  if (!self->has_reviewed)
    assign (self, view);
  self->has_reviewed = TRUE;
}
