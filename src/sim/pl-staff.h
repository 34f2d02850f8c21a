/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the computer has worked out about one scenario that holds in any battle of it. It fills as
 * it is asked, so it belongs to one thread, and its answers never depend on what was asked before.
 */

#pragma once

#include "sim/pl-going.h"

typedef struct
{
  PlSetting setting; /* holds a reference to each part */
  PlAtlas *atlas;
  PlMemo *memo;
  int *prices; /* of each type, at each quality */
  GPtrArray *goings;
  GHashTable *menaces; /* a set of PlMenace */
} PlStaff;

PlStaff *pl_staff_new (const PlSetting *setting, int n_stands);
void pl_staff_free (PlStaff *self);
PlGoing *pl_staff_going (PlStaff *self, const PlTraveller *traveller);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlStaff, pl_staff_free)
