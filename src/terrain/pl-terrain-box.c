/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-terrain-box.h"

#include <math.h>

#include "terrain/pl-shapes.h"

/* Turning a shape rounds its corners to the nearest thousandth of an inch. */
#define LIKENESS 0.01

#define ENOUGH_COVER 0.75

static void
clear_piece (gpointer data)
{
  PlPiece *piece = data;

  g_free (piece->terrain);
  g_clear_pointer (&piece->shape, g_array_unref);
}

GArray *
pl_terrain_box_new (void)
{
  GArray *self = g_array_new (FALSE, FALSE, sizeof (PlPiece));

  g_array_set_clear_func (self, clear_piece);

  return self;
}

GArray *
pl_terrain_box_copy (const GArray *self)
{
  GArray *copy = g_array_append_vals (pl_terrain_box_new (), self->data, self->len);

  for (guint i = 0; i < copy->len; i++)
    {
      PlPiece *piece = pl_terrain_box_piece (copy, i);

      piece->terrain = g_strdup (piece->terrain);
      g_array_ref (piece->shape);
    }

  return copy;
}

static gboolean
are_close (double a, double b)
{
  return fabs (a - b) <= LIKENESS * MAX (a, b);
}

static PlOutline
outline_of (const PlPiece *piece)
{
  return pl_polyline_outline (piece->shape, !piece->is_line);
}

static gboolean
has_shape (const PlPiece *piece, const PlOutline *other)
{
  PlOutline own = outline_of (piece);

  return own.closed == other->closed && own.n_points == other->n_points
         && are_close (pl_outline_length (&own), pl_outline_length (other))
         && (!own.closed || are_close (pl_outline_area (&own), pl_outline_area (other)));
}

static PlPiece *
find_twin (const GArray *self, const char *terrain, const PlOutline *outline)
{
  for (guint i = 0; i < self->len; i++)
    if (g_str_equal (pl_terrain_box_piece (self, i)->terrain, terrain)
        && has_shape (pl_terrain_box_piece (self, i), outline))
      return pl_terrain_box_piece (self, i);

  return NULL;
}

void
pl_terrain_box_recount (GArray *self, const PlPiece *piece, int count)
{
  PlOutline outline = outline_of (piece);
  PlPiece *twin = find_twin (self, piece->terrain, &outline);

  if (twin != NULL && count > 0)
    twin->count = count;
  else if (twin != NULL)
    g_array_remove_index (self, (guint) (twin - pl_terrain_box_piece (self, 0)));
}

void
pl_terrain_box_add (GArray *self, const PlTerrain *terrain, const GArray *shape, int count)
{
  PlOutline outline = pl_polyline_outline (shape, pl_terrain_is_closed (terrain));
  PlPiece piece = { .is_line = !outline.closed, .count = count };
  PlPiece *twin = find_twin (self, terrain->id, &outline);

  if (twin != NULL)
    {
      twin->count = MIN (twin->count + count, PL_MAX_PIECE_COUNT);
      return;
    }

  piece.terrain = g_strdup (terrain->id);
  piece.shape = pl_polyline_new_from (&outline);
  pl_shapes_centre (piece.shape);
  g_array_append_val (self, piece);
}

int
pl_piece_find_terrain (const PlPiece *self, const PlTables *tables)
{
  int terrain = pl_tables_find_terrain (tables, self->terrain);

  return terrain != PL_NONE
                 && pl_terrain_is_closed (pl_tables_terrain (tables, terrain)) != self->is_line
             ? terrain
             : PL_NONE;
}

static PlLength
to_length (double inches)
{
  return (PlLength) lround (MIN (inches * PL_INCH, G_MAXINT32));
}

PlLength
pl_terrain_box_measure (const GArray *self, const PlTables *tables, int terrain)
{
  double inches = 0;

  for (guint i = 0; i < self->len; i++)
    if (pl_piece_find_terrain (pl_terrain_box_piece (self, i), tables) == terrain)
      inches += pl_terrain_box_piece (self, i)->count
                * pl_polyline_length (pl_terrain_box_piece (self, i)->shape);

  return to_length (inches);
}

