/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One attack on its own, between two stands and outside any campaign. It is a real battle, so its
 * odds and dice are those of play. */

#pragma once

#include "model/pl-battle.h"
#include "rules/fft2/pl-fft2.h"

#define PL_DUEL_FIRER 0
#define PL_DUEL_TARGET 1

typedef enum
{
  PL_FATE_DESTROYED,
  PL_FATE_REMOVED,
  PL_FATE_PINNED,
  PL_FATE_UNHARMED,
} PlFate;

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
  gboolean uses_variant;
} PlDuel;

/* A battle in the firer's Fire Phase, with real dice. */
PlBattle *pl_duel_stage (const PlDuel *self, PlTables *tables, PlCatalogue *catalogue);

/* Sets the @order that makes the attack. Returns why it is impossible, or PL_REFUSAL_NONE. */
int pl_duel_aim (const PlDuel *self, const PlBattle *battle, PlOrder *order);

/* The same with exactly @weapon, whatever the duel names. */
int pl_duel_aim_weapon (const PlDuel *self,
                        const PlBattle *battle,
                        PlFft2Weapon weapon,
                        PlOrder *order);

/* The order that brings a barrage down on the target instead. The firer takes no part. */
PlOrder pl_duel_shell (const PlDuel *self, const PlBattle *battle, int factors, gboolean is_light);

/* The same for a fire mission, in a duel that uses the artillery variant. */
PlOrder pl_duel_call (const PlDuel *self, const PlBattle *battle, int n_stands, int calibre);

/* Gives @order and then ends the phase, rolling @faces for as long as they last. Returns how many
 * it used. If there were too few, a question is left waiting. */
gsize pl_duel_fight (PlBattle *battle, const PlOrder *order, GBytes *faces);

PlFate pl_duel_fate (const PlBattle *battle);

/* What one stand rolls against another, for a printed table. */
typedef struct
{
  PlRoll hit;
  PlRoll penetration; /* of one hit; it has no dice in anti-infantry fire */
} PlDuelRolls;

/* At this @band, under the options of @setting. The firer must have the duel's weapon. */
PlDuelRolls pl_duel_list_rolls (const PlDuel *self, const PlSetting *setting, PlFft2Fact band);
