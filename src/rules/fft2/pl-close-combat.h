/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who fights in close combat, and what movement they have afterwards (§16.2, §16.7). On the map it
 * follows from where the stands are. On the table the players name them in an order. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* On the map, fights every combat that the moves have led to. Returns whether any of the attackers
 * can move on. */
gboolean pl_close_combat_settle (PlRun *run);

void pl_close_combat_list_duties (const PlView *view, GArray *duties);

/* On the table the actors attack the enemies that the order covers. */
PlRefusal pl_close_combat_check_attacker (const PlView *view, int stand);
PlRefusal pl_close_combat_check (const PlView *view, const PlOrder *order);
void pl_close_combat_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_close_combat_run (PlRun *run, const PlOrder *order);
