/* SPDX-License-Identifier: GPL-3.0-or-later */

/* FFT2's own orders: when each is on offer, and the chapter that it is handed to. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

#define PL_FFT2_N_ORDERS (PL_FFT2_ORDER_OTHER_MISSION + 1)

extern const PlOrderSpec pl_orders_specs[PL_FFT2_N_ORDERS];

/* These are the members of PlRuleSet with the same names. */
PlOrderSet pl_orders_offers (const PlView *view);
gboolean pl_orders_can_act (const PlView *view, int stand, int kind);
PlRefusal pl_orders_check (const PlView *view, const PlOrder *order);
void pl_orders_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_orders_run (PlRun *run, const PlOrder *order);
