/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who goes first, of a unit that has the initiative and one that has not (§W5). */

#pragma once

#include "rules/fof/pl-team.h"

typedef struct
{
  int sides;
  int modifier;
} PlTestDie;

/* That the unit with the initiative goes first. */
double pl_reaction_test_chance (PlTestDie initiative, PlTestDie other, int pass);

/* Returns whether @initiative goes first. The other die is not rolled where it cannot matter. */
gboolean pl_reaction_test_play (PlRun *run, const PlTeam *initiative, const PlTeam *other);
