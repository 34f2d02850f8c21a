/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sequence of a turn (§W1), from the start of the battle to its end. The side of a moment is
 * the one with the initiative, except in the End phase, when the other acts. */

#pragma once

#include "rules/pl-rule-set.h"

/* Puts right what an order or the referee has left: nobody stays in a vehicle that has gone,
 * Pinned teams go to ground, and everybody on the table is in plain view. */
void pl_turn_tidy (PlRun *run);

/* @loser is the side that concedes, or PL_NONE. */
void pl_turn_end_battle (PlRun *run, PlEnding ending, int loser);

void pl_turn_end_phase (PlRun *run);
void pl_turn_begin (PlRun *run);

/* Men who are down stay so, for the referee to mark or the next first aid to settle. */
void pl_turn_catch_up (PlRun *run, PlMoment until);
