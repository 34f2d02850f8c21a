/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-ground.h"

#include "survey/pl-index.h"

static const PlTerrain *
terrain_of (const PlSetting *setting, int feature)
{
  return pl_tables_terrain (setting->tables,
                            pl_map_feature (&setting->scenario->map, feature)->terrain);
}

static PlFound
find_within (const PlSetting *setting, const PlOutline *outline, PlLength gap)
{
  PlFound found;

  pl_index_find_within (pl_index_of (&setting->scenario->map), ~setting->tables->relief, outline,
                        gap, &found);

  return found;
}

const PlTerrain *
pl_ground_at (const PlSetting *setting, PlPoint point)
{
  PlFound found;

  pl_index_find_around (pl_index_of (&setting->scenario->map), ~setting->tables->relief, point,
                        &found);
  for (int i = found.n_features - 1; i >= 0; i--)
    if (terrain_of (setting, found.features[i])->works == 0)
      return terrain_of (setting, found.features[i]);

  return pl_tables_terrain (setting->tables, PL_TERRAIN_OPEN);
}

const PlTerrain *
pl_ground_route_at (const PlSetting *setting, PlPoint point)
{
  PlOutline spot = pl_outline_make (&point, 1, TRUE);
  PlFound found = find_within (setting, &spot, PL_ROAD_REACH);

  for (int i = 0; i < found.n_features; i++)
    if (terrain_of (setting, found.features[i])->layout == PL_LAYOUT_ROUTE)
      return terrain_of (setting, found.features[i]);

  return NULL;
}

gboolean
pl_ground_is_bridge (const PlSetting *setting, PlPoint point)
{
  PlOutline spot = pl_outline_make (&point, 1, TRUE);
  PlFound found = find_within (setting, &spot, PL_ROAD_REACH);
  gboolean has_gap = pl_ground_at (setting, point)->is_water;

  for (int i = 0; i < found.n_features; i++)
    has_gap |= terrain_of (setting, found.features[i])->layout == PL_LAYOUT_OBSTACLE
               && terrain_of (setting, found.features[i])->cost[PL_MOBILITY_TRACKED] != 0;

  return has_gap && pl_ground_route_at (setting, point) != NULL;
}

PlTerrainSet
pl_ground_touched (const PlSetting *setting, const PlBase *base)
{
  PlOutline outline = pl_base_outline (base);
  PlFound found = find_within (setting, &outline, PL_TOUCHING);
  PlTerrainSet set = 0;

  for (int i = 0; i < found.n_features; i++)
    set |= (PlTerrainSet) 1 << pl_map_feature (&setting->scenario->map, found.features[i])->terrain;

  return set;
}

static gboolean
is_of_feature (const PlMapEdge *edge, gpointer feature)
{
  return edge->feature == *(const int *) feature;
}

typedef struct
{
  int feature;
  PlOutline base;
  PlLength gap;
} Approach;

static gboolean
is_approached (const PlMapEdge *edge, gpointer data)
{
  const Approach *self = data;
  const PlPoint ends[] = { edge->from, edge->to };
  PlOutline line = pl_outline_make (ends, 2, FALSE);

  return edge->feature == self->feature && pl_outline_is_within (&self->base, &line, self->gap);
}

static gboolean
is_at_edge (const PlSetting *setting, int feature, const PlBase *base, PlLength gap)
{
  Approach approach = { feature, pl_base_outline (base), gap };

  return pl_index_visit_near (pl_index_of (&setting->scenario->map), ~setting->tables->relief,
                              pl_box_around (approach.base.box.min, approach.base.box.max, gap),
                              is_approached, &approach);
}

static gboolean
is_between (const PlSetting *setting, int feature, PlPoint from, PlPoint to)
{
  return pl_index_visit_crossed (pl_index_of (&setting->scenario->map), ~setting->tables->relief,
                                 from, to, is_of_feature, &feature);
}

/* §7.14. A river has two banks, so the one that the fire crosses must be the one at hand. */
static gboolean
is_behind_bank (const PlSetting *setting, int river, const PlBase *firer, const PlBase *target)
{
  PlPoint at = pl_base_centre (target);
  PlLength apart = MAX (pl_point_distance (at, pl_base_centre (firer)), 1);
  PlLength reach = 2 * pl_point_distance (at, target->points[0]);
  return pl_outline_contains (&pl_map_feature (&setting->scenario->map, river)->outline, at)
         && pl_ground_route_at (setting, at) == NULL
         && is_at_edge (setting, river, target, PL_TOUCHING)
         && is_between (
             setting, river, at,
             pl_point_between (at, pl_base_centre (firer), MIN ((double) reach / apart, 1)));
}

PlTerrainSet
pl_ground_shelter (const PlSetting *setting, const PlBase *firer, const PlBase *target)
{
  PlOutline outline = pl_base_outline (target);
  PlFound found = find_within (setting, &outline, PL_TOUCHING);
  PlTerrainSet set = 0;

  for (int i = 0; i < found.n_features; i++)
    {
      int feature = found.features[i];
      const PlTerrain *terrain = terrain_of (setting, feature);
      gboolean shelters = terrain->layout == PL_LAYOUT_AREA && !terrain->is_water;

      if (firer != NULL && terrain->is_water)
        shelters = is_behind_bank (setting, feature, firer, target);
      else if (firer != NULL && terrain->layout == PL_LAYOUT_OBSTACLE)
        shelters = is_between (setting, feature, pl_base_centre (firer), pl_base_centre (target));

      /* The target touches it, so with the firer beside it too it counts for nothing. */
      if (shelters && firer != NULL && (terrain->is_water || terrain->layout == PL_LAYOUT_OBSTACLE))
        shelters = !is_at_edge (setting, feature, firer, PL_BESIDE_OBSTACLE);

      if (shelters)
        set |= (PlTerrainSet) 1 << pl_map_feature (&setting->scenario->map, feature)->terrain;
    }

  return set;
}
