/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who did what in a battle, read from its events. */

#pragma once

#include "model/pl-battle.h"
#include "rules/pl-rule-set.h"

typedef struct
{
  int kills;
  int checks;  /* that it passed */
  int killer;  /* the stand that is credited with its loss, or PL_NONE */
  int lost_on; /* the turn, if it was lost */
} PlDeeds;

/* One for each of the battle's stands. A loss goes to the last enemy that attacked the stand in
 * that player turn, unless the stand has passed a check since. */
PlDeeds *pl_deeds_list (const PlRuleSet *rules, const PlBattle *battle);
