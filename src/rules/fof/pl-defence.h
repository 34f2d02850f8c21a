/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dice that a target rolls against fire (§W8, §P7), and what a hit does to a vehicle (§W14). */

#pragma once

#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"

/* In a close assault, where there is no cover. */
PlRoll pl_defence_in_the_open (const PlView *view, const PlTeam *team, int incoming);

PlRoll pl_defence_of_men (const PlView *view, const PlShot *shot, const PlBurst *volley);

/* Whether the face that @shot strikes still has reactive armour. */
gboolean pl_defence_is_reactive (const PlView *view, const PlShot *shot);

/* With @reacts, against a rocket that sets off its reactive armour. */
PlRoll pl_defence_of_vehicle (const PlView *view, const PlShot *shot, gboolean reacts);

/* It needs the face that does any damage. */
PlRoll
pl_defence_damage_roll (const PlView *view, const PlShot *shot, const PlBurst *volley, int n_hits);

PlFofResult pl_defence_read_damage (const PlView *view, const PlRoll *roll, int face);
