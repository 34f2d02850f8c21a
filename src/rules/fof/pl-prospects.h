/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The exact chances of a shot. */

#pragma once

#include "rules/fof/pl-shot.h"
#include "rules/pl-rule-set.h"

/* Of one pool against @n_figures. */
void pl_prospects_of_pools (const PlRoll *attack,
                            const PlRoll *defence,
                            int n_figures,
                            PlForecast *forecast);

/* Fills in the rolls and the chances, as they would be if nobody reacted first. Against a vehicle
 * they are those of the worst damage. */
void pl_prospects_of_shot (const PlView *view, const PlShot *shot, PlForecast *forecast);

/* Allows in the chances for a @check without which nothing happens. */
void pl_prospects_hang_on (const PlRoll *check, PlForecast *forecast);
