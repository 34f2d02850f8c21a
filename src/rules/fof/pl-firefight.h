/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One team's fire, from the first die to the last morale check (§W7 to §W11). */

#pragma once

#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"

/* How many dice of suppression fire have to pass. */
int pl_firefight_to_suppress (const PlView *view, const PlTeam *victims);

/* With @is_shelling there is a morale check, hit or miss. */
void pl_firefight_strike_men (PlRun *run,
                              const PlShot *shot,
                              const PlBurst *volley,
                              gboolean is_shelling);

/* Logs an attack. */
void pl_firefight_announce (PlRun *run, int firer, int target, PlFofWeapon weapon);

void pl_firefight_play (PlRun *run, const PlShot *shot);
