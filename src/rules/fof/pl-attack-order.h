/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An activated team's fire or assault: its form, its refusals, and setting it going. */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

PlRefusal pl_attack_order_check (const PlView *view, const PlOrder *order);
void pl_attack_order_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_attack_order_run (PlRun *run, const PlOrder *order, const PlTeam *team);
