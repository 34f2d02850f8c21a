/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games under the artillery variant. */

#pragma once

#include "support/game.h"

Game *gunnery_new (void);

/* A unit of so many guns off the table. Returns the first. */
int
gunnery_add_guns (Game *game, int side, const char *type, int count, PlTask task, PlId supports);

/* A separate observer on the table, in the last unit so far. */
int gunnery_add_observer (Game *game);

/* Plays up to blue's first Calls Phase. */
void gunnery_start (Game *game, PlMode mode);

/* A call by @caller for the guns that the form lists under @scope. @gun is the first of them, or
 * PL_NONE for any. On the map it is for the spot at 30″, 24″. */
PlOrder gunnery_call (Game *game, int caller, PlFft2Fact scope, int gun);

/* What the form says of the chosen guns. */
PlOffer gunnery_offer (Game *game, PlOrder call);

/* Declares @call, rolls a 6 for it, and gives the order that brings it down. */
void gunnery_bring_down (Game *game, PlOrder call);
