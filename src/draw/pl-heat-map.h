/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where stands are lost, over many battles. */

#pragma once

#include "draw/pl-ink.h"
#include "sim/pl-findings.h"

/* The losses of @side, scaled to its own worst place. */
void pl_heat_map_draw (
    cairo_t *cr, const PlViewport *viewport, const PlFindings *findings, int side, PlInk ink);
