/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-elevation.h"

#include <math.h>

/* A void is -32768, but some tiles use other depths that no land has. */
#define LOWEST_LAND (-1000)

static void
clear_tile (gpointer data)
{
  g_bytes_unref (((PlTile *) data)->samples);
}

GArray *
pl_elevation_new (void)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (PlTile));

  g_array_set_clear_func (tiles, clear_tile);

  return tiles;
}

static int
whole_degrees (gint32 coordinate)
{
  return (int) floor (pl_globe_degrees (coordinate));
}

GArray *
pl_elevation_copy (const GArray *tiles)
{
  for (guint i = 0; i < tiles->len; i++)
    g_bytes_ref (g_array_index (tiles, PlTile, i).samples);

  return g_array_append_vals (pl_elevation_new (), tiles->data, tiles->len);
}

const PlTile *
pl_elevation_find_tile (const GArray *tiles, PlPlace place)
{
  for (guint i = 0; i < tiles->len; i++)
    {
      const PlTile *tile = &g_array_index (tiles, PlTile, i);

      if (tile->south == whole_degrees (place.latitude)
          && tile->west == whole_degrees (place.longitude))
        return tile;
    }

  return NULL;
}

double
pl_tile_height (const PlTile *self, PlPlace place)
{
  const guint8 *bytes = g_bytes_get_data (self->samples, NULL);
  double x = (pl_globe_degrees (place.longitude) - self->west) * (self->size - 1);
  double y = (self->south + 1 - pl_globe_degrees (place.latitude)) * (self->size - 1);
  int left = CLAMP ((int) x, 0, self->size - 2);
  int top = CLAMP ((int) y, 0, self->size - 2);
  double sum = 0;
  double weights = 0;

  for (int row = top; row <= top + 1; row++)
    for (int column = left; column <= left + 1; column++)
      {
        const guint8 *sample = &bytes[2 * (row * self->size + column)];
        int height = (gint16) (sample[0] << 8 | sample[1]);
        double weight = height < LOWEST_LAND ? 0 : (1 - fabs (x - column)) * (1 - fabs (y - row));

        sum += weight * height;
        weights += weight;
      }

  return weights > 0 ? sum / weights : NAN;
}

char *
pl_tile_name_at (PlPlace place)
{
  int south = whole_degrees (place.latitude);
  int west = whole_degrees (place.longitude);

  return g_strdup_printf ("%c%02d%c%03d", south < 0 ? 'S' : 'N', ABS (south), west < 0 ? 'W' : 'E',
                          ABS (west));
}
