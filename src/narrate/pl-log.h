/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle's log as one side, the public or the referee may read it. */

#pragma once

#include "narrate/pl-narrator.h"

typedef struct
{
  guint record, event; /* where in the battle it comes from */
  char *text;
} PlLogLine;

/* An array of PlLogLine, for the orders from @first on. */
GArray *pl_log_list (const PlNarrator *narrator, int viewer, guint first);

static inline const PlEvent *
pl_log_line_event (const PlLogLine *self, const PlBattle *battle)
{
  return pl_record_event (pl_battle_record (battle, self->record), self->event);
}
