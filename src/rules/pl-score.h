/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Victory points, as a scenario awards them under any rule set. */

#pragma once

#include "model/pl-view.h"
#include "rules/pl-rule-set.h"

/* In half points, since a stand that is removed may count half. */
int pl_score_losses (const PlRuleSet *rules,
                     const PlScenario *scenario,
                     const PlState *state,
                     int side);

/* In whole points: what objective @index gives @side as things stand. */
int pl_score_objective (const PlScenario *scenario, const PlState *state, guint index, int side);

/* The share of its stands that @side has not lost, rounded down to a whole per cent. */
int pl_score_strength (const PlState *state, int side);

/* The battle as it stands, with no ending. */
PlOutcome pl_score_outcome (const PlRuleSet *rules, const PlView *view);

/* Whether objective @index is an area that can still change hands during @turn. */
gboolean
pl_score_is_contested (const PlScenario *scenario, const PlState *state, guint index, int turn);

/* Whether a stand of @side would score for objective @index by leaving just now. */
gboolean pl_score_is_open_exit (const PlView *view, guint index, int side);

/* The nearest such objective to @stand, or PL_NONE. */
int pl_score_find_exit (const PlView *view, const PlStandState *stand);
