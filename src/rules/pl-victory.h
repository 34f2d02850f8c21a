/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Objectives, and the end of a battle, under any rule set. */

#pragma once

#include "rules/pl-run.h"

/* On the table it asks who has each objective whose time is up, unless more of @turn is to come. */
void pl_victory_end_turn (PlRun *run, int turn, gboolean is_whole);

/* Scores @n_stands of @side that have left by @edge. */
void pl_victory_count_exits (PlRun *run, int side, PlEdge edge, int n_stands);

gboolean pl_victory_is_in_the_field (const PlRun *run, int side);

/* Whether that is false of either side. */
gboolean pl_victory_is_field_cleared (const PlRun *run);

/* On the map, gives each objective to a side that has it to itself. */
void pl_victory_take_objectives (PlRun *run);

/* If the battle is over, brings its outcome up to date with a correction. */
void pl_victory_score_again (PlRun *run);

/* @loser is the side that conceded, or PL_NONE. No stand may be left doomed. */
void pl_victory_end (PlRun *run, PlEnding ending, int loser);

/* On the table: the edge by which @stand exits. It asks only if more than one would score. */
PlEdge pl_victory_ask_exit (PlRun *run, int stand);
