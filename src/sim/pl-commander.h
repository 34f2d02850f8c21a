/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer's player for one side of a battle on the map. It is shown only that side's view and
 * the questions that are put to it, and so knows neither what is hidden nor the dice to come. */

#pragma once

#include "rules/pl-rule-set.h"
#include "sim/pl-staff.h"

typedef struct _PlCommander PlCommander;

/* @staff must outlive it. @stances has one for each stand of @opening. @whim varies its close calls
 * from one battle to the next. */
PlCommander *pl_commander_new (const PlRuleSet *rules,
                               PlStaff *staff,
                               const PlState *opening,
                               const PlStance *stances,
                               int side,
                               guint32 whim);

void pl_commander_free (PlCommander *self);

/* Has it think about the phase afresh, as it must when somebody else has changed the battle. */
void pl_commander_reconsider (PlCommander *self);

/* Sets the next order that it would give in this phase, which the rules allow. Returns FALSE once
 * it has nothing more to do there. @view must be its side's. */
gboolean pl_commander_order (PlCommander *self, const PlView *view, PlOrder *order);

/* @question must have options. */
PlOption pl_commander_choose (const PlCommander *self, const PlQuestion *question);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlCommander, pl_commander_free)
