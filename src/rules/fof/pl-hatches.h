/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Vehicle commanders, buttoned up and unbuttoned (§P4). */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

/* Whether it has the penalty in reaction tests. A soft-skinned vehicle has no hatch to close. */
gboolean pl_hatches_hinder (const PlView *view, const PlTeam *team);

PlRefusal pl_hatches_check_unbutton (const PlView *view, const PlTeam *team);
PlRefusal pl_hatches_check_button_up (const PlView *view, const PlTeam *team);
void pl_hatches_unbutton (PlRun *run, const PlOrder *order, const PlTeam *team);
void pl_hatches_button_up (PlRun *run, const PlOrder *order, const PlTeam *team);

/* For an exposed commander of @vehicle who has been fired at, and may have been hit. */
void pl_hatches_come_under_fire (PlRun *run, int vehicle);

/* A hit on @vehicle may fell its exposed commander, whatever else it does. */
void pl_hatches_take_hit (PlRun *run, int vehicle, int by);

/* Notes that an exposed commander has had an enemy in sight. */
void pl_hatches_meet_enemy (PlRun *run, const PlTeam *team);

/* On the map, does that for every commander who has one in sight now. */
void pl_hatches_look_round (PlRun *run);

/* Whether any vehicle has a hatch to open or close. */
gboolean pl_hatches_exist (const PlView *view);

/* A commander who had enemies in sight in the last turn checks to stay up. */
void pl_hatches_start_turn (PlRun *run);
