/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The order to fire: any number of stands at one target. */

#pragma once

#include "rules/fft2/pl-volley.h"
#include "rules/pl-run.h"

/* Plans @firer's part in @order: with the weapon asked for, or else its most dangerous. Returns
 * why it may not fire, or PL_REFUSAL_NONE. The volley has no shots if it could not fire even with
 * the referee's leave. */
int pl_fire_plan (const PlView *view, const PlOrder *order, int firer, PlVolley *volley);

/* Whether @stand has a legal shot at any enemy. */
gboolean pl_fire_is_possible (const PlView *view, int stand);

/* Offers open ground, and every terrain that shelters a target. */
void pl_fire_offer_cover (const PlView *view, PlField *field);

PlRefusal pl_fire_check (const PlView *view, const PlOrder *order);
void pl_fire_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_fire_run (PlRun *run, const PlOrder *order);
