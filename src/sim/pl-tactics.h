/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the computer has to know of one game, and what a commander keeps in mind. A piece is what
 * moves as one: a stand, or a team of figures by its first. */

#pragma once

#include "sim/pl-commander.h"

#define PL_MENACE_STEP PL_INCH
#define PL_MENACE_STEPS 72

/* How far a piece has moved before it fires. */
typedef enum
{
  PL_GAIT_STILL,
  PL_GAIT_HALF,
  PL_GAIT_FULL,
} PlGait;

#define PL_N_GAITS (PL_GAIT_FULL + 1)

/* The share of one piece that another can expect to take out in a turn, by range. */
typedef struct
{
  gint64 key;
  float sheltered[PL_MENACE_STEPS];
  float open[PL_MENACE_STEPS];
} PlMenace;

/* An enemy piece as it was last seen. */
typedef struct
{
  PlStandState stand;
  int turn; /* or 0 if it is not known */
  gboolean is_in_sight;
} PlSighting;

/* What a stand's unit has been sent to do. */
typedef struct
{
  PlStance stance;
  int objective; /* or PL_NONE */
  gboolean has_destination;
  PlDestination destination;
  gboolean is_held; /* by its own side */
  int n_turns;      /* that it has left to get there, this one included */
} PlErrand;

/* The weights of pl-siting.c that differ from game to game. */
typedef struct
{
  double exposure; /* how much of each enemy's fire a piece that is alone expects */
  double drive;    /* the pull of an objective that it has plenty of time to take */
  double dash;     /* the cost of a full move near the enemy */
} PlTemper;

typedef struct
{
  /* As pl_commander_order(). */
  gboolean (*order) (PlCommander *commander, const PlView *view, PlOrder *order);
  PlOption (*choose) (const PlQuestion *question);

  gboolean (*is_piece) (const PlView *view, int stand);
  PlTraveller (*traveller) (const PlView *view, int piece); /* with its whole allowance */
  const PlMenace *(*menace) (PlCommander *commander,
                             const PlView *view,
                             const PlStandState *firer,
                             const PlStandState *target,
                             PlGait gait);
  PlTemper temper;
} PlTactics;

struct _PlCommander
{
  const PlRuleSet *rules;
  const PlTactics *tactics;
  PlStaff *staff;
  int side;
  guint32 whim;
  int n_stands;
  double mean_price; /* of its own stands */

  PlMoment moment; /* that it last gave thought to */
  guint *chores;   /* for each stand: bit n if it has been seen to, in some way, in this phase */
  GQueue agenda;   /* of PlOrder: what it has decided on in this phase */
  int stage;       /* of the phase, as the tactics count them */
  GHashTable *menaces; /* those that hold only for this phase */

  PlSighting *sightings;
  int *known; /* the stands that have one, in order */
  int n_known;
  gboolean has_unknown; /* enemies, that are still to be found */
  PlErrand *errands;
  gboolean has_reviewed; /* them, in this phase */
};

extern const PlTactics pl_fft2_tactics;
extern const PlTactics pl_fof_tactics;

/* Marks @chore as done for @stand, and returns whether it was still to do. */
static inline gboolean
pl_commander_take_chore (PlCommander *self, int stand, guint chore)
{
  gboolean is_due = (self->chores[stand] >> chore & 1) == 0;

  self->chores[stand] |= 1u << chore;
  return is_due;
}

static inline gboolean
pl_commander_may (const PlCommander *self, const PlView *view, const PlOrder *order)
{
  return self->rules->check (view, order).reason == PL_REFUSAL_NONE;
}

/* About 1 for a stand like its own, with whatever it carries that @view shows. */
double pl_commander_worth (const PlCommander *self, const PlView *view, const PlStandState *stand);

/* From 0 to 1, and always the same for the same numbers in one battle. */
double pl_commander_fancy (const PlCommander *self, int stand, int number);

static inline PlOrder
pl_commander_order_for (const PlCommander *self, int kind, int stand)
{
  PlOrder order = pl_order_make (kind, self->side);

  pl_order_add_actor (&order, stand);
  return order;
}

static inline double
pl_menace_at (const PlMenace *self, PlLength range, gboolean is_sheltered)
{
  return (is_sheltered ? self->sheltered
                       : self->open)[MIN (range / PL_MENACE_STEP, PL_MENACE_STEPS - 1)];
}

/* The menace with @key in @table. One that @is_new is all 0, for the caller to fill in. */
PlMenace *pl_menace_look_up (GHashTable *table, gint64 key, gboolean *is_new);
