/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A forward observer's fire mission (§W13). */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

PlRefusal pl_mortars_check_team (const PlView *view, const PlTeam *team);
PlRefusal pl_mortars_check (const PlView *view, const PlOrder *order);

/* The chances are those of the first team on foot that is under it. */
void pl_mortars_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);

void pl_mortars_call (PlRun *run, const PlOrder *order, const PlTeam *team);
