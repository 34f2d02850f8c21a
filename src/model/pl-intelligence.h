/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a side remembers of the stands that it cannot see now. */

#pragma once

#include "model/pl-battle.h"

typedef struct
{
  int turn;           /* on which it was last in view, or 0 if it never has been */
  PlStandState stand; /* as it was then */
} PlLastSeen;

typedef struct
{
  PlView view; /* what the side sees */
  PlLastSeen sightings[];
} PlIntelligence;

/* As @side has it after @n_records whole orders and @n_events events of the next. It borrows the
 * setting of @battle. */
PlIntelligence *
pl_intelligence_gather (const PlBattle *battle, int side, guint n_records, guint n_events);
void pl_intelligence_free (PlIntelligence *self);

/* Whether @stand was on the table when it went out of sight. */
gboolean pl_intelligence_has_lost (const PlIntelligence *self, int stand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlIntelligence, pl_intelligence_free)
