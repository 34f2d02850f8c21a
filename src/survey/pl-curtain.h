/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stretch of an outline that every line between two bases has to cross. Finding one settles in
 * one look what would otherwise take 25 lines of sight. */

#pragma once

#include "base/pl-geometry.h"

/* All the lines that start within @reach of @from, and end as near to @to. */
typedef struct
{
  PlPoint from, to;
  PlLength reach;
} PlBeam;

typedef struct
{
  double first, last; /* how far along any of those lines it can be crossed, from 0 to 1 */
  PlBox box;
} PlCurtain;

/* Whether @outline runs right across @beam through its edge @number, clear of both ends. */
gboolean
pl_curtain_find (const PlBeam *beam, const PlOutline *outline, int number, PlCurtain *curtain);
