/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a team may still do in its turn (§W4, §W6). Units activate one at a time, so that one which
 * has begun is finished as soon as another acts. */

#pragma once

#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

/* Now or, in the End phase, earlier in this turn. */
int pl_activation_initiative (const PlView *view);

PlRefusal pl_activation_check (const PlView *view, const PlTeam *team);
PlRefusal pl_activation_check_move (const PlView *view, const PlTeam *team);
PlRefusal pl_activation_check_fire (const PlView *view, const PlTeam *team);

/* Men who have fired or dismounted cannot move Rapid, but vehicles always can (§P3). */
PlPace pl_activation_best_pace (const PlView *view, const PlTeam *team);

/* Ends the activation of any other team that has begun one. */
void pl_activation_begin (PlRun *run, const PlTeam *team);

void pl_activation_set_off (PlRun *run, const PlTeam *team, PlPace pace);

/* Marks the team of @stand as activated if it @is_spent, or has nothing left to do. */
void pl_activation_review (PlRun *run, int stand, gboolean is_spent);

PlRefusal pl_activation_check_overwatch (const PlView *view, const PlTeam *team);
void pl_activation_go_on_overwatch (PlRun *run, const PlOrder *order, const PlTeam *team);

/* Overwatch was its activation. */
void pl_activation_leave_overwatch (PlRun *run, const PlTeam *team);

/* Whether it has moved or fired in an activation of this turn. */
gboolean pl_activation_has_acted (const PlView *view, const PlTeam *team);
