/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-sketch.h"

#include <math.h>

#include "survey/pl-bridges.h"
#include "terrain/pl-region.h"

/* In square inches, and inches. Anything less is a slip of the hand. */
#define LEAST_AREA 0.02
#define LEAST_LENGTH 0.1

/* A shape with more points than this is a smooth one. */
#define MOST_CORNERS 12

#define RIVER_WIDTH (2 * PL_INCH)

/* A line whose ends are nearer than this share of its length is a loop. */
#define LOOP_SHARE 0.15

GArray *
pl_sketch_tidy (const GArray *stroke, gboolean closed, PlLength tolerance)
{
  GArray *line = pl_polyline_simplify (stroke, tolerance);

  for (int pass = 0; pass < 2 && line->len > 2; pass++)
    pl_polyline_smooth (line, closed);

  return line;
}

guint
pl_sketch_add (const GArray *points, int terrain, const PlTables *tables, PlMap *map)
{
  guint n_before = map->features->len;

  if (!pl_terrain_is_closed (pl_tables_terrain (tables, terrain)))
    {
      if (pl_polyline_length (points) >= LEAST_LENGTH)
        pl_polyline_add_to_map (points, map, terrain, FALSE);
    }
  else if (points->len > 2)
    {
      g_autoptr (PlRegion) region = pl_region_new_inside (points);

      pl_region_tidy (&region, MAX (LEAST_AREA, pl_region_area (region) / 20), G_MAXDOUBLE);
      pl_region_add_to_map (region, map, terrain);
    }

  return map->features->len - n_before;
}

GArray *
pl_sketch_find_banks (const GArray *course, const PlMap *map)
{
  g_autoptr (PlRegion) bed = NULL;
  g_autoptr (GPtrArray) outlines = NULL;

  if (pl_point_distance (pl_polyline_point (course, 0), pl_polyline_end (course))
      < LOOP_SHARE * pl_polyline_length (course) * PL_INCH)
    return NULL;

  bed = pl_region_new_along (course, RIVER_WIDTH / 2);
  pl_region_clip (&bed, map);
  pl_region_tidy (&bed, 0, G_MAXDOUBLE);
  pl_region_simplify (&bed, RIVER_WIDTH / 50);
  outlines = pl_region_list_outlines (bed);

  return outlines->len > 0 ? g_array_ref (g_ptr_array_index (outlines, 0)) : NULL;
}

GArray *
pl_sketch_pull (const PlOutline *shape, int index, PlPoint to, PlLength reach)
{
  GArray *points = pl_polyline_new_from (shape);
  PlPoint from = shape->points[index];
  int n_points = shape->n_points;

  for (int way = -1; way <= 1 && n_points > MOST_CORNERS; way += 2)
    {
      PlLength along = 0;

      for (int step = 1; step < (shape->closed ? n_points / 2 : n_points); step++)
        {
          int i = (index + way * step + n_points) % n_points;
          double share;

          along +=
              pl_point_distance (shape->points[i], shape->points[(i - way + n_points) % n_points]);
          if (along >= reach || (!shape->closed && (i == 0 || i == n_points - 1)))
            break;

          share = (1 + cos (G_PI * along / reach)) / 2;
          g_array_index (points, PlPoint, i) =
              pl_transform_apply (&(PlTransform){ { (PlLength) (share * (to.x - from.x)),
                                                    (PlLength) (share * (to.y - from.y)) },
                                                  .stretch_x = 1,
                                                  .stretch_y = 1 },
                                  shape->points[i]);
        }
    }

  g_array_index (points, PlPoint, index) = to;

  return points;
}

/* Roads join paths, and a stream runs into any water. */
static gboolean
are_akin (const PlTerrain *line, const PlTerrain *other)
{
  return line == other || (line->layout == PL_LAYOUT_ROUTE && other->layout == PL_LAYOUT_ROUTE)
         || (pl_terrain_is_wet (line) && pl_terrain_is_wet (other));
}

static void
consider (PlPoint candidate, PlPoint point, PlPoint *best, PlLength *least)
{
  if (pl_point_distance (candidate, point) < *least)
    {
      *least = pl_point_distance (candidate, point);
      *best = candidate;
    }
}

static gboolean
snap_to_kin (const PlMap *map,
             const PlTables *tables,
             int terrain,
             int except,
             PlPoint *point,
             PlLength reach)
{
  PlPoint end = *point;
  PlPoint side = *point;
  PlLength to_end = reach;
  PlLength to_side = reach;

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlFeature *other = pl_map_feature (map, i);

      if ((int) i == except
          || !pl_boxes_overlap (other->outline.box, pl_box_around (*point, *point, reach))
          || !are_akin (pl_tables_terrain (tables, terrain),
                        pl_tables_terrain (tables, other->terrain)))
        continue;

      consider (pl_outline_nearest (&other->outline, *point, NULL), *point, &side, &to_side);
      if (!other->outline.closed)
        {
          consider (other->outline.points[0], *point, &end, &to_end);
          consider (other->outline.points[other->outline.n_points - 1], *point, &end, &to_end);
        }
    }

  *point = to_end < reach ? end : side;

  return to_side < reach;
}

PlPoint
pl_sketch_snap (const PlMap *map,
                const PlTables *tables,
                int terrain,
                int except,
                PlPoint point,
                PlLength reach)
{
  if (terrain != PL_NONE && !pl_terrain_is_closed (pl_tables_terrain (tables, terrain))
      && snap_to_kin (map, tables, terrain, except, &point, reach))
    return point;

  point = pl_map_clamp (map, point);
  for (PlEdge edge = PL_EDGE_NORTH; edge <= PL_EDGE_WEST; edge++)
    if (pl_map_edge_distance (map, edge, point) < reach)
      point = pl_map_nearest_on_edge (map, edge, point);

  return point;
}

PlPoint
pl_sketch_snap_line (const PlMap *map,
                     const PlTables *tables,
                     const PlFeature *line,
                     int except,
                     PlPoint shift,
                     PlLength reach)
{
  for (int i = 0; i < 2 && !line->outline.closed; i++)
    {
      PlPoint end = line->outline.points[i * (line->outline.n_points - 1)];
      PlPoint moved = { end.x + shift.x, end.y + shift.y };

      if (snap_to_kin (map, tables, line->terrain, except, &moved, reach))
        return (PlPoint){ moved.x - end.x, moved.y - end.y };
    }

  return shift;
}
