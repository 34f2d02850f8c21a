/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who has been seen (chapter 10). A stand is spotted when one enemy has both a line of sight to it
 * and the range to detect it, and stays so until a phase begins with no enemy line of sight. On the
 * table that is left to the players. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"
#include "survey/pl-base.h"

/* Whether @stand has a line of sight to @base, through whatever smoke it can see through. */
gboolean pl_spotting_can_see (const PlView *view, int stand, const PlBase *base);
gboolean pl_spotting_sees_stand (const PlView *view, int stand, const PlStandState *other);

void pl_spotting_set (PlRun *run, int stand, gboolean spotted);

/* Spots every stand that can be. */
void pl_spotting_look (PlRun *run);

/* The same, where only @stand has changed. */
void pl_spotting_look_around (PlRun *run, int stand);

/* Whether that would spot anything. */
gboolean pl_spotting_has_news (const PlView *view, int stand);

/* At the start of a phase: also loses track of those that nobody can see any longer. */
void pl_spotting_refresh (PlRun *run);
