/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-extract.h"

#include "terrain/pl-region.h"

/* What is just off the table still shapes what is on it. */
#define MARGIN (3 * PL_INCH)

/* An outline is not closed if the gaps would be more than this share of what there is. */
#define MOST_GUESSED 0.6

static const PlTerm details[] = { { "table" }, { "fine" } };

const PlVocabulary pl_details = PL_VOCABULARY (details);

static void
clear_shape (gpointer data)
{
  PlShape *shape = data;

  g_ptr_array_unref (shape->lines);
  g_ptr_array_unref (shape->holes);
}

/* Moves the loose line that starts or ends nearest to the end of @ring on to it, unless the ring's
 * own start is nearer. Returns the gap. */
static PlLength
take_nearest (GArray *ring, GPtrArray *loose)
{
  PlLength least = pl_point_distance (pl_polyline_end (ring), pl_polyline_point (ring, 0));
  GArray *best = NULL;

  for (guint i = 0; i < loose->len; i++)
    {
      GArray *line = g_ptr_array_index (loose, i);
      PlLength to_start = pl_point_distance (pl_polyline_end (ring), pl_polyline_point (line, 0));
      PlLength to_end = pl_point_distance (pl_polyline_end (ring), pl_polyline_end (line));

      if (MIN (to_start, to_end) >= least)
        continue;
      if (to_end < to_start)
        pl_polyline_reverse (line);

      least = MIN (to_start, to_end);
      best = line;
    }

  if (best == NULL)
    {
      pl_polyline_add (ring, pl_polyline_point (ring, 0));
      return least;
    }

  g_array_append_vals (ring, best->data, best->len);
  g_ptr_array_remove (loose, best);

  return least;
}

typedef struct
{
  gboolean is_guessed;
  gboolean has_lost_part;
} Mending;

static void
make_rings (GPtrArray **strands, Mending *mending)
{
  g_autoptr (GPtrArray) loose = NULL;

  if ((*strands)->len == 0
      || ((*strands)->len == 1 && pl_polyline_is_ring (g_ptr_array_index (*strands, 0))))
    return;

  loose = pl_polylines_join (*strands);
  g_ptr_array_set_size (*strands, 0);
  for (guint i = loose->len; i-- > 0;)
    if (pl_polyline_is_ring (g_ptr_array_index (loose, i)))
      g_ptr_array_add (*strands, g_ptr_array_steal_index (loose, i));

  while (loose->len > 0)
    {
      g_autoptr (GArray) ring = g_ptr_array_steal_index (loose, 0);
      double gaps = 0;

      while (!pl_point_equal (pl_polyline_point (ring, 0), pl_polyline_end (ring)))
        gaps += (double) take_nearest (ring, loose) / PL_INCH;

      if (pl_polyline_is_ring (ring) && gaps <= MOST_GUESSED * (pl_polyline_length (ring) - gaps))
        {
          mending->is_guessed = TRUE;
          g_ptr_array_add (*strands, g_steal_pointer (&ring));
        }
      else
        {
          mending->has_lost_part |= gaps > 0;
        }
    }
}

static void
add_landmark (PlExtract *self,
              const PlLandscape *landscape,
              const PlLandmark *landmark,
              const PlProjection *projection)
{
  PlShape shape = { landmark->land, landmark->name, pl_polylines_new (), pl_polylines_new () };
  PlBox table =
      pl_box_around ((PlPoint){ 0 }, (PlPoint){ self->map->width, self->map->height }, MARGIN);
  PlBox box = { { G_MAXINT32, G_MAXINT32 }, { G_MININT32, G_MININT32 } };
  Mending mending = { 0 };

  for (guint i = 0; i < landmark->n_strands; i++)
    {
      const PlStrand *strand =
          &g_array_index (landscape->strands, PlStrand, landmark->first_strand + i);
      g_autoptr (GArray) line = pl_polyline_new ();

      for (guint j = 0; j < strand->n_places; j++)
        pl_polyline_add (
            line, pl_projection_to_table (projection, g_array_index (landscape->places, PlPlace,
                                                                     strand->first_place + j)));

      if (line->len < (pl_land_is_point (shape.land) ? 1 : 2))
        continue;

      box = pl_box_join (box, pl_polyline_outline (line, FALSE).box);
      g_ptr_array_add (strand->is_hole ? shape.holes : shape.lines, g_steal_pointer (&line));
    }

  if (pl_boxes_overlap (box, table) && pl_land_is_area (shape.land))
    {
      make_rings (&shape.lines, &mending);
      make_rings (&shape.holes, &mending);
      self->n_closed += mending.is_guessed;
      self->n_skipped += mending.has_lost_part;
    }

  if (pl_boxes_overlap (box, table) && shape.lines->len > 0)
    g_array_append_val (self->shapes, shape);
  else
    clear_shape (&shape);
}

PlExtract
pl_extract_make (const PlLandscape *landscape, PlMap *map, const PlTables *tables, PlDetail detail)
{
  PlExtract self = { map, tables, detail, g_array_new (FALSE, FALSE, sizeof (PlShape)) };
  PlProjection projection = pl_projection_make (&map->site);

  g_array_set_clear_func (self.shapes, clear_shape);
  for (guint i = 0; i < landscape->landmarks->len; i++)
    add_landmark (&self, landscape, &g_array_index (landscape->landmarks, PlLandmark, i),
                  &projection);

  return self;
}

void
pl_extract_clear (PlExtract *self)
{
  g_clear_pointer (&self->shapes, g_array_unref);
}

GPtrArray *
pl_extract_list_lines (const PlExtract *self, PlLand land)
{
  g_autoptr (GPtrArray) ways = g_ptr_array_new ();
  g_autoptr (GPtrArray) joined = NULL;
  GPtrArray *lines = pl_polylines_new ();

  for (guint i = 0; i < self->shapes->len; i++)
    if (pl_extract_shape (self, i)->land == land)
      g_ptr_array_extend (ways, pl_extract_shape (self, i)->lines, NULL, NULL);

  pl_polylines_sort_longest_first (ways);
  joined = pl_polylines_join (ways);
  for (guint i = 0; i < joined->len; i++)
    pl_polyline_clip (g_ptr_array_index (joined, i), self->map, lines);
  pl_polylines_sort_longest_first (lines);

  return lines;
}

gboolean
pl_extract_has_any_on_table (const PlExtract *self)
{
  for (guint i = 0; i < self->shapes->len; i++)
    if (pl_map_contains (
            self->map,
            pl_polyline_point (g_ptr_array_index (pl_extract_shape (self, i)->lines, 0), 0)))
      return TRUE;

  return FALSE;
}

double
pl_extract_scale (const PlExtract *self, double count)
{
  return count * self->map->width / (72.0 * PL_INCH) * self->map->height / (48.0 * PL_INCH);
}