/* The piece that @feature is, or PL_NONE. */
static int
find_piece (const GArray *self, const PlTables *tables, const PlFeature *feature)
{
  for (guint i = 0; i < self->len; i++)
    if (pl_piece_find_terrain (pl_terrain_box_piece (self, i), tables) == feature->terrain
        && has_shape (pl_terrain_box_piece (self, i), &feature->outline))
      return (int) i;

  return PL_NONE;
}

GArray *
pl_terrain_box_count_used (const GArray *self, const PlMap *map, const PlTables *tables)
{
  GArray *used = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (int)), self->len);

  for (guint i = 0; i < map->features->len; i++)
    {
      int piece = find_piece (self, tables, pl_map_feature (map, i));

      if (piece != PL_NONE)
        g_array_index (used, int, piece)++;
    }

  return used;
}

/* Takes pieces from @left: the smallest that will do, or failing that the largest, and so on. */
static gboolean
cover (const GArray *self, const PlTables *tables, const PlFeature *feature, int *left)
{
  for (double bare = ENOUGH_COVER * pl_outline_area (&feature->outline); bare > 0;)
    {
      int best = PL_NONE;
      double best_area = 0;

      for (guint i = 0; i < self->len; i++)
        {
          PlOutline outline = outline_of (pl_terrain_box_piece (self, i));
          double area = pl_outline_area (&outline);

          if (left[i] > 0
              && pl_piece_find_terrain (pl_terrain_box_piece (self, i), tables) == feature->terrain
              && (best_area < bare ? area > best_area : area >= bare && area < best_area))
            {
              best = (int) i;
              best_area = area;
            }
        }

      if (best == PL_NONE)
        return FALSE;

      left[best]--;
      bare -= best_area;
    }

  return TRUE;
}

static void
count_areas (const GArray *self, const PlMap *map, const PlTables *tables, PlShortage *shortage)
{
  g_autofree int *left = g_new0 (int, self->len + 1);
  g_autofree gboolean *is_laid = g_new0 (gboolean, map->features->len + 1);

  for (guint i = 0; i < self->len; i++)
    left[i] = pl_terrain_box_piece (self, i)->count;

  for (guint i = 0; i < map->features->len; i++)
    {
      int piece = pl_map_feature (map, i)->terrain == shortage->terrain
                      ? find_piece (self, tables, pl_map_feature (map, i))
                      : PL_NONE;

      is_laid[i] = piece != PL_NONE && left[piece] > 0;
      if (is_laid[i])
        left[piece]--;
    }

  for (guint i = 0; i < map->features->len; i++)
    if (pl_map_feature (map, i)->terrain == shortage->terrain && !is_laid[i]
        && pl_map_shows (map, pl_map_feature (map, i))
        && !cover (self, tables, pl_map_feature (map, i), left) && shortage->n_areas++ == 0)
      shortage->first = (int) i;
}

static void
measure_lines (const GArray *self, const PlMap *map, const PlTables *tables, PlShortage *shortage)
{
  double inches = 0;

  for (guint i = 0; i < map->features->len; i++)
    if (pl_map_feature (map, i)->terrain == shortage->terrain
        && pl_map_shows (map, pl_map_feature (map, i)))
      {
        inches += pl_outline_length (&pl_map_feature (map, i)->outline);
        shortage->first = (int) i;
      }

  shortage->needed = to_length (inches);
  shortage->held = pl_terrain_box_measure (self, tables, shortage->terrain);
}

GArray *
pl_terrain_box_list_shortages (const GArray *self, const PlMap *map, const PlTables *tables)
{
  GArray *shortages = g_array_new (FALSE, FALSE, sizeof (PlShortage));

  for (int terrain = PL_TERRAIN_OPEN + 1; terrain < (int) tables->terrain->len; terrain++)
    {
      PlShortage shortage = { terrain };

      if (pl_terrain_is_closed (pl_tables_terrain (tables, terrain)))
        count_areas (self, map, tables, &shortage);
      else
        measure_lines (self, map, tables, &shortage);

      if (shortage.n_areas > 0
          || (shortage.needed > shortage.held && !are_close (shortage.needed, shortage.held)))
        g_array_append_val (shortages, shortage);
    }

  return shortages;
}
