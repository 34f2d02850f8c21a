/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-shading.h"

#include <math.h>

/* Along the map's longer side. */
#define SIGHT_SAMPLES 180

PlShading *
pl_shading_new (PlPoint origin, PlLength pitch, int columns, int rows)
{
  PlShading *self = g_malloc0 (sizeof (PlShading) + (gsize) columns * rows);

  *self = (PlShading){ origin, pitch, columns, rows };

  return self;
}

PlShading *
pl_shading_of_sight (const PlSetting *setting, const PlLookout *from, const PlScreens *screens)
{
  const PlMap *map = &setting->scenario->map;
  PlLength pitch = MAX (map->width, map->height) / SIGHT_SAMPLES;
  PlShading *self =
      pl_shading_new ((PlPoint){ pitch / 2, pitch / 2 }, pitch, (map->width + pitch - 1) / pitch,
                      (map->height + pitch - 1) / pitch);

  for (int i = 0; i < self->columns * self->rows; i++)
    {
      PlBase base = pl_base_at (pl_shading_point (self, i));
      PlLookout to = pl_lookout_make (setting, &base);

      self->is_in[i] = (guint8) pl_sight_is_clear (setting, from, &to, screens);
    }

  return self;
}

gboolean
pl_shading_contains (const PlShading *self, PlPoint point)
{
  long column = lround ((double) (point.x - self->origin.x) / self->pitch);
  long row = lround ((double) (point.y - self->origin.y) / self->pitch);

  return column >= 0 && column < self->columns && row >= 0 && row < self->rows
         && self->is_in[row * self->columns + column];
}
