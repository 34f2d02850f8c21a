/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Smoke (§10.7): barrages of it, dischargers, the wind, and what it does to sight and fire. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"
#include "survey/pl-sight.h"

/* The smoke that @stand cannot see through. It may be PL_NONE, for the naked eye. */
void pl_smoke_list_screens (const PlView *view, int stand, PlScreens *screens);

/* The worst smoke that fire between two bases goes into, out of or through: a PL_FFT2_FIELD_SMOKE
 * fact. */
PlFft2Fact pl_smoke_between (const PlView *view, const PlBase *firer, const PlBase *target);
gboolean pl_smoke_covers (const PlView *view, const PlBase *base);

/* On the table, the worst smoke that @stand is marked as being in: the same kind of fact. */
PlFft2Fact pl_smoke_around (const PlView *view, int stand);

/* On the table, notes that @stand has gone out of any smoke that it was in. */
void pl_smoke_leave (PlRun *run, int stand);

/* The way that it blows, or PL_NONE until it has mattered. */
PlAngle pl_smoke_wind (const PlView *view);

/* The same, rolling for it if need be. */
PlAngle pl_smoke_find_wind (PlRun *run, int side);

/* Lays a screen of this @kind of token where @order says: at its point, or on the table over the
 * stands that it covers. */
void
pl_smoke_lay (PlRun *run, PlFft2Token kind, const PlOrder *order, PlAngle bearing, PlExtent extent);

void pl_smoke_list_duties (const PlView *view, GArray *duties);

PlRefusal pl_smoke_check_discharge (const PlView *view, int stand);
void pl_smoke_ready_dischargers (PlRun *run, const PlOrder *order, int stand);

/* At the end of a phase. */
void pl_smoke_fire_dischargers (PlRun *run);

/* The rolls of a Command Phase, for both sides' smoke. */
gboolean pl_smoke_is_present (const PlView *view);
void pl_smoke_disperse (PlRun *run);
