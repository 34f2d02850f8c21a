/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Getting into and out of vehicles (§P3), and a vehicle's own smoke (§P7). */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

PlRefusal pl_riding_check_mount (const PlView *view, const PlTeam *team);
void pl_riding_forecast_mount (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_riding_mount (PlRun *run, const PlOrder *order, const PlTeam *team);
PlRefusal pl_riding_check_dismount (const PlView *view, const PlTeam *team);
void pl_riding_dismount (PlRun *run, const PlOrder *order, const PlTeam *team);

/* Everybody leaves @vehicle, which is out of play. That is the end of their turn. */
void pl_riding_abandon (PlRun *run, int vehicle);

PlRefusal pl_riding_check_smoke (const PlView *view, const PlTeam *team);
void pl_riding_discharge_smoke (PlRun *run, const PlOrder *order, const PlTeam *team);
