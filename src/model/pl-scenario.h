/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The plan of one battle: ground, forces, length and what wins. A scenario is shared, and never
 * changes once it is read. */

#pragma once

#include "model/pl-fire-plan.h"
#include "model/pl-map.h"
#include "model/pl-roster.h"

/* Inside a scenario or battle a side is 0 or 1, the index of its force. */
#define PL_N_SIDES 2
#define PL_MAX_OBJECTIVES 16
#define PL_MAX_TURNS 99
#define PL_MAX_VICTORY_POINTS 1000
#define PL_MAX_SLOT_UNITS 99
#define PL_MAX_SLOT_POINTS 100000

/* The leads that grade a result, where a scenario names none. */
#define PL_CLEAR_LEAD 5
#define PL_DECISIVE_LEAD 15

/* Every rule set has these options. Its own are numbered from PL_N_COMMON_OPTIONS. */
typedef enum
{
  PL_OPTION_CENTIMETRES,  /* a game inch is a centimetre of the table */
  PL_OPTION_NO_MEASURING, /* before an attack is declared */
  PL_OPTION_LEVELS,       /* sight passes over what is lower than its line */
  PL_OPTION_WIDE_EDGES,   /* a stand half an inch into cover is still on its edge */
  PL_N_COMMON_OPTIONS,
} PlCommonOption;

/* The edge by which reinforcements come. */
typedef enum
{
  PL_APPROACH_OWN,
  PL_APPROACH_NORTH, /* these four follow PlEdge */
  PL_APPROACH_EAST,
  PL_APPROACH_SOUTH,
  PL_APPROACH_WEST,
} PlApproach;

typedef struct
{
  PlId stand;
  PlPoint at;
  PlAngle facing;
  int arrives;  /* the turn on which it comes as a reinforcement, or 0 */
  PlId carrier; /* what it starts in, or 0 */
  gboolean off_board;
  int needs; /* the face that brings it on, from that turn; 0 if it is certain */
  PlApproach approach;
  gboolean is_free; /* the program chose the place, and the player may choose another */
} PlPlacement;

/* What a unit mostly consists of. */
typedef enum
{
  PL_ARM_ANY,
  PL_ARM_TANKS,
  PL_ARM_INFANTRY,
  PL_ARM_RECON,
  PL_ARM_ANTI_TANK,
  PL_ARM_ARTILLERY,
} PlArm;

#define PL_N_ARMS (PL_ARM_ARTILLERY + 1)

/* How the computer plays a side or a unit. */
typedef enum
{
  PL_STANCE_USUAL, /* a unit's is its side's, and a side's follows from the objectives */
  PL_STANCE_ATTACK,
  PL_STANCE_DEFEND,
  PL_STANCE_DELAY,
} PlStance;

/* Part of a force: a named unit, or a slot that is filled from the roster as it then stands. */
typedef struct
{
  PlId unit;   /* or 0 for a slot */
  PlArm arm;   /* these three limit a slot */
  int n_units; /* 0 for any number */
  int points;  /* 0 for no cap */
  int arrives; /* these four are as a placement's */
  int needs;
  PlApproach approach;
  gboolean off_board;
  gboolean is_mounted; /* whether its infantry and guns start in its carriers */
  int option;          /* one more than the option without which it stays away, or 0 */
  PlStance stance;
} PlCall;

/* A player's choice to send a unit, ahead of others that fit the same slot, or to keep it back. */
typedef struct
{
  PlId unit;
  gboolean is_rested;
} PlPledge;

typedef struct
{
  PlId side;
  char *mission;
  char *secret;    /* the briefing that only this side reads */
  PlEdge edge;     /* where its stands may withdraw */
  gboolean ready;  /* whether it starts on watch for the enemy */
  int kill_points; /* what it scores for each enemy stand destroyed or seriously wounded */
  int capture_points;
  PlStance stance;
  PlOutline zone;     /* where it sets up; it owns its points, and may have none */
  GArray *calls;      /* of PlCall */
  GArray *pledges;    /* of PlPledge */
  GArray *placements; /* of PlPlacement: set positions, and free ones once it is deployed */
  PlFirePlan fire_plan;
} PlForce;

typedef enum
{
  PL_GOAL_HOLD,      /* an area, at the end of a turn or of the battle */
  PL_GOAL_TAKE,      /* an area, at any time up to a turn; once taken it stays scored */
  PL_GOAL_EXIT,      /* points for each stand that leaves by an edge */
  PL_GOAL_PRESERVE,  /* a share of the side's stands is not lost */
  PL_GOAL_CONDITION, /* anything else, which the referee ticks */

  /* These are for squads of figures. */
  PL_GOAL_TARGET, /* an area that a squad is to get into, which scores nothing in itself */
  PL_GOAL_REACH,  /* every target has a squad in it by a turn; only the best of these scores */
  PL_GOAL_DENY,   /* the enemy's squads are not in their targets by a turn */
} PlGoal;

