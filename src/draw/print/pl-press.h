/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting blocks of text and pictures on pages, which are kept as recordings. */

#pragma once

#include <pango/pangocairo.h>

#include "draw/pl-ink.h"

/* Pages are laid out in quarters of a millimetre. */
#define PL_PRESS_INCH 101.6
#define PL_PRESS_GUTTER 20.0

#define PL_INK_GREY 0x5e5c64

typedef struct
{
  GPtrArray *pages; /* of cairo_surface_t; the last is being set */
  PlSpot paper;
  const char *head, *foot; /* borrowed; the first may be NULL */
  cairo_t *cr;             /* NULL between pages */
  double zoom;             /* of the pages that are begun from now on */
  int n_columns, column;
  double left, width, top, bottom; /* of the column */
  double y;
} PlPress;

/* Ends the page that is being set, if there is one. */
void pl_press_end_page (PlPress *self);
void pl_press_start_page (PlPress *self);

/* Divides the rest of the page, and any that it runs on to, in two. Called again, it leaves the
 * first column. */
void pl_press_start_column (PlPress *self);

/* Returns whether that took a new column or page. */
gboolean pl_press_make_room (PlPress *self, double height);

/* @width is PL_NONE for one line. */
PangoLayout *pl_press_lay_out (const PlPress *self,
                               const PlLettering *lettering,
                               const char *text,
                               double width);
PlSpot pl_press_measure (PangoLayout *layout);
void pl_press_show (const PlPress *self, PangoLayout *layout, PlInk ink, double x, double y);

/* Across the column, from @y. */
void pl_press_shade (const PlPress *self, double y, double height, double darkness);
