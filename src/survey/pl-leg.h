/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One straight part of a move, cut wherever its price may change. Only pl-route.c needs this. */

#pragma once

#include "survey/pl-index.h"
#include "survey/pl-route.h"

/* A place along a leg where the price may change. */
typedef struct
{
  double fraction;
  const PlMapEdge *edge; /* of the area or obstacle that is crossed here, or NULL */
} PlCut;

/* A part of a leg that follows a road, or that comes up to a wreck. */
typedef struct
{
  double start, end;
  const PlTerrain *road; /* or NULL */
  int wreck;
} PlStretch;

typedef struct
{
  const PlSetting *setting;
  const PlTraveller *traveller;
  const PlIndex *index;
  const PlTerrain *terrain; /* the whole table */
  GArray *cuts;             /* in order */
  GArray *stretches;

  PlPoint from, to;
  double length;
  const PlTerrain *ground; /* where the walk has got to, or NULL until that is looked up */
} PlLeg;

/* It borrows its arguments, and can be surveyed again and again. */
PlLeg pl_leg_make (const PlSetting *setting, const PlTraveller *traveller);
void pl_leg_clear (PlLeg *self);

/* Finds the edges that it crosses and the roads that it follows. The second looks only at @edges.
 */
void pl_leg_survey (PlLeg *self, PlPoint from, PlPoint to);
void pl_leg_survey_among (
    PlLeg *self, PlPoint from, PlPoint to, const PlMapEdge *const *edges, int n_edges);

/* @edge may be NULL. */
void pl_leg_cut (PlLeg *self, double fraction, const PlMapEdge *edge);

/* Finds the wrecks on its roads, then cuts it at the ends of each stretch and at its own end. */
void pl_leg_finish (PlLeg *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlLeg, pl_leg_clear)