typedef struct
{
  char *name;
  PlPoint at;
  PlLength radius;
  int points;
  int holder; /* at the start: a side, or PL_NONE */
  PlGoal goal;
  int side; /* that can score it; PL_NONE for either, except to exit or to preserve */
  int turn; /* the last that counts, or 0 for the end of the battle */
  PlEdge edge;
  int share; /* per cent */
} PlObjective;

typedef struct
{
  char *id;
  char *title;
  char *briefing;
  int year; /* or 0 for the campaign's */
  int turns;
  int attacker;
  int initiative_turns; /* for which the attacker has it without a test, where it is tested */
  guint64 options;      /* bit n: the rule set's option n is in force */
  PlForce forces[PL_N_SIDES];
  GArray *objectives; /* of PlObjective */
  int draw_lead;      /* the greatest lead in points that is still a draw */
  int clear_lead;     /* the least for a clear victory */
  int decisive_lead;
  PlMap map;
} PlScenario;

extern const PlVocabulary pl_approaches;
extern const PlVocabulary pl_arms;
extern const PlVocabulary pl_goals;
extern const PlVocabulary pl_stances;

PlScenario *pl_scenario_new (void);
PlScenario *pl_scenario_copy (const PlScenario *self);
void pl_scenario_unref (PlScenario *self);

/* These return NULL if the stand is left out. */
const PlPlacement *pl_force_find_placement (const PlForce *self, PlId stand);
const PlPlacement *pl_scenario_find_placement (const PlScenario *self, int side, PlId stand);

/* A side that has no zone drawn sets up within a foot of its edge, or a quarter of a small table.
 */
PlBox pl_scenario_zone_bounds (const PlScenario *self, int side);
gboolean pl_scenario_is_in_zone (const PlScenario *self, int side, PlPoint point);

/* How many of the units in which its map is shown go to a game inch. */
double pl_scenario_units_per_inch (const PlScenario *self);

/* The map's own, except that a table in the centimetre scale is never shown in inches. */
PlUnits pl_scenario_units (const PlScenario *self);

/* Whether any of its stands starts on the table at a place that the program chose. */
gboolean pl_force_sets_up_freely (const PlForce *self);

/* Leaves only the set positions. */
void pl_force_drop_free_places (PlForce *self);

/* The call that names @unit, or NULL. */
const PlCall *pl_force_find_call (const PlForce *self, PlId unit);

/* Returns NULL if the players have said nothing of @unit. */
const PlPledge *pl_force_find_pledge (const PlForce *self, PlId unit);

/* The newest pledge has the first claim on a slot. */
void pl_force_pledge (PlForce *self, PlId unit, gboolean is_rested);

static inline PlCall *
pl_force_call (const PlForce *self, guint index)
{
  return &g_array_index (self->calls, PlCall, index);
}

static inline PlPlacement *
pl_force_placement (const PlForce *self, guint index)
{
  return &g_array_index (self->placements, PlPlacement, index);
}

/* What is off the board can only be artillery. */
static inline PlArm
pl_call_arm (const PlCall *self)
{
  return self->arm == PL_ARM_ANY && self->off_board ? PL_ARM_ARTILLERY : self->arm;
}

/* Whether the stand starts with a place of its own on the table. */
static inline gboolean
pl_placement_is_in_sight (const PlPlacement *self)
{
  return self->arrives == 0 && !self->off_board && self->carrier == 0;
}

static inline PlEdge
pl_force_entry_edge (const PlForce *self, PlApproach approach)
{
  return approach == PL_APPROACH_OWN ? self->edge : (PlEdge) (approach - PL_APPROACH_NORTH);
}

static inline gboolean
pl_objective_is_area (const PlObjective *self)
{
  return self->goal == PL_GOAL_HOLD || self->goal == PL_GOAL_TAKE;
}

static inline gboolean
pl_objective_has_place (const PlObjective *self)
{
  return pl_objective_is_area (self) || self->goal == PL_GOAL_TARGET;
}

/* Whether it has to name the side that it is for. */
static inline gboolean
pl_goal_is_one_sided (PlGoal goal)
{
  return goal == PL_GOAL_EXIT || goal == PL_GOAL_PRESERVE || goal >= PL_GOAL_TARGET;
}

static inline gboolean
pl_objective_is_open_to (const PlObjective *self, int side)
{
  return side != PL_NONE && (self->side == PL_NONE || self->side == side);
}

static inline gboolean
pl_scenario_has_option (const PlScenario *self, int option)
{
  return (self->options >> option & 1) != 0;
}

static inline void
pl_scenario_set_option (PlScenario *self, int option, gboolean is_on)
{
  self->options = (self->options & ~((guint64) 1 << option)) | (guint64) (is_on != FALSE) << option;
}

static inline const PlObjective *
pl_scenario_objective (const PlScenario *self, guint index)
{
  return &g_array_index (self->objectives, PlObjective, index);
}

static inline int
pl_enemy_of (int side)
{
  return 1 - side;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlScenario, pl_scenario_unref)
