/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The orders to move (chapter 6): measured on the map, and taken on the players' word on the
 * table. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* Whether @stand still has a move to make. */
gboolean pl_movement_is_possible (const PlView *view, int stand);

/* On the map. The first actor is sent to the order's place, and the rest keep their places
 * relative to it, each going as far as it can. */
PlRefusal pl_movement_check (const PlView *view, const PlOrder *order);
void pl_movement_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
PlShading *pl_movement_reach (const PlView *view, const PlOrder *order);
void pl_movement_run (PlRun *run, const PlOrder *order);

void pl_movement_face (PlRun *run, const PlOrder *order, int stand);

/* On the table. */
void pl_movement_mark (PlRun *run, const PlOrder *order, int stand);

PlRefusal pl_movement_check_withdrawal (const PlView *view, int stand);
PlRefusal pl_movement_check_exit (const PlView *view, int stand);
void pl_movement_withdraw (PlRun *run, const PlOrder *order, int stand);

/* On the map it comes before the move, and on the table it stands for the move. */
PlRefusal pl_movement_check_strategic (const PlView *view, int stand);
void pl_movement_go_strategic (PlRun *run, const PlOrder *order, int stand);
