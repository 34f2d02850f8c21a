/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-ground.h"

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

int
pl_ground_level_at (const PlSetting *setting, PlPoint point, PlFound *hills)
{
  int level = 0;

  pl_index_find_around (pl_index_of (&setting->scenario->map), setting->tables->relief, point,
                        hills);
  for (int i = 0; i < hills->n_features; i++)
    level += terrain_of (setting, hills->features[i])->height;

  return level;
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

static gboolean
is_at_edge (const PlSetting *setting, int feature, const PlBase *base, PlLength gap)
{
  PlOutline outline = pl_base_outline (base);

  return pl_index_is_at_edge (pl_index_of (&setting->scenario->map), feature, &outline, gap);
}

static gboolean
is_between (const PlSetting *setting, int feature, PlPoint from, PlPoint to)
{
  return pl_index_visit_crossed (pl_index_of (&setting->scenario->map), ~setting->tables->relief,
                                 from, to, is_of_feature, &feature);
}

typedef struct
{
  int river;
  PlPoint target, firer;
  PlOutline base;
  const PlMapEdge *crossed; /* the first on the way to the firer */
  double fraction;
} Bank;

static gboolean
note_crossed_bank (const PlMapEdge *edge, gpointer data)
{
  Bank *self = data;
  double fraction;

  if (edge->feature == self->river
      && pl_segments_cross (self->target, self->firer, edge->from, edge->to, &fraction)
      && (self->crossed == NULL || fraction < self->fraction))
    {
      self->crossed = edge;
      self->fraction = fraction;
    }

  return FALSE;
}

/* A river's outline runs up one bank and down the other, which tells them apart. */
static gboolean
touches_crossed_bank (const PlMapEdge *edge, gpointer data)
{
  const Bank *self = data;
  const PlMapEdge *crossed = self->crossed;
  const PlPoint ends[] = { edge->from, edge->to };
  PlOutline line = pl_outline_make (ends, 2, FALSE);

  return edge->feature == self->river
         && (gint64) (edge->to.x - edge->from.x) * (crossed->to.x - crossed->from.x)
                    + (gint64) (edge->to.y - edge->from.y) * (crossed->to.y - crossed->from.y)
                > 0
         && pl_outline_is_within (&self->base, &line, PL_TOUCHING);
}

/* §7.14. A river has two banks, so the one that the fire crosses must be the one at hand. */
static gboolean
is_behind_bank (const PlSetting *setting, int river, const PlBase *firer, const PlBase *target)
{
  const PlIndex *index = pl_index_of (&setting->scenario->map);
  Bank bank = { river, pl_base_centre (target), pl_base_centre (firer), pl_base_outline (target) };

  if (!pl_outline_contains (&pl_map_feature (&setting->scenario->map, river)->outline, bank.target)
      || pl_ground_route_at (setting, bank.target) != NULL)
    return FALSE;

  pl_index_visit_crossed (index, PL_ALL_TERRAIN, bank.target, bank.firer, note_crossed_bank, &bank);

  return bank.crossed != NULL
         && pl_index_visit_near (index, PL_ALL_TERRAIN,
                                 pl_box_around (bank.base.box.min, bank.base.box.max, PL_TOUCHING),
                                 touches_crossed_bank, &bank);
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
