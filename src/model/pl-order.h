/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player or the referee tells a battle to do. An order is a plain value. */

#pragma once

#include "model/pl-event.h"

#define PL_MAX_ACTORS 48
#define PL_MAX_WAYPOINTS 16
#define PL_MAX_DECLARED 24

/* Every rule set takes these. Its own kinds are numbered from PL_N_COMMON_ORDERS. */
typedef enum
{
  PL_ORDER_BEGIN,
  PL_ORDER_END_PHASE,
  PL_ORDER_EDIT,
  PL_ORDER_CATCH_UP,
  PL_ORDER_RESULT_ONLY,
  PL_ORDER_CONCEDE,
  PL_ORDER_END_NOW,
  PL_ORDER_LABEL, /* the referee's own marker */
  PL_ORDER_ROLL,  /* any dice at all */
  PL_N_COMMON_ORDERS,
} PlCommonOrder;

/* A stand's part in an attack that others have joined since, with the form as it stood. */
typedef struct
{
  int stand;
  int facts[PL_MAX_FIELDS];
} PlDeclaration;

typedef struct
{
  int kind;
  int side;      /* who gives it */
  int overruled; /* the refusal that the referee has set aside, or 0 */
  int n_actors;
  int actors[PL_MAX_ACTORS];
  int target;               /* or PL_NONE */
  int facts[PL_MAX_FIELDS]; /* the form's values, or PL_NONE where the default stands */
  PlPoint to;               /* for an order given by pointing at the map */
  gboolean is_partial;      /* whether a move that cannot get there goes as far as it can */
  int n_waypoints;
  PlPoint waypoints[PL_MAX_WAYPOINTS]; /* on the way there */
  int n_covered;
  int covered[PL_MAX_ACTORS]; /* on the table, the stands of either side that are under a template
                               */
  int n_declared;
  PlDeclaration declared[PL_MAX_DECLARED];
  int token;                     /* the one that it is about, or PL_NONE */
  char name[PL_TOKEN_NAME_SIZE]; /* for PL_ORDER_LABEL */
  int n_dice, n_sides;           /* for PL_ORDER_ROLL */
  PlMoment until;                /* for PL_ORDER_CATCH_UP */
  PlEvent edit; /* for PL_ORDER_EDIT: made to each actor, or once if there is none */
} PlOrder;

PlOrder pl_order_make (int kind, int side);

/* An actor that is there already, or one too many, is left out. */
void pl_order_add_actor (PlOrder *self, int stand);
gboolean pl_order_has_actor (const PlOrder *self, int stand);

/* Makes the order's place a waypoint, if there is room for one more. */
void pl_order_add_waypoint (PlOrder *self);

gboolean pl_order_covers (const PlOrder *self, int stand);
void pl_order_toggle_covered (PlOrder *self, int stand);

/* Moves the actors and their facts to the declarations, if there is room for them all. */
gboolean pl_order_declare (PlOrder *self);
