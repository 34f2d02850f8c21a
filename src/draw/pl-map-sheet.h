/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A map as a printed sheet: paper, terrain, a foot grid, names, a scale bar and a north arrow. */

#pragma once

#include "draw/pl-ink.h"
#include "model/pl-scenario.h"

/* The paper around the table, in surface units. */
#define PL_MAP_SHEET_MARGIN 16.0

/* The whole sheet, centred in an area of this size. */
PlViewport pl_map_sheet_fit (const PlMap *map, double width, double height);

void pl_map_sheet_draw (cairo_t *cr,
                        const PlViewport *viewport,
                        const PlScenario *scenario,
                        const PlTables *tables);

/* The terrain alone, filling an area of this size. */
void pl_map_sheet_draw_thumbnail (
    cairo_t *cr, const PlMap *map, const PlTables *tables, double width, double height);
