/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What lies on top of a map: objectives, counters, and the marks of an order being given. */

#pragma once

#include "draw/pl-counter.h"

/* Counters never shrink below what can be read, so they may be larger than their bases. This is
 * the size of one with room around it; in a crowd they are smaller. */
double pl_overlay_counter_size (const PlViewport *viewport);

/* The stand on the table whose counter is under @spot, or PL_NONE. */
int pl_overlay_stand_at (const PlViewport *viewport, const PlState *state, PlSpot spot);

/* A place for a small plate: @radius to the north-west of @centre, or as little farther round and
 * out as keeps it clear of counters and tokens. */
PlSpot pl_overlay_find_room (const PlViewport *viewport,
                             const PlState *state,
                             PlSpot centre,
                             double radius);

/* Where a selected stand's turning handle is. */
PlSpot pl_overlay_handle (const PlViewport *viewport, const PlStandState *stand);

void pl_overlay_draw_objectives (cairo_t *cr,
                                 const PlViewport *viewport,
                                 const PlCampaign *campaign,
                                 const PlScenario *scenario,
                                 const PlState *state);
void pl_overlay_draw_stands (cairo_t *cr,
                             const PlViewport *viewport,
                             const PlCampaign *campaign,
                             const PlScenario *scenario,
                             const PlState *state);

/* Objectives, tokens and stands together. */
void pl_overlay_draw_battle (cairo_t *cr,
                             const PlViewport *viewport,
                             const PlCampaign *campaign,
                             const PlScenario *scenario,
                             const PlState *state);

/* The stands as @scenario sets them out, before anyone has looked for the enemy. Reinforcements
 * show faintly where they will enter. */
void pl_overlay_draw_deployment (cairo_t *cr,
                                 const PlViewport *viewport,
                                 const PlCampaign *campaign,
                                 const PlScenario *scenario,
                                 const PlState *state);

/* A halo, or the quieter ring, to go under a counter. */
void pl_overlay_draw_halo (cairo_t *cr, const PlViewport *viewport, PlPoint at, PlInk ink);
void pl_overlay_draw_ring (cairo_t *cr, const PlViewport *viewport, PlPoint at, PlInk ink);
void pl_overlay_draw_handle (cairo_t *cr, const PlViewport *viewport, const PlStandState *stand);

/* Solid where the rules allow it, and broken where they do not. */
void pl_overlay_draw_arrow (
    cairo_t *cr, const PlViewport *viewport, PlPoint from, PlPoint to, PlInk ink, gboolean allowed);
