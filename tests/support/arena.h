/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mirrored scenarios, and plain players for the computer to meet in them. */

#pragma once

#include "sim/pl-autoplay.h"
#include "sim/pl-playtest.h"

/* Units have commas between them, and a unit is pairs of a count and a type. */
#define ARENA_COMBAT_TEAM                                                                          \
  "4 m60a3, 4 m60a3, 4 m60a3, 3 m113 3 us-infantry, 3 m113 3 us-infantry, 2 m901, 2 sp-81-mortar, 2 sp-155"
#define ARENA_FIRETEAM "1 leader-m4 1 grenadier-m203 1 gunner-m249 1 rifleman-m4"
#define ARENA_PLATOON                                                                              \
  ARENA_FIRETEAM "," ARENA_FIRETEAM "," ARENA_FIRETEAM "," ARENA_FIRETEAM "," ARENA_FIRETEAM

typedef enum
{
  ARENA_COMPUTER,
  ARENA_RANDOM,  /* any legal order */
  ARENA_CHARGER, /* advances, and shoots the nearest */
} ArenaPlayer;

typedef struct
{
  const char *rules;
  const char *forces[PL_N_SIDES];
  PlQuality qualities[PL_N_SIDES];
  guint32 ground; /* the seed of the table, which is the same from either end */
  int attacker;
  int scale; /* so many such battles side by side; 0 is 1 */
} Arena;

/* Ten turns, with three objectives that nobody holds on each length of the table. */
PlCampaign *arena_make (const Arena *self);

/* The computer must be shown just what its side knows, and give only orders that pl_play_check()
 * allows. */
PlBattle *arena_fight (
    const PlPlaytest *playtest, PlStaff *staff, int game, ArenaPlayer first, ArenaPlayer second);
