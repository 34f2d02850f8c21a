/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A pointer for the map that is moved and pressed from the keyboard. */

#pragma once

#include <gtk/gtk.h>

#include "draw/pl-ink.h"
#include "model/pl-scenario.h"

typedef enum
{
  PL_STEER_HOVER,
  PL_STEER_PRESS,
  PL_STEER_DRAG,
  PL_STEER_RELEASE,
} PlSteerKind;

typedef struct
{
  gboolean is_shown;
  gboolean is_held;
  PlPoint at;
  PlPoint start; /* of the drag */
} PlCrosshair;

typedef void (*PlSteerFunc) (PlSteerKind kind, gpointer data);

/* Calls @steer for each thing that the key does, and returns whether it did any. */
gboolean pl_crosshair_press_key (PlCrosshair *self,
                                 const PlMap *map,
                                 guint keyval,
                                 GdkModifierType modifiers,
                                 PlSteerFunc steer,
                                 gpointer data);

char *pl_crosshair_describe (const PlCrosshair *self, const PlScenario *scenario);
void pl_crosshair_draw (const PlCrosshair *self, cairo_t *cr, const PlViewport *viewport);
