/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-bridges.h"

gboolean
pl_terrain_is_wet (const PlTerrain *terrain)
{
  if (terrain->layout != PL_LAYOUT_OBSTACLE)
    return terrain->layout == PL_LAYOUT_AREA && terrain->is_water;

  return terrain->is_water
         || (!terrain->is_dug && !terrain->is_climbable && terrain->height == 0
             && terrain->cover == PL_COVER_HEAVY
             && terrain->cost[PL_MOBILITY_WHEELED] != PL_COST_IMPASSABLE);
}

static int
compare_cuts (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
add_spans (PlPoint a, PlPoint b, const PlOutline *water, GArray *spans)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (double));
  double cut;

  for (int i = 0; i < pl_outline_n_edges (water); i++)
    if (pl_segments_cross (a, b, water->points[i], pl_outline_edge_end (water, i), &cut))
      g_array_append_val (cuts, cut);
  g_array_sort (cuts, compare_cuts);

  for (guint i = 0; i <= cuts->len; i++)
    {
      double end = i < cuts->len ? g_array_index (cuts, double, i) : 1;
      double start = !water->closed ? end : i > 0 ? g_array_index (cuts, double, i - 1) : 0;
      PlSpan span = { a, b, start, end, { i > 0 || !water->closed, i < cuts->len } };

      if (water->closed ? pl_outline_contains (water, pl_point_between (a, b, (start + end) / 2))
                        : i < cuts->len)
        g_array_append_val (spans, span);
    }
}

GArray *
pl_bridges_list (const PlMap *map, const PlTables *tables, const PlBox *within)
{
  g_autoptr (GPtrArray) waters = g_ptr_array_new ();
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (PlSpan));

  for (guint i = 0; i < map->features->len; i++)
    if (pl_terrain_is_wet (pl_tables_terrain (tables, pl_map_feature (map, i)->terrain))
        && (within == NULL || pl_boxes_overlap (*within, pl_map_feature (map, i)->outline.box)))
      g_ptr_array_add (waters, (gpointer) &pl_map_feature (map, i)->outline);

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlOutline *route = &pl_map_feature (map, i)->outline;

      if (pl_tables_terrain (tables, pl_map_feature (map, i)->terrain)->layout != PL_LAYOUT_ROUTE)
        continue;

      for (int edge = 0; edge < pl_outline_n_edges (route); edge++)
        {
          PlBox box = pl_box_around (route->points[edge], route->points[edge + 1], 0);

          for (guint j = 0; (within == NULL || pl_boxes_overlap (*within, box)) && j < waters->len;
               j++)
            if (pl_boxes_overlap (box, ((const PlOutline *) g_ptr_array_index (waters, j))->box))
              add_spans (route->points[edge], route->points[edge + 1],
                         g_ptr_array_index (waters, j), spans);
        }
    }

  return spans;
}
