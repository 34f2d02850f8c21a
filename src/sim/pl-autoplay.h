/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Playing a battle out with nobody at the table. */

#pragma once

#include "rules/pl-rule-set.h"
#include "sim/pl-commander.h"
#include "sim/pl-staff.h"

/* Whatever plays a side. Its functions are as pl_commander_order() and pl_commander_choose(). */
typedef struct
{
  gboolean (*order) (gpointer player, const PlView *view, PlOrder *order);
  PlOption (*choose) (gpointer player, const PlQuestion *question);
  gpointer player; /* or NULL for a person */

  PlView view; /* as of so many records */
  guint n_records;
} PlSeat;

PlSeat pl_seat_of (PlCommander *commander);

/* Seats serve one battle, for as long as nothing but pl_autoplay_step() changes it. */
void pl_seats_clear (PlSeat seats[PL_N_SIDES]);

/* Gives one order or answer for the @seats that have players. Returns FALSE if the battle is over,
 * or waits for a side that has none. */
gboolean pl_autoplay_step (const PlRuleSet *rules, PlBattle *battle, PlSeat seats[PL_N_SIDES]);

/* Plays both sides of @battle, which must be on the map, to its end. */
void pl_autoplay_finish (const PlRuleSet *rules,
                         PlBattle *battle,
                         PlStaff *staff,
                         const PlStance *stances);

/* For a commander in @battle. It is too short to tell anything of the dice. */
guint32 pl_autoplay_whim (const PlBattle *battle);
