/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Declaring a call for fire (§V4). Its roll waits until every call has been declared. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

#define PL_REGISTERED_REACH PL_INCH /* how near a registered point a call must be */

gboolean pl_call_for_fire_is_possible (const PlView *view, int stand);

/* Of several actors, the first that can see the spot and has something to call makes the call. */
PlRefusal pl_call_for_fire_check (const PlView *view, const PlOrder *order);
void pl_call_for_fire_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_call_for_fire_declare (PlRun *run, const PlOrder *order);
