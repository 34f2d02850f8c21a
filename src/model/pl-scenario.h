/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The plan of one battle: ground, forces, length and what wins. A scenario is shared, and never
 * changes once it is read. */

#pragma once

#include "model/pl-map.h"
#include "model/pl-roster.h"

/* Inside a scenario or battle a side is 0 or 1, the index of its force. */
#define PL_N_SIDES 2
#define PL_MAX_OBJECTIVES 16
#define PL_MAX_TURNS 99

/* Every rule set has these options. Its own are numbered from PL_N_COMMON_OPTIONS. */
typedef enum
{
  PL_OPTION_CENTIMETRES,  /* a game inch is a centimetre of the table */
  PL_OPTION_NO_MEASURING, /* before an attack is declared */
  PL_OPTION_LEVELS,       /* sight passes over what is lower than its line */
  PL_OPTION_WIDE_EDGES,   /* a stand half an inch into cover is still on its edge */
  PL_N_COMMON_OPTIONS,
} PlCommonOption;

typedef struct
{
  PlId stand;
  PlPoint at;
  PlAngle facing;
  int arrives;  /* the turn on which it comes as a reinforcement, or 0 */
  PlId carrier; /* what it starts in, or 0 */
  gboolean off_board;
} PlPlacement;

typedef struct
{
  PlId side;
  char *mission;
  PlEdge edge;        /* where its stands may withdraw */
  gboolean ready;     /* whether it starts on watch for the enemy */
  int kill_points;    /* what it scores for each enemy stand destroyed */
  GArray *placements; /* of PlPlacement */
} PlForce;

typedef struct
{
  char *name;
  PlPoint at;
  PlLength radius;
  int points;
  int holder; /* at the start: a side, or PL_NONE */
} PlObjective;

typedef struct
{
  char *id;
  char *title;
  char *briefing;
  int turns;
  int attacker;
  guint64 options; /* bit n: the rule set's option n is in force */
  PlForce forces[PL_N_SIDES];
  GArray *objectives; /* of PlObjective */
  PlMap map;
} PlScenario;

PlScenario *pl_scenario_new (void);
PlScenario *pl_scenario_copy (const PlScenario *self);
void pl_scenario_unref (PlScenario *self);

/* Returns NULL if the scenario leaves the stand out. */
const PlPlacement *pl_scenario_find_placement (const PlScenario *self, int side, PlId stand);

static inline gboolean
pl_scenario_has_option (const PlScenario *self, int option)
{
  return (self->options >> option & 1) != 0;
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
