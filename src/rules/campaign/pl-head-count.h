/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counting heads when a battle is over: the rolls to rally, recover and resupply, and what each
 * stand takes away from it. These are house rules, set by a PlPolicy. */

#pragma once

#include "model/pl-campaign.h"

typedef struct
{
  PlClaimKind kind;
  int stand;    /* in the battle; for a rout, the first of the unit */
  PlId subject; /* that stand, or that unit */
  int needs;
  int face;
  gboolean is_typed;
} PlTrial;

typedef struct
{
  GArray *trials;   /* of PlTrial */
  GArray *services; /* a PlEntry for each stand of the battle, as yet without its level */
} PlHeadCount;

/* The entries borrow from the roster. */
PlHeadCount
pl_head_count_take (const PlCampaign *campaign, const PlBattle *battle, const PlPolicy *policy);
void pl_head_count_clear (PlHeadCount *self);

/* The side that holds the field, or PL_NONE. It is the winner, unless the players say otherwise. */
int pl_head_count_field (const PlBattle *battle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlHeadCount, pl_head_count_clear)
