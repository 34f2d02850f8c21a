/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Choosing a team's place without a move: as it arrives, after the program has moved it, or when a
 * squad leader changes teams. */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

PlRefusal pl_stations_check_team (const PlView *view, const PlTeam *team);
PlRefusal pl_stations_check (const PlView *view, const PlOrder *order);
void pl_stations_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
PlShading *pl_stations_reach (const PlView *view, const PlTeam *team);
void pl_stations_run (PlRun *run, const PlOrder *order, const PlTeam *team);
PlRefusal pl_stations_check_join (const PlView *view, const PlTeam *team);
void pl_stations_forecast_join (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_stations_join (PlRun *run, const PlOrder *order, const PlTeam *team);

/* Each squad leader who has just come on alone joins the first team of his squad. */
void pl_stations_post_leaders (PlRun *run);
