/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Translated words for a type's ratings. */

#pragma once

#include "document/pl-type-library.h"

#define PL_AMMUNITION_TRAITS (PL_TRAIT_HIGH_EXPLOSIVE | PL_TRAIT_SMOKE | PL_TRAIT_ICM)

const char *pl_type_words_role (PlRole role);
const char *pl_type_words_source (PlSource source);
const char *pl_type_words_weapon_column (PlWeaponColumn column);

/* The name of one of PL_N_CELLS. */
char *pl_type_words_cell (int cell);

/* Separated by dots. */
char *pl_type_words_traits (PlTraits traits);

char *pl_type_words_armour (const PlArmour *armour);
char *pl_type_words_move (const PlStandType *type);
char *pl_type_words_sheaf (const PlSheaf *sheaf);
char *pl_type_words_period (const PlStandType *type);

/* Its nation, role and period. */
char *pl_type_words_summary (const PlStandType *type);

/* 24 if it is the user's own price, and ≈24 if it is an estimate. */
char *pl_type_words_points (const PlStandType *type);

char *pl_type_words_tally (const PlTypeTally *tally);
