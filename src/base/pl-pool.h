/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two pools of dice, matched face against face. Only the dice that reach a number are kept. */

#pragma once

#include "base/pl-vocabulary.h"

#define PL_MAX_POOL 48

typedef struct
{
  int n_faces;
  guint8 faces[PL_MAX_POOL]; /* highest first */
} PlPool;

typedef struct
{
  PlPool attack, defence;
  int n_hits;
  int stopped_by[PL_MAX_POOL]; /* for each attack die, the index of a defence die or PL_NONE */
} PlMatch;

/* So many dice of one size. */
typedef struct
{
  int count, sides;
} PlHandful;

/* @faces may be NULL. */
PlPool pl_pool_keep (GBytes *faces, int needs);

/* Each defence die stops an attack die that is no higher, and as many are stopped as can be. */
PlMatch pl_pool_match (const PlPool *attack, const PlPool *defence);

/* Fills in the exact chance of each number of hits from 0 to @most, which stands for that many or
 * more. @needs is at least 2. */
void pl_pool_odds (PlHandful attack, PlHandful defence, int needs, int most, double *chances);
