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

typedef struct
{
  PlId stand;
  PlPoint at;
  PlAngle facing;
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
  PlForce forces[PL_N_SIDES];
  GArray *objectives; /* of PlObjective */
  PlMap map;
} PlScenario;

PlScenario *pl_scenario_new (void);
void pl_scenario_unref (PlScenario *self);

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
