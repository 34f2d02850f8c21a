/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A report's table on the page. Its headings are repeated wherever it runs on. */

#pragma once

#include "draw/print/pl-press.h"
#include "narrate/pl-report.h"

/* The height that must stay with a heading before it: all of a short table, or else its first rows.
 */
double pl_table_print_measure_start (const PlPress *press, const PlBlock *table);

void pl_table_print (PlPress *press, const PlBlock *table);
