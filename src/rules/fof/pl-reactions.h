/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who reacts to an action, and who interrupts them (§W5, §W6). All are declared before any dice. */

#pragma once

#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"
#include "survey/pl-route.h"

#define PL_MAX_REACTIONS 12

/* What an activated team has declared. */
typedef struct
{
  int actor;
  const PlShot *shot;  /* or NULL */
  int deed;            /* a PlFofDuty: what it does besides firing, or PL_NONE */
  int other;           /* whom that is done to, who may not react to it; or PL_NONE */
  const PlStep *steps; /* its way across the map */
  int n_steps;
} PlAction;

typedef struct
{
  int reactor;
  gboolean dodges;
  int step;    /* where on the way the actor is caught, or PL_NONE */
  int watcher; /* who interrupts, or PL_NONE */

  /* On the table, from the reactor to each of those two. */
  PlLength range, watcher_range;
} PlReaction;

/* Fire in reaction, with whatever will tell best. Returns whether there are any dice to roll. */
gboolean
pl_reactions_make_shot (const PlView *view, int firer, int target, PlLength range, PlShot *shot);

/* Whether the declared fire of @action is at @team. */
gboolean pl_reactions_is_target (const PlView *view, const PlAction *action, const PlTeam *team);

/* Appends each to @reactions as soon as it is named, so that the chain can show it. */
void
pl_reactions_declare (PlRun *run, const PlAction *action, PlReaction *reactions, int *n_reactions);
