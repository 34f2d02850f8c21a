/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is marked on a map besides the stands: tokens, routes, templates and shaded ground. */

#pragma once

#include "draw/pl-ink.h"
#include "model/pl-campaign.h"
#include "survey/pl-route.h"
#include "survey/pl-shading.h"

/* It keeps to a corner of the view, and so is no part of a picture that is panned. */
void pl_marks_draw_wind (cairo_t *cr,
                         const PlViewport *viewport,
                         const PlCampaign *campaign,
                         const PlState *state);

/* Smoke, barrage markers and labels. A barrage marker shows only its side and number,
 * so a decoy looks like any other. */
void pl_marks_draw_tokens (cairo_t *cr,
                           const PlViewport *viewport,
                           const PlCampaign *campaign,
                           const PlScenario *scenario,
                           const PlState *state);

/* Solid where the rules allow it, and broken where they do not. It takes two points to show. */
void pl_marks_draw_path (
    cairo_t *cr, const PlViewport *viewport, const PlPath *path, PlInk ink, gboolean allowed);
void pl_marks_draw_waypoint (cairo_t *cr, const PlViewport *viewport, PlPoint at);

void pl_marks_draw_template (cairo_t *cr,
                             const PlViewport *viewport,
                             const PlPoint corners[4],
                             PlInk ink);

/* Four corners about @at, outside any counter that stands there. */
void pl_marks_draw_brackets (cairo_t *cr, const PlViewport *viewport, PlPoint at, PlInk ink);

void pl_marks_draw_circle (
    cairo_t *cr, const PlViewport *viewport, PlPoint centre, PlLength radius, PlInk ink);

/* Tints what is in @shading. */
void pl_marks_draw_reach (cairo_t *cr, const PlViewport *viewport, const PlShading *shading);

/* Darkens what is not in @shading, as far as its samples go. */
void pl_marks_draw_sight (cairo_t *cr, const PlViewport *viewport, const PlShading *shading);

/* Where a fire mission falls, and a point that is registered for one. */
void pl_marks_draw_zone (
    cairo_t *cr, const PlViewport *viewport, PlPoint centre, PlLength radius, PlInk ink);
void pl_marks_draw_registration (
    cairo_t *cr, const PlViewport *viewport, PlPoint point, int number, PlColour colour);
