/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The orders that move a team: across the map, on the table, and off either (§W2, §P3). */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

PlRefusal pl_manoeuvre_check (const PlView *view, const PlOrder *order);
void pl_manoeuvre_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);

/* At Tactical speed. */
PlShading *pl_manoeuvre_reach (const PlView *view, const PlTeam *team);

void pl_manoeuvre_move (PlRun *run, const PlOrder *order, const PlTeam *team);

/* These two serve both a move on the table, and saying where a team is without one. */
void pl_manoeuvre_forecast_account (const PlView *view, const PlOrder *order, PlForecast *forecast);

void pl_manoeuvre_take_account (PlRun *run, const PlOrder *order, const PlTeam *team);
PlRefusal pl_manoeuvre_check_withdrawal (const PlView *view, const PlTeam *team);
PlRefusal pl_manoeuvre_check_exit (const PlView *view, const PlTeam *team);

/* Men who are down get their first aid before they go, and passengers go with their vehicle. */
void pl_manoeuvre_leave (PlRun *run, const PlOrder *order, const PlTeam *team);
