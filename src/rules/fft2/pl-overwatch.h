/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Overwatch (§12.6): who gets it, and how it interrupts a move on the map. */

#pragma once

#include "rules/fft2/pl-volley.h"
#include "rules/pl-run.h"

/* What the enemy has been offered so far during one stand's move. */
typedef struct _PlWatch PlWatch;

PlWatch *pl_watch_new (PlRun *run, int mover);
void pl_watch_free (PlWatch *self);

/* Finds the enemy's shots with the mover as in @view. */
void pl_watch_look (PlWatch *self, const PlView *view);

/* Whether a shot has come up or changed at the last look or, at the end of the move, is there at
 * all. */
gboolean pl_watch_has_opening (PlWatch *self, gboolean is_last);

/* Whether one from the look before was gone at the last. */
gboolean pl_watch_is_slipping (const PlWatch *self);

/* Offers every watcher's shot in one question, and fires those chosen. Returns TRUE if the enemy
 * wants the move held where it is, to give an order of its own. */
gboolean pl_watch_interrupt (PlWatch *self);

/* At the end of its Fire Phase, gives @stand an overwatch marker if it has earned one, or else a
 * hold fire marker if it could have fired (§12.8). */
void pl_overwatch_grant (PlRun *run, int stand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlWatch, pl_watch_free)
