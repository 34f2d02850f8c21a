/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands each order of Force on Force to the file for its subject. An order is given to the whole
 * team of any stand that is picked. */

#pragma once

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-team.h"

extern const PlOrderSpec pl_fof_orders_specs[PL_FOF_N_ORDERS];

PlOrderSet pl_fof_orders_offers (const PlView *view);
gboolean pl_fof_orders_can_act (const PlView *view, int stand, int kind);

/* Whether @team has anything to do that the phase is for. */
gboolean pl_fof_orders_has_routine (const PlView *view, const PlTeam *team);

PlRefusal pl_fof_orders_check (const PlView *view, const PlOrder *order);
void pl_fof_orders_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_fof_orders_run (PlRun *run, const PlOrder *order);
