/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scoring. The book leaves victory to the scenario, except that a removed stand counts half. */

#pragma once

#include "rules/pl-run.h"

/* At the end of a player turn. On the table, it asks who has each objective whose time is up. */
void pl_victory_end_turn (PlRun *run, PlMoment moment);

/* Scores @n_stands of @side that have left by @edge. */
void pl_victory_count_exits (PlRun *run, int side, PlEdge edge, int n_stands);

/* Whether a side has nothing left in play. */
gboolean pl_victory_is_field_cleared (const PlState *state);

/* On the map, gives each objective to a side that has it to itself. */
void pl_victory_take_objectives (PlRun *run);

/* If the battle is over, brings its outcome up to date with a correction. */
void pl_victory_score_again (PlRun *run);

/* @loser is the side that conceded, or PL_NONE. */
void pl_victory_end (PlRun *run, PlEnding ending, int loser);

/* On the table: the edge by which @stand exits. It asks only if more than one would score. */
PlEdge pl_victory_ask_exit (PlRun *run, int stand);
