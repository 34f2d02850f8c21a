/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The headings of the artillery variant's tables. */

#pragma once

#include "model/pl-fire-tables.h"

const char *pl_chart_words_title (PlFireChart chart);

/* How its cells are written. */
const char *pl_chart_words_hint (PlFireChart chart);

char *pl_chart_words_row (PlFireChart chart, int row);

/* Returns NULL for a chart with one column. */
char *pl_chart_words_column (PlFireChart chart, int column);
