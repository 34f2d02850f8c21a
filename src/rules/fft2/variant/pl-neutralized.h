/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Neutralized state (§V8). */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* Whether @stand is neutralized, or rides in something that is. */
gboolean pl_neutralized_applies (const PlView *view, int stand);

void pl_neutralized_mark (PlRun *run, int stand);
void pl_neutralized_recover (PlRun *run, int stand);

/* As the enemy's artillery phase starts, for a stand that no mission is holding down. */
void pl_neutralized_lapse (PlRun *run, int stand);

/* Whether @stand is neutralized, and at @to would be nearer to the enemy than where it is. With no
 * enemy in @view, that means farther from its own edge. */
gboolean pl_neutralized_is_advancing (const PlView *view, const PlStandState *stand, PlPoint to);
