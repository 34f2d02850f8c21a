/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Close assault, and taking prisoners (§W12). */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

/* The chances are those of the attacker's first blow. */
void pl_assault_foresee (const PlView *view,
                         const PlTeam *attacker,
                         const PlTeam *defender,
                         PlForecast *forecast);

/* Against a team with nobody standing, it takes no check and meets no fire. */
void pl_assault_play (PlRun *run, int attacker, int defender);
