/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The order of fire (§W5, §P1): one action, with every reaction to it and every interruption.
 *
 * Each reaction is played in turn, its interruption first. Then the actor finishes what it
 * declared. Last come the interruptions that failed, and the return fire at those who interrupted.
 */

#pragma once

#include "rules/fof/pl-reactions.h"
#include "rules/pl-rule-set.h"

/* Seven for each reaction, and the action's own. */
#define PL_MAX_STEPS (7 * PL_MAX_REACTIONS + 2)

typedef struct
{
  PlLink link;
  int reaction;        /* that it is part of, or PL_NONE */
  gboolean interrupts; /* it is between the watcher and the reactor */
} PlChainStep;

typedef struct
{
  PlRun *run;
  PlAction action;
  int n_reactions;
  PlReaction reactions[PL_MAX_REACTIONS];
  gboolean is_declaring;
  int n_steps;
  PlChainStep steps[PL_MAX_STEPS];
  int next;
  int reached; /* the step of its way at which the actor is, or PL_NONE */
  gboolean is_target_hidden;
} PlChain;

/* Plays everything that comes before the action's deed, and returns whether the actor can do that.
 * The chain borrows what @action points to. */
gboolean pl_chain_open (PlChain *self, PlRun *run, const PlAction *action);

/* Plays what comes after. */
void pl_chain_close (PlChain *self);
