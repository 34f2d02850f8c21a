/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an editor draws over a map: the selection, its handles, and shapes in the making. */

#pragma once

#include "draw/pl-ink.h"
#include "terrain/pl-selection.h"

#define PL_INK_SELECTION 0x9141ac

/* The box around a selection. */
typedef struct
{
  PlBox box;
  gboolean can_stretch, can_turn;
} PlFrame;

/* @corner is as for pl_box_corner(). */
PlSpot pl_frame_corner_handle (const PlFrame *self, const PlViewport *viewport, int corner);
PlSpot pl_frame_turning_handle (const PlFrame *self, const PlViewport *viewport);
void pl_frame_draw (const PlFrame *self, cairo_t *cr, const PlViewport *viewport);

void pl_edit_art_draw_shape (cairo_t *cr,
                             const PlViewport *viewport,
                             const GArray *points,
                             gboolean closed);
void pl_edit_art_draw_points (cairo_t *cr, const PlViewport *viewport, const PlOutline *outline);

/* Where @transform would put it. */
void pl_edit_art_draw_item (cairo_t *cr,
                            const PlViewport *viewport,
                            const PlScenario *deployed,
                            PlItem item,
                            const PlTransform *transform);

void pl_edit_art_draw_snap (cairo_t *cr, const PlViewport *viewport, PlPoint at);

/* Just above @at. */
void
pl_edit_art_draw_caption (cairo_t *cr, const PlViewport *viewport, PlPoint at, const char *text);
