/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Getting out of a carrier, and what becomes of those who are in one when it is lost (§12.10). */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* Looks for a free place beside its carrier where @rider can stand. If there is none, @spot is
 * the carrier's own. */
gboolean pl_passengers_find_footing (const PlView *view, int rider, PlPoint *spot);

/* Of its own accord, so that it counts as having moved. */
void pl_passengers_dismount (PlRun *run, int rider);

/* Decides the fate of every passenger whose carrier has left play. */
void pl_passengers_settle (PlRun *run);

/* The same with no dice: those in a wreck get out. */
void pl_passengers_waive (PlRun *run);

void pl_passengers_list_duties (const PlView *view, GArray *duties);
