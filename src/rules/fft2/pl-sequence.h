/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sequence of play (§3.2), and the markers that come and go with it. */

#pragma once

#include "rules/pl-run.h"

void pl_sequence_begin (PlRun *run);

/* Settles the phase, and goes on to the next in which anything can happen. */
void pl_sequence_end_phase (PlRun *run);

/* Goes to @until with no dice, taking it that the players have rolled them. */
void pl_sequence_catch_up (PlRun *run, PlMoment until);

/* @loser is the side that conceded, or PL_NONE. */
void pl_sequence_end_battle (PlRun *run, PlEnding ending, int loser);
