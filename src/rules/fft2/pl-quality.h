/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Quality checks (chapter 5): for fire, shelling, close combat and losses. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* The check that @stand takes after fire, @hits of which were anti-infantry hits. */
PlRoll pl_quality_fire_check (const PlView *view, int stand, int hits, gboolean is_close);

/* The check after a hit by artillery. @is_light says that it was all L-class. */
PlRoll pl_quality_shelling_check (const PlView *view, int stand, gboolean is_light);

/* Any other check of one stand, with @modifier to the die. */
PlRoll pl_quality_check (
    const PlView *view, PlFft2Roll purpose, int stand, PlFft2Reason reason, int modifier);

/* Whether rockets hit, at the quality that most of the rest of their force has (§15.12). */
PlRoll pl_quality_accuracy_check (const PlView *view, int launcher);

/* Notes a fire check that the players have rolled early. Any pin still waits for the phase's end.
 */
void pl_quality_apply_fire_check (PlRun *run, int stand, gboolean passed);

/* Takes @stand out of play, or marks it to go at the end of the phase if it may still fire. */
void pl_quality_lose (PlRun *run, int stand, PlStatus fate);
void pl_quality_remove_doomed (PlRun *run);

/* Every check that falls due at the end of a phase. */
void pl_quality_settle (PlRun *run);

/* Those of one stand, which is about to leave. Returns whether it is still in play. */
gboolean pl_quality_settle_stand (PlRun *run, int stand);

/* Drops those checks, for a phase that was played without the program. */
void pl_quality_waive (PlRun *run);

/* One for each round, however many the stand has passed before (§5.8). */
void pl_quality_check_close_combat (PlRun *run, int stand, int hits);

/* What follows such a check. */
void pl_quality_apply_close_combat (PlRun *run, int stand, gboolean passed);

gboolean pl_quality_has_loss_checks (const PlView *view);
void pl_quality_check_losses (PlRun *run);

/* Notes that the losses so far call for no further check. */
void pl_quality_count_losses (PlRun *run);

void pl_quality_list_duties (const PlView *view, GArray *duties);
