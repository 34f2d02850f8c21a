/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One half of a comparison: a type, its quality and cover, and its odds against the other. It emits
 * "changed" for the quality and cover. */

#pragma once

#include <adwaita.h>

#include "rules/fft2/pl-matchup.h"

#define PL_TYPE_CONTENDER (pl_contender_get_type ())
G_DECLARE_FINAL_TYPE (PlContender, pl_contender, PL, CONTENDER, AdwBin)

/* Offers the cover that @tables have. */
void pl_contender_set_tables (PlContender *self, const PlTables *tables);

PlQuality pl_contender_get_quality (PlContender *self);
int pl_contender_get_cover (PlContender *self);

/* @spans are those of @type firing at @target, and the chart shows at least @reach. */
void pl_contender_show (PlContender *self,
                        const PlStandType *type,
                        const PlStandType *target,
                        GArray *spans,
                        PlLength reach);
