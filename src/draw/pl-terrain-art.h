/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each kind of terrain as a staff map shows it. */

#pragma once

#include "model/pl-map.h"
#include "model/pl-tables.h"

#include "draw/pl-ink.h"

/* @cr is in game inches, and @hairline is the width of one surface unit in them. */
void pl_terrain_art_draw (cairo_t *cr, const PlMap *map, const PlTables *tables, double hairline);
