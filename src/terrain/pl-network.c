/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-network.h"

/* At table detail, lines that are nearer than this are one. */
#define MERGING_REACH 650
#define STEP 250

#define TABLE_TOLERANCE 160
#define FINE_TOLERANCE 25

/* Inches of each on a table of 6' by 4', at table detail. Lanes make up too few roads. */
#define MOST_ROAD 300
#define LEAST_ROAD 110
#define MOST_STREAM 130

/* In inches. */
#define LEAST_BRANCH 1.5
#define LEAST_DEAD_END 8
#define LEAST_TABLE_STREAM 8
#define LEAST_FINE_STREAM 0.5
#define LEAST_TRACK 4
#define LEAST_CLIFF 2

static double
total_length (const GPtrArray *lines)
{
  double length = 0;

  for (guint i = 0; i < lines->len; i++)
    length += pl_polyline_length (g_ptr_array_index (lines, i));

  return length;
}

/* The parts of @line that are clear of @network, smoothed, each joined to it where they meet. */
static GPtrArray *
list_branches (const GPtrArray *network, const GArray *line)
{
  g_autoptr (GArray) simple = pl_polyline_simplify (line, TABLE_TOLERANCE);
  g_autoptr (GArray) points = NULL;
  g_autoptr (GArray) branch = pl_polyline_new ();
  GPtrArray *branches = pl_polylines_new ();

  pl_polyline_smooth (simple, FALSE);
  pl_polyline_smooth (simple, FALSE);
  points = pl_polyline_divide (simple, STEP);

  for (guint i = 0; i < points->len; i++)
    {
      PlPoint point = pl_polyline_point (points, i);
      gboolean is_near =
          pl_polylines_distance (network, point, MERGING_REACH, &point) < MERGING_REACH;

      if (is_near && branch->len == 1 && i > 0)
        g_array_set_size (branch, 0);
      pl_polyline_add (branch, point);
      if (branch->len == 1 || (!is_near && i + 1 < points->len))
        continue;

      if (pl_polyline_length (branch) >= LEAST_BRANCH)
        g_ptr_array_add (branches, pl_polyline_simplify (branch, FINE_TOLERANCE));
      g_array_remove_range (branch, 0, branch->len - 1);
    }

  return branches;
}

static gboolean
is_at_table_edge (const PlMap *map, PlPoint point)
{
  return MIN (MIN (point.x, map->width - point.x), MIN (point.y, map->height - point.y)) < STEP;
}

/* Those of @towns that no road reaches. */
static PlRegion *
find_unserved (const PlRegion *towns, const GPtrArray *roads)
{
  g_autoptr (GPtrArray) parts = pl_region_list_parts (towns);

  for (guint i = 0; i < roads->len; i++)
    for (guint j = parts->len; j-- > 0;)
      if (pl_region_meets_line (g_ptr_array_index (parts, j), g_ptr_array_index (roads, i)))
        g_ptr_array_remove_index (parts, j);

  return pl_regions_unite (parts);
}

static void
add_roads (const PlExtract *extract, PlLand land, const PlRegion *towns, GPtrArray *roads)
{
  g_autoptr (GPtrArray) lines = pl_extract_list_lines (extract, land);
  g_autoptr (PlRegion) unserved = find_unserved (towns, roads);
  double enough = pl_extract_scale (extract, land >= PL_LAND_LANE ? LEAST_ROAD : MOST_ROAD);

  for (guint i = 0; i < lines->len; i++)
    {
      gboolean is_needed = pl_region_meets_line (unserved, g_ptr_array_index (lines, i));

      if (!is_needed && total_length (roads) >= enough)
        continue;

      g_ptr_array_extend_and_steal (roads, list_branches (roads, g_ptr_array_index (lines, i)));
      if (is_needed)
        {
          g_autoptr (PlRegion) before = g_steal_pointer (&unserved);

          unserved = find_unserved (before, roads);
        }
    }
}

