/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Victory points for getting squads into their targets by a turn, and for preventing that (§P2). */

#pragma once

#include "rules/pl-rule-set.h"

/* Gives those that fall due at the end of @turn. On the table it asks about each target. */
void pl_awards_end_turn (PlRun *run, int turn);

/* A side that is left alone on the field has all the time that remains to it. */
void pl_awards_walk_over (PlRun *run, int winner);
