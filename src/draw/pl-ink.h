/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Colours, lettering and the mapping from the table to a surface. */

#pragma once

#include <pango/pangocairo.h>

#include "base/pl-geometry.h"

/* 0xRRGGBB. */
typedef guint32 PlInk;

#define PL_INK_PAPER 0xf5efdc
#define PL_INK_BLACK 0x241f31
#define PL_INK_WHITE 0xffffff
#define PL_INK_BLUE 0x1a5fb4
#define PL_INK_RED 0xc01c28
#define PL_INK_GREEN 0x1b7f4f
#define PL_INK_AMBER 0xf5c211

typedef struct
{
  double scale; /* surface units to the game inch */
  double x, y;  /* where the table's north-west corner falls */
} PlViewport;

typedef struct
{
  double x, y;
} PlSpot;

typedef struct
{
  const char *font; /* a Pango description with no size */
  double size;
  PlInk ink;
  gboolean halo; /* of paper, to lift it off the terrain */
} PlLettering;

void pl_ink_use (cairo_t *cr, PlInk ink, double alpha);

/* Fills the path, and then strokes it. */
void pl_ink_fill_and_stroke (cairo_t *cr, PlInk fill, PlInk stroke, double width);

/* Strokes the path over a wider line of paper, which lifts it off the terrain. */
void pl_ink_stroke_with_halo (cairo_t *cr, PlInk ink, double width);

void pl_ink_add_arrowhead (cairo_t *cr, PlSpot tip, double radians, double length);
void pl_ink_add_pill (cairo_t *cr, double x, double y, double width, double height, double radius);

/* Whether anything that reaches so far from @centre could show through the clip. */
gboolean pl_ink_is_in_view (cairo_t *cr, PlSpot centre, double half_width, double half_height);

PangoLayout *pl_lettering_lay_out (const PlLettering *self, cairo_t *cr, const char *text);
double pl_lettering_width (const PlLettering *self, cairo_t *cr, const char *text);

/* Centred on @at. */
void pl_lettering_draw (const PlLettering *self, cairo_t *cr, const char *text, PlSpot at);

/* On a rounded plate of @fill. */
void pl_lettering_draw_tag (
    const PlLettering *self, cairo_t *cr, const char *text, PlSpot at, PlInk fill);

/* @radians are clockwise from north. */
PlSpot pl_spot_ahead (PlSpot from, double radians, double distance);

PlSpot pl_viewport_project (const PlViewport *self, PlPoint point);
PlPoint pl_viewport_unproject (const PlViewport *self, PlSpot spot);

/* How much of the table so many surface units cover. */
static inline PlLength
pl_viewport_length (const PlViewport *self, double units)
{
  return (PlLength) (units * PL_INCH / self->scale);
}
