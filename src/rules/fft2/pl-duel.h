/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One attack on its own, between two stands and outside any campaign. It is a real battle, so its
 * odds and dice are those of play. */

#pragma once

#include "model/pl-battle.h"
#include "rules/fft2/pl-fft2.h"

#define PL_DUEL_FIRER 0
#define PL_DUEL_TARGET 1

typedef struct
{
  int type;
  PlQuality quality;
  gboolean pinned; /* or suppressed, if it is a vehicle */
} PlDuellist;

typedef struct
{
  PlDuellist firer;
  PlDuellist target;
  PlFft2Weapon weapon; /* a gun stands for the better of two */
  PlLength range;
  gboolean flank;
  int cover;
  gboolean target_moved;
} PlDuel;

/* A battle in the firer's Fire Phase, with real dice. */
PlBattle *pl_duel_stage (const PlDuel *self, PlTables *tables, PlCatalogue *catalogue);

/* Sets the @order that makes the attack. Returns why it is impossible, or PL_REFUSAL_NONE. */
int pl_duel_aim (const PlDuel *self, const PlBattle *battle, PlOrder *order);
