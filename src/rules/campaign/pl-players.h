/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The people who command a side's units. */

#pragma once

#include "rules/campaign/pl-roster-edit.h"

/* Their names, separated by commas. */
char *pl_players_list (const PlSide *side);

/* Takes such a list, as it was typed. Where one name has given way to one other, that is a change
 * of spelling, and the player keeps their units and their record. Units of anyone else who has left
 * are without a player. */
void pl_players_set (PlRosterEdit *edit, PlSide *side, const char *typed);

/* Deals out the units that have no player. */
void pl_players_share_units (PlSide *side);
