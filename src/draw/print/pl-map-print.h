/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A report's maps on the page. */

#pragma once

#include "draw/print/pl-press.h"
#include "narrate/pl-report.h"

/* The run of PL_BLOCK_MAP that starts at @first, two abreast. Returns how many there were. */
guint pl_map_print_turns (PlPress *press, const PlReport *report, guint first);

/* A PL_BLOCK_PLAN or PL_BLOCK_LAYOUT, across the page. */
void pl_map_print_sheet (PlPress *press, const PlCampaign *campaign, const PlBlock *block);
