/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Designations for one side's new stands, such as A/1 and 2/7. No two units share what comes before
 * the slash, so that the log never leaves it open which stand is meant. */

#pragma once

#include "model/pl-roster.h"

typedef struct _PlDesignator PlDesignator;

PlDesignator *pl_designator_new (const PlSide *side);
void pl_designator_free (PlDesignator *self);

gboolean pl_designator_is_taken (const PlDesignator *self, const char *name);
void pl_designator_take (PlDesignator *self, const char *name);

/* Takes the next name for a stand of @unit, and returns it. */
char *pl_designator_next (PlDesignator *self, const PlUnit *unit);

/* Its unit's prefix and its role, from the name of its @type: "A Rifleman 2". */
char *pl_designator_name_figure (PlDesignator *self, const PlUnit *unit, const char *type);
