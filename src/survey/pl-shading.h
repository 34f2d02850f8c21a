/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A part of the map, as a grid of samples: what a stand can see, or where it can get to. */

#pragma once

#include "survey/pl-sight.h"

typedef struct
{
  PlPoint origin; /* of the first sample */
  PlLength pitch;
  int columns, rows;
  guint8 is_in[]; /* row by row */
} PlShading;

/* With nothing in it. Free it with g_free(). */
PlShading *pl_shading_new (PlPoint origin, PlLength pitch, int columns, int rows);

/* Every place on the map to which @from has a line of sight. */
PlShading *
pl_shading_of_sight (const PlSetting *setting, const PlLookout *from, const PlScreens *screens);

/* At the nearest sample. */
gboolean pl_shading_contains (const PlShading *self, PlPoint point);

static inline PlPoint
pl_shading_point (const PlShading *self, int index)
{
  return (PlPoint){ self->origin.x + index % self->columns * self->pitch,
                    self->origin.y + index / self->columns * self->pitch };
}
