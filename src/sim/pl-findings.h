/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What many battles of one scenario came to. It holds only counts, so it is the same whichever
 * order they are added in, and does not grow with their number. */

#pragma once

#include "rules/pl-rule-set.h"
#include "sim/pl-statistics.h"

#define PL_HEAT_CELL (2 * PL_INCH)

/* Over all the games. */
typedef struct
{
  int kills;
  int losses;
  int holds; /* games that it ended on an objective that its side had won */
} PlShowing;

typedef struct
{
  int n_games;
  int results[PL_N_RESULTS];
  int samples[PL_N_RESULTS];                /* the first game with each, or PL_NONE */
  int holds[PL_MAX_OBJECTIVES][PL_N_SIDES]; /* games in which it scored for that side */
  PlSpread *half_points[PL_N_SIDES];
  PlSpread *losses[PL_N_SIDES];

  int n_stands;
  PlShowing *stands;

  int columns, rows;
  int *heat[PL_N_SIDES]; /* how many of that side's stands were lost in each cell */
} PlFindings;

PlFindings *pl_findings_new (const PlScenario *scenario, int n_stands);
void pl_findings_free (PlFindings *self);

/* @battle must be over. */
void pl_findings_add (PlFindings *self, const PlRuleSet *rules, const PlBattle *battle, int game);

void pl_findings_merge (PlFindings *self, const PlFindings *other);

/* With PL_NONE for @side, the draws. */
int pl_findings_count_wins (const PlFindings *self, int side);

/* Of the games that were not drawn. */
PlRate pl_findings_rate_wins (const PlFindings *self, int side);

/* The sum for the unit of @opening that starts at @first. */
PlShowing pl_findings_sum_unit (const PlFindings *self, const PlState *opening, int first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlFindings, pl_findings_free)
