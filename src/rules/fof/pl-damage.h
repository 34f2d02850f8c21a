/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Anti-vehicle fire, damage and bailing out (§W14). */

#pragma once

#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-shot.h"

/* Plays one weapon against the armour of the target of @shot. */
void pl_damage_strike (PlRun *run, const PlShot *shot, const PlBurst *volley);
