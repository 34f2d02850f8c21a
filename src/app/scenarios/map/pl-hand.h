/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Select tool: picking things on the map, and moving, turning, stretching and reshaping them.
 */

#pragma once

#include "app/scenarios/pl-planner.h"
#include "draw/pl-edit-art.h"

typedef enum
{
  PL_GRIP_NONE,
  PL_GRIP_CLICK, /* on ground that a drag pans */
  PL_GRIP_BAND,
  PL_GRIP_MOVE,
  PL_GRIP_TURN,
  PL_GRIP_STRETCH,
  PL_GRIP_POINT,
} PlGrip;

typedef struct
{
  PlPlanner *planner;
  const PlViewport *viewport;
  PlGrip grip;
  int handle; /* the corner or the point that is held */
  PlItem pressed;
  PlSpot start, now;
  gboolean has_moved;
  gboolean has_shift;
} PlHand;

/* Returns whether the drag is its own. If not, and @can_pan, the view may have it. */
gboolean pl_hand_press (PlHand *self, PlSpot spot, gboolean has_shift, gboolean can_pan);
void pl_hand_drag (PlHand *self, PlSpot spot);
void pl_hand_release (PlHand *self);

/* Adds a point to the selected shape, or removes the one that is there. */
void pl_hand_double_click (PlHand *self, PlSpot spot);

/* The selection, and what is being done to it. Its handles show only if @is_in_use. */
void pl_hand_paint (const PlHand *self, cairo_t *cr, gboolean is_in_use);