static gboolean
leads_nowhere (const PlExtract *extract,
               const GArray *road,
               const GPtrArray *others,
               const PlRegion *towns)
{
  const PlPoint ends[] = { pl_polyline_point (road, 0), pl_polyline_end (road) };
  g_autoptr (PlRegion) unserved = NULL;
  int n_joined = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    n_joined += is_at_table_edge (extract->map, ends[i])
                || pl_polylines_distance (others, ends[i], STEP, NULL) < STEP;

  if (n_joined == 2 || pl_polyline_length (road) >= LEAST_DEAD_END)
    return FALSE;

  for (guint i = 0; i < others->len; i++)
    {
      const GArray *other = g_ptr_array_index (others, i);
      PlOutline outline = pl_polyline_outline (road, FALSE);

      for (int end = 0; end < 2; end++)
        {
          PlPoint tip = end == 0 ? pl_polyline_point (other, 0) : pl_polyline_end (other);

          /* Another road leads on from part of the way along it. */
          if (pl_point_distance (pl_outline_nearest (&outline, tip, NULL), tip) < STEP
              && MIN (pl_point_distance (tip, ends[0]), pl_point_distance (tip, ends[1])) > STEP)
            return FALSE;
        }
    }

  unserved = find_unserved (towns, others);

  return n_joined == 0 || !pl_region_meets_line (unserved, road);
}

/* The last to be added go first, since they may be all that an earlier one leads to. */
static void
prune (const PlExtract *extract, const PlRegion *towns, GPtrArray *roads)
{
  for (guint i = roads->len; i-- > 0;)
    {
      g_autoptr (GArray) road = g_ptr_array_steal_index (roads, i);

      if (!leads_nowhere (extract, road, roads, towns))
        g_ptr_array_insert (roads, (int) i, g_steal_pointer (&road));
    }
}

static void
add_simplified (const PlExtract *extract, PlLand land, double least, GPtrArray *kept)
{
  g_autoptr (GPtrArray) lines = pl_extract_list_lines (extract, land);

  for (guint i = 0; i < lines->len && pl_polyline_length (g_ptr_array_index (lines, i)) >= least;
       i++)
    g_ptr_array_add (kept, pl_polyline_simplify (g_ptr_array_index (lines, i), FINE_TOLERANCE));
}

GPtrArray *
pl_network_find_roads (const PlExtract *extract, const PlRegion *towns)
{
  GPtrArray *roads = pl_polylines_new ();

  for (PlLand land = PL_LAND_HIGHWAY; land <= PL_LAND_STREET; land++)
    if (extract->detail == PL_DETAIL_FINE)
      add_simplified (extract, land, land == PL_LAND_STREET ? LEAST_TRACK : 0, roads);
    else
      add_roads (extract, land, towns, roads);

  if (extract->detail == PL_DETAIL_TABLE)
    prune (extract, towns, roads);

  return roads;
}

static void
add_main_streams (const PlExtract *extract, GPtrArray *streams)
{
  g_autoptr (GPtrArray) lines = pl_extract_list_lines (extract, PL_LAND_STREAM);

  for (guint i = 0;
       i < lines->len && pl_polyline_length (g_ptr_array_index (lines, i)) >= LEAST_TABLE_STREAM
       && total_length (streams) < pl_extract_scale (extract, MOST_STREAM);
       i++)
    g_ptr_array_extend_and_steal (streams, list_branches (streams, g_ptr_array_index (lines, i)));
}

static void
add_all (const PlExtract *extract, const GPtrArray *lines, const char *terrain)
{
  for (guint i = 0; i < lines->len; i++)
    pl_polyline_add_to_map (g_ptr_array_index (lines, i), extract->map,
                            pl_extract_terrain (extract, terrain), FALSE);
}

void
pl_network_add (const PlExtract *extract, const GPtrArray *roads, const PlRegion *water)
{
  g_autoptr (GPtrArray) streams = pl_polylines_new ();
  g_autoptr (GPtrArray) ashore = pl_polylines_new ();
  g_autoptr (GPtrArray) cliffs = pl_polylines_new ();
  g_autoptr (GPtrArray) tracks = pl_polylines_new ();

  if (extract->detail == PL_DETAIL_FINE)
    {
      add_simplified (extract, PL_LAND_STREAM, LEAST_FINE_STREAM, streams);
      add_simplified (extract, PL_LAND_TRACK, LEAST_TRACK, tracks);
    }
  else
    {
      add_main_streams (extract, streams);
    }

  for (guint i = 0; i < streams->len; i++)
    pl_polyline_subtract (g_ptr_array_index (streams, i), water, ashore);
  add_simplified (extract, PL_LAND_CLIFF, LEAST_CLIFF, cliffs);

  add_all (extract, ashore, "stream");
  add_all (extract, cliffs, "cliff");
  add_all (extract, tracks, "path");
  add_all (extract, roads, "road");
}
