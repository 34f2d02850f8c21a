/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two types side by side: the odds of each against the other, and their ratings. */

#pragma once

#include <adwaita.h>

#include "model/pl-catalogue.h"

#define PL_TYPE_COMPARISON (pl_comparison_get_type ())
G_DECLARE_FINAL_TYPE (PlComparison, pl_comparison, PL, COMPARISON, AdwBin)

/* Once, before anything is shown. */
void pl_comparison_set_tables (PlComparison *self, PlTables *tables);

void pl_comparison_show (PlComparison *self, const PlStandType *first, const PlStandType *second);
