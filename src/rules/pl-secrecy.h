/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What may be shown to whom, where players share a screen. A viewer is a side, PL_PUBLIC or
 * PL_REFEREE. */

#pragma once

#include "rules/pl-rule-set.h"

typedef enum
{
  PL_TAKING_BACK_FREE,
  PL_TAKING_BACK_TELLING, /* the viewer has learnt something since, or it was the other player's
                             move */
  PL_TAKING_BACK_BARRED,  /* it would leave the battle, for pages that show everything */
} PlTakingBack;

/* The side that has to answer the waiting question, if nobody else may see it. Otherwise PL_PUBLIC.
 */
int pl_secrecy_find_asked (const PlRuleSet *rules, const PlBattle *battle);

/* Who should have the screen: a side, or PL_PUBLIC if there is nothing to hide from either just
 * now. It is never the computer's side. */
int pl_secrecy_find_seat (const PlRuleSet *rules, const PlBattle *battle);

/* For going back from @battle to @earlier, which may be NULL. */
PlTakingBack pl_secrecy_judge_undo (const PlBattle *battle, const PlBattle *earlier, int viewer);

static inline gboolean
pl_secrecy_is_told (PlAudience audience, int viewer)
{
  return viewer == PL_REFEREE || audience == PL_AUDIENCE_ALL
         || (audience & PL_AUDIENCE_OF (viewer)) != 0;
}
