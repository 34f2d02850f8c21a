/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-route.h"

#include <math.h>

#define STRIDE (PL_INCH / 2)

/* A stand is on a road if its centre is this near, and it heads along it to within this angle. */
#define ROAD_REACH (PL_INCH / 2)
#define ROAD_ANGLE (35 * PL_DEGREE)

/* A place along the move where the price may change. */
typedef struct
{
  double fraction;
  const PlFeature *obstacle; /* the one crossed here, or NULL */
} Cut;

static const PlTerrain *
terrain_of (const PlSetting *setting, const PlFeature *feature)
{
  return pl_tables_terrain (setting->tables, feature->terrain);
}

static int
compare_cuts (gconstpointer a, gconstpointer b)
{
  const Cut *first = a;
  const Cut *second = b;

  return (first->fraction > second->fraction) - (first->fraction < second->fraction);
}

static GArray *
find_cuts (const PlSetting *setting, PlPoint from, PlPoint to)
{
  const PlMap *map = &setting->scenario->map;
  GArray *cuts = g_array_new (FALSE, FALSE, sizeof (Cut));
  int n_strides = (pl_point_distance (from, to) + STRIDE - 1) / STRIDE;

  for (int i = 1; i <= n_strides; i++)
    g_array_append_vals (cuts, &(Cut){ (double) i / n_strides, NULL }, 1);

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlFeature *feature = pl_map_feature (map, i);
      const PlOutline *outline = &feature->outline;
      PlLayout layout = terrain_of (setting, feature)->layout;
      Cut cut = { .obstacle = layout == PL_LAYOUT_OBSTACLE ? feature : NULL };

      if ((layout != PL_LAYOUT_AREA && layout != PL_LAYOUT_OBSTACLE)
          || !pl_boxes_overlap (outline->box, pl_box_around (from, to, 0)))
        continue;

      /* A line is crossed on arriving at it: neither again on leaving, nor twice at a vertex. */
      for (int edge = 0; edge < pl_outline_n_edges (outline); edge++)
        if (pl_segments_cross (from, to, outline->points[edge], pl_outline_edge_end (outline, edge),
                               &cut.fraction)
            && cut.fraction > 0
            && (edge == 0
                || !pl_point_equal (pl_point_between (from, to, cut.fraction),
                                    outline->points[edge])))
          g_array_append_val (cuts, cut);
    }

  g_array_sort (cuts, compare_cuts);

  return cuts;
}

static gboolean
runs_along (const PlOutline *road, PlPoint at, PlAngle heading)
{
  if (!pl_boxes_overlap (road->box, pl_box_around (at, at, ROAD_REACH)))
    return FALSE;

  for (int edge = 0; edge < pl_outline_n_edges (road); edge++)
    {
      PlPoint from = road->points[edge];
      PlPoint to = pl_outline_edge_end (road, edge);

      if (pl_segment_distance (from, to, at) <= ROAD_REACH)
        {
          PlAngle turn = pl_angle_between (heading, pl_point_bearing (from, to));

          if (MIN (turn, PL_FULL_CIRCLE / 2 - turn) <= ROAD_ANGLE)
            return TRUE;
        }
    }

  return FALSE;
}

/* The cheapest road that a stand is following, or else the ground under its centre. */
static const PlTerrain *
going_at (const PlSetting *setting, PlMobility mobility, PlPoint at, PlAngle heading)
{
  const PlMap *map = &setting->scenario->map;
  const PlTerrain *ground = pl_tables_terrain (setting->tables, PL_TERRAIN_OPEN);
  const PlTerrain *road = NULL;

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlFeature *feature = pl_map_feature (map, i);
      const PlTerrain *terrain = terrain_of (setting, feature);

      if (terrain->layout == PL_LAYOUT_AREA && pl_outline_contains (&feature->outline, at))
        ground = terrain;
      else if (terrain->layout == PL_LAYOUT_ROUTE && terrain->cost[mobility] != PL_COST_IMPASSABLE
               && (road == NULL || terrain->cost[mobility] < road->cost[mobility])
               && runs_along (&feature->outline, at, heading))
        road = terrain;
    }

  return road != NULL ? road : ground;
}

GArray *
pl_route_walk (const PlSetting *setting, const PlStandType *type, PlPoint from, PlPoint to)
{
  g_autoptr (GArray) cuts = find_cuts (setting, from, to);
  GArray *steps = g_array_sized_new (FALSE, FALSE, sizeof (PlStep), cuts->len);
  PlLength length = pl_point_distance (from, to);
  PlAngle heading = pl_point_bearing (from, to);
  PlStep step = { from };
  double done = 0;
  double cost = 0;

  for (guint i = 0; i < cuts->len; i++)
    {
      const Cut *cut = &g_array_index (cuts, Cut, i);
      const PlTerrain *going =
          going_at (setting, type->mobility,
                    pl_point_between (from, to, (done + cut->fraction) / 2), heading);
      int rate = going->cost[type->mobility];

      /* A road crosses an obstacle by a bridge or a cutting. */
      int toll = cut->obstacle != NULL && going->layout != PL_LAYOUT_ROUTE
                     ? terrain_of (setting, cut->obstacle)->cost[type->mobility]
                     : 0;

      step.impassable |=
          (rate == PL_COST_IMPASSABLE && cut->fraction > done) || toll == PL_COST_IMPASSABLE;
      cost += (cut->fraction - done) * length * (rate == PL_COST_IMPASSABLE ? PL_COST_NORMAL : rate)
              / PL_COST_NORMAL;
      cost += (double) type->move * MAX (toll, 0) / PL_COST_NORMAL;
      done = cut->fraction;

      step.at = pl_point_between (from, to, done);
      step.cost = (PlLength) lround (cost);
      g_array_append_val (steps, step);
    }

  return steps;
}
