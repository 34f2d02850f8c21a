/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Men who are hit: who they are (§W8), their first aid (§W9), and their capture (§W12). */

#pragma once

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-team.h"

#define PL_MOST_CASUALTIES_TOLD (PL_FOF_RESULT_MANY_CASUALTIES - PL_FOF_RESULT_NO_CASUALTIES)

/* @by is a stand of the team that hit him. Irregulars have no first aid. */
void pl_casualties_fell (PlRun *run, int figure, int by);

/* Fells @count of those standing in @team, by lot. */
void pl_casualties_inflict (PlRun *run, const PlTeam *team, int count, int by);

/* Rolls both pools, and returns the hits that are left. Nothing is rolled against no dice. */
int pl_casualties_match (PlRun *run, const PlRoll *attack, const PlRoll *defence);

/* Plays one pool against @victims, and returns how many fell. */
int pl_casualties_roll (
    PlRun *run, const PlRoll *attack, const PlRoll *defence, const PlTeam *victims, int by);

void pl_casualties_treat (PlRun *run, int figure, gboolean has_medic);
gboolean pl_casualties_is_down (const PlStandState *stand);

/* Whether anybody is down with a fit man beside him. */
gboolean pl_casualties_await_aid (const PlView *view);

/* At the end of the battle it @is_last, and comes to everybody who is down. */
void pl_casualties_give_aid (PlRun *run, gboolean is_last);

/* Its seriously wounded are taken with it. */
void pl_casualties_capture (PlRun *run, const PlTeam *team, const PlTeam *captors);

/* On the map, @captors take every enemy on foot that they touch and that has nobody standing. */
void pl_casualties_capture_nearby (PlRun *run, const PlTeam *captors);

void pl_casualties_list_duties (const PlView *view, GArray *duties);

/* Bit n is result n, from @first to @last. */
static inline guint
pl_fof_results (PlFofResult first, PlFofResult last)
{
  return (2u << last) - (1u << first);
}
