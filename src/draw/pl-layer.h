/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture of a map, or of what stands still on it, kept from one frame to the next. When the
 * view is panned, only the strips that come into sight are painted. */

#pragma once

#include "draw/pl-ink.h"

typedef void (*PlMapPainter) (cairo_t *cr, const PlViewport *viewport, gpointer data);

typedef struct
{
  PlMapPainter paint;
  gpointer data;

  /* For a painter that costs as much for a strip as for the whole: it is called once for each
   * scale, and its strokes are played back. */
  gboolean is_recorded;

  cairo_surface_t *picture; /* at @shown */
  cairo_surface_t *spare;
  PlViewport shown;
  cairo_surface_t *recording; /* at @recorded */
  PlViewport recorded;
} PlLayer;

/* Forgets the picture, so that the next frame paints all of it. */
void pl_layer_clear (PlLayer *self);

/* @density is in pixels to the surface unit. */
void pl_layer_draw (
    PlLayer *self, cairo_t *cr, const PlViewport *viewport, int width, int height, int density);
