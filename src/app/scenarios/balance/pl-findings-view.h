/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a balance run came to, as the sections of a column. */

#pragma once

#include "draw/pl-ink.h"
#include "sim/pl-playtest.h"

#include <adwaita.h>

PlInk pl_findings_view_ink (const PlPlaytest *playtest, int side);
void pl_findings_view_append_summary (GtkBox *box,
                                      const PlPlaytest *playtest,
                                      const PlFindings *findings);

/* Each result activates "balance.replay", with the number of a game. */
void pl_findings_view_append_details (GtkBox *box,
                                      const PlPlaytest *playtest,
                                      const PlFindings *findings);

/* The one that is near even or, failing that, the nearest activates "balance.apply" with its index.
 */
void pl_findings_view_append_tweaks (GtkBox *box, const PlPlaytest *playtest, const GArray *tweaks);
