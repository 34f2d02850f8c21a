/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scenario's plan on its map: where each side sets up, and what it fights for. */

#pragma once

#include "draw/pl-ink.h"
#include "model/pl-campaign.h"

/* Adds @outline to the path, in surface units. */
void pl_plan_art_add_outline (cairo_t *cr, const PlViewport *viewport, const PlOutline *outline);

/* @opening, which may be NULL, has the stands that the objectives' plates should keep clear of. A
 * zone that nobody has drawn shows only if some of them are free to set up in it. */
void pl_plan_art_draw (cairo_t *cr,
                       const PlViewport *viewport,
                       const PlCampaign *campaign,
                       const PlScenario *scenario,
                       const PlState *opening);

/* Each area objective's, under its circle, unless the map has it already. */
void pl_plan_art_draw_names (cairo_t *cr, const PlViewport *viewport, const PlScenario *scenario);

/* The zone of one side, drawn or not. */
void pl_plan_art_draw_zone (cairo_t *cr,
                            const PlViewport *viewport,
                            const PlCampaign *campaign,
                            const PlScenario *scenario,
                            int side);
