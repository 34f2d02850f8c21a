/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What one order did, drawn on the map: who moved from where, and who fired at whom. */

#pragma once

#include "draw/pl-ink.h"
#include "rules/pl-rule-set.h"

void pl_traces_draw (cairo_t *cr,
                     const PlViewport *viewport,
                     const PlRecord *record,
                     const PlState *before,
                     const PlState *after);

/* Whether it is worth a pause, for somebody who is watching. */
gboolean pl_traces_exist (const PlRuleSet *rules, const PlRecord *record);
