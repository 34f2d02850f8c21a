/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Movement (chapter 6): measured on the map, and taken on the players' word on the table. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

gboolean pl_movement_is_possible (const PlView *view, int stand);
PlRefusal pl_movement_check (const PlView *view, const PlOrder *order);
void pl_movement_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_movement_run (PlRun *run, const PlOrder *order);
