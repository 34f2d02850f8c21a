/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Drawing on the map with any tool but Select. */

#pragma once

#include "app/scenarios/pl-planner.h"
#include "draw/pl-ink.h"

typedef struct
{
  PlPlanner *planner;
  const PlViewport *viewport;
  GArray *points; /* that have been clicked so far */
  GArray *stroke; /* of the drag under way, which is empty otherwise */
  PlPoint pointer;
  gboolean is_over_map;
} PlPen;

void pl_pen_init (PlPen *self, PlPlanner *planner, const PlViewport *viewport);
void pl_pen_clear (PlPen *self);

void pl_pen_hover (PlPen *self, PlSpot spot);
void pl_pen_press (PlPen *self, PlSpot spot);
void pl_pen_drag (PlPen *self, PlSpot spot);
void pl_pen_release (PlPen *self);

/* These return whether anything was being drawn. */
gboolean pl_pen_finish (PlPen *self);
gboolean pl_pen_take_back (PlPen *self);
gboolean pl_pen_cancel (PlPen *self);

void pl_pen_paint (const PlPen *self, cairo_t *cr);
