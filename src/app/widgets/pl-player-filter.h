/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A choice of one player, or of everyone. It shows only where there are players, and emits
 * "changed" for the user's own choices. */

#pragma once

#include <adwaita.h>

#include "model/pl-roster.h"

#define PL_TYPE_PLAYER_FILTER (pl_player_filter_get_type ())
G_DECLARE_FINAL_TYPE (PlPlayerFilter, pl_player_filter, PL, PLAYER_FILTER, AdwBin)

/* It keeps its choice while that player is in @roster. */
void pl_player_filter_show (PlPlayerFilter *self, const PlRoster *roster);

/* NULL for everyone. */
const char *pl_player_filter_get (PlPlayerFilter *self);
void pl_player_filter_reset (PlPlayerFilter *self);
