/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Barrages that land at once, with no marker: direct HE (§15.8), guns on the table that see their
 * target (§15.7), a battalion's mortars (§15.9) and those integral to infantry (§13.10). */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* Whether @stand has mortars that can go on overwatch. */
gboolean pl_bombardment_reacts (const PlView *view, int stand);

/* Whether @stand could fire one at an enemy just now. */
gboolean pl_bombardment_is_possible (const PlView *view, int stand);

/* The same, or else smoke. */
gboolean pl_bombardment_has_use (const PlView *view, int stand);

/* Stands of the first actor's type add their factors together, and any others are left out. */
PlRefusal pl_bombardment_check (const PlView *view, const PlOrder *order);
void pl_bombardment_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_bombardment_run (PlRun *run, const PlOrder *order);

/* On the table, a barrage from no stand in particular, whose strength is given on the form. */
PlRefusal pl_bombardment_check_other (const PlView *view, const PlOrder *order);
void pl_bombardment_forecast_other (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_bombardment_run_other (PlRun *run, const PlOrder *order);

/* The refusal for a gun or a mortar that has moved too much to fire, or PL_REFUSAL_NONE. */
int pl_bombardment_check_setting_up (const PlView *view, int stand);

/* A quick look, which is FALSE only if @stand could not aim at where @target is. */
gboolean pl_bombardment_may_reach (const PlView *view, int stand, int target);
