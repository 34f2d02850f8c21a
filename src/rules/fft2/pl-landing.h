/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plotted missions coming due in the enemy's Artillery Phase: correction, cancelling, rockets'
 * scatter and counterbattery fire (§15.3, §15.11, §15.12). */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* Whether @side has any barrage marker down. */
gboolean pl_landing_is_awaited (const PlView *view, int side);

/* Takes up the markers of @side that have nothing behind them: decoys, and missions whose guns are
 * all lost. */
void pl_landing_clear_markers (PlRun *run, int side);

/* For an Artillery Phase that was played without the program: takes up every marker that was due
 * at @moment, and counts its mission as fired. */
void pl_landing_waive (PlRun *run, PlMoment moment);

/* Sets the order that lands the next barrage due on its marker. Returns whether there is one. */
gboolean pl_landing_suggest (const PlView *view, PlOrder *order);

void pl_landing_list_duties (const PlView *view, GArray *duties);

PlRefusal pl_landing_check (const PlView *view, const PlOrder *order);
void pl_landing_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_landing_run (PlRun *run, const PlOrder *order);

/* At the end of the phase, whatever is left lands on its marker. On the table, that is on nobody.
 */
void pl_landing_finish (PlRun *run);

PlRefusal pl_landing_check_cancel (const PlView *view, const PlOrder *order);
void pl_landing_cancel (PlRun *run, const PlOrder *order);
