/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pivots (§12.9): turning to face an enemy that has moved from the front to the flank. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* Remembers where @stand began its Movement Phase. */
void pl_pivot_note_start (PlRun *run, int stand);

/* Whether any stand of @side could pivot, for a move that it has not yet been asked about. */
gboolean pl_pivot_is_due (const PlView *view, int side);

/* Offers all of those in one question. */
void pl_pivot_offer (PlRun *run, int side);

/* Turns @stand towards @enemy. */
void pl_pivot_towards (PlRun *run, int stand, int enemy);
