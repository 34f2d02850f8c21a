/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-atlas.h"

#include "base/pl-dice.h"
#include "survey/pl-ground.h"
#include "survey/pl-sight.h"

#define STAND_PITCH (3 * PL_INCH / 2)
#define FIGURE_PITCH PL_INCH
#define BASE_SIDE (3 * PL_INCH / 4)
#define GLIMPSE_BITS 18

/* How far from an edge a spot is put, which leaves a base there touching it. */
#define STAND_OFF (PL_INCH / 4)

/* The best thing in a square so far for its spot to be drawn to. */
typedef struct
{
  const PlSetting *setting;
  PlPoint centre;
  PlLength reach;
  int rank;
  PlLength distance;
  PlPoint at;
} Snap;

static gboolean
gives_cover (const PlTerrain *terrain)
{
  return !terrain->is_water
         && (terrain->cover != PL_COVER_NONE || terrain->save > 0 || terrain->works > 0);
}

/* Stands fight from the edge of cover, and figures from inside it. */
static int
rank_terrain (const PlTables *tables, const PlTerrain *terrain)
{
  if (terrain->layout == PL_LAYOUT_ROUTE)
    return 2;

  return gives_cover (terrain)
         && (terrain->layout == PL_LAYOUT_OBSTACLE || (terrain->height > 0 && !tables->has_values));
}

static gboolean
try_edge (const PlMapEdge *edge, gpointer data)
{
  Snap *self = data;
  const PlPoint ends[] = { edge->from, edge->to };
  PlOutline line = pl_outline_make (ends, 2, FALSE);
  int rank = rank_terrain (self->setting->tables,
                           pl_tables_terrain (self->setting->tables, edge->terrain));
  PlPoint nearest = rank > 0 ? pl_outline_nearest (&line, self->centre, NULL) : self->centre;
  PlLength distance = pl_point_distance (self->centre, nearest);

  if (rank == 0 || rank < self->rank || (rank == self->rank && distance >= self->distance)
      || MAX (ABS (nearest.x - self->centre.x), ABS (nearest.y - self->centre.y)) > self->reach)
    return FALSE;

  self->rank = rank;
  self->distance = distance;
  self->at = nearest;
  if (rank == 1)
    self->at = pl_point_offset (nearest,
                                distance > 0
                                    ? pl_point_bearing (nearest, self->centre)
                                    : pl_point_bearing (edge->from, edge->to) + PL_FULL_CIRCLE / 4,
                                STAND_OFF);
  return FALSE;
}

static PlBase
make_base (PlPoint at)
{
  PlBase base = { .points[PL_BASE_CORNERS] = at };

  pl_rectangle_corners (at, 0, BASE_SIDE, BASE_SIDE, base.points);
  return base;
}

static gboolean
has_cover_among (const PlTables *tables, PlTerrainSet set)
{
  for (int i = 0; set >> i != 0 && i < (int) tables->terrain->len; i++)
    if (pl_terrain_set_has (set, i) && gives_cover (pl_tables_terrain (tables, i)))
      return TRUE;

  return FALSE;
}

/* A figure has to be inside an area, where a stand need only touch it. */
static PlTerrainSet
keep_usable (const PlSetting *setting, PlPoint at, PlTerrainSet set)
{
  for (int i = 0; setting->tables->has_values && i < (int) setting->tables->terrain->len; i++)
    {
      const PlTerrain *terrain = pl_tables_terrain (setting->tables, i);

      if (pl_terrain_set_has (set, i) && terrain->layout == PL_LAYOUT_AREA && terrain->works == 0
          && terrain != pl_ground_at (setting, at))
        set &= ~((PlTerrainSet) 1 << i);
    }

  return set;
}

static PlAtlasSpot
make_spot (const PlSetting *setting, PlPoint centre, PlLength pitch)
{
  const PlMap *map = &setting->scenario->map;
  Snap snap = { setting, centre, pitch / 2, .at = centre };
  PlTerrainSet touched;
  PlBase base;

  pl_index_visit_near (pl_index_of (map), ~setting->tables->relief,
                       pl_box_around (centre, centre, snap.reach), try_edge, &snap);
  base = make_base (pl_map_clamp (map, snap.at));
  touched = keep_usable (setting, pl_base_centre (&base), pl_ground_touched (setting, &base));

  return (PlAtlasSpot){ pl_base_centre (&base), has_cover_among (setting->tables, touched),
                        (touched & setting->tables->tall) != 0 };
}

PlAtlas *
pl_atlas_new (const PlSetting *setting)
{
  const PlMap *map = &setting->scenario->map;
  PlAtlas *self = g_new0 (PlAtlas, 1);

  self->setting = setting;
  self->pitch = setting->tables->has_values ? FIGURE_PITCH : STAND_PITCH;
  if (pl_scenario_has_option (setting->scenario, PL_OPTION_CENTIMETRES))
    self->pitch *= 2;
  self->columns = MAX (map->width / self->pitch, 1);
  self->rows = MAX (map->height / self->pitch, 1);
  self->n_spots = self->columns * self->rows;
  self->spots = g_new (PlAtlasSpot, self->n_spots);
  self->lookouts = g_new0 (PlLookout *, self->n_spots);
  self->hints = g_new0 (PlSightHint, self->n_spots);
  self->glimpses = g_new0 (guint64, 1 << GLIMPSE_BITS);

  for (int i = 0; i < self->n_spots; i++)
    self->spots[i] = make_spot (setting,
                                (PlPoint){ i % self->columns * self->pitch + self->pitch / 2,
                                           i / self->columns * self->pitch + self->pitch / 2 },
                                self->pitch);

  return self;
}

void
pl_atlas_free (PlAtlas *self)
{
  for (int i = 0; i < self->n_spots; i++)
    g_free (self->lookouts[i]);
  g_free (self->lookouts);
  g_free (self->glimpses);
  g_free (self->hints);
  g_free (self->spots);
  g_free (self);
}

int
pl_atlas_neighbour (const PlAtlas *self, int spot, int direction)
{
  static const int steps[PL_N_NEIGHBOURS][2] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                                 { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };
  int column = spot % self->columns + steps[direction][0];
  int row = spot / self->columns + steps[direction][1];

  return column < 0 || column >= self->columns || row < 0 || row >= self->rows
             ? PL_NONE
             : row * self->columns + column;
}

int
pl_atlas_find (const PlAtlas *self, PlPoint point)
{
  return CLAMP (point.y / self->pitch, 0, self->rows - 1) * self->columns
         + CLAMP (point.x / self->pitch, 0, self->columns - 1);
}

/* A stand looks with only one or two of its five eyes, which is nearly as true and much quicker. */
static const PlLookout *
get_lookout (PlAtlas *self, int spot)
{
  if (self->lookouts[spot] == NULL)
    {
      PlBase base = make_base (self->spots[spot].at);
      PlLookout lookout = pl_lookout_make (self->setting, &base);
      int n_eyes = lookout.n_eyes;
      int most = self->setting->tables->has_values ? n_eyes : self->spots[spot].is_hidden ? 2 : 1;

      lookout.n_eyes = 0;
      for (int i = 0; i < n_eyes && lookout.n_eyes < most; i++)
        if (!lookout.is_buried[i] || (i == n_eyes - 1 && lookout.n_eyes == 0))
          {
            lookout.eyes[lookout.n_eyes] = lookout.eyes[i];
            lookout.is_buried[lookout.n_eyes] = lookout.is_buried[i];
            lookout.is_underground[lookout.n_eyes++] = lookout.is_underground[i];
          }
      self->lookouts[spot] = g_memdup2 (&lookout, sizeof lookout);
    }

  return self->lookouts[spot];
}

static PlGlimpse
look (PlAtlas *self, int from, int to)
{
  const PlLookout *viewer = get_lookout (self, from);
  const PlLookout *viewed = get_lookout (self, to);

  if (!pl_sight_is_clear_with_hint (self->setting, viewer, viewed, NULL, &self->hints[from]))
    return PL_GLIMPSE_NONE;

  return self->spots[to].has_cover
                 && has_cover_among (
                     self->setting->tables,
                     keep_usable (self->setting, self->spots[to].at,
                                  pl_ground_shelter (self->setting, &viewer->base, &viewed->base)))
             ? PL_GLIMPSE_SHELTERED
             : PL_GLIMPSE_OPEN;
}

PlGlimpse
pl_atlas_look (PlAtlas *self, int from, int to)
{
  guint64 key = (guint64) from * (guint64) self->n_spots + (guint64) to + 1;
  guint64 *kept = &self->glimpses[pl_scramble (key) >> (64 - GLIMPSE_BITS)];

  if (*kept >> 2 != key)
    *kept = key << 2 | look (self, from, to);

  return (PlGlimpse) (*kept & 3);
}
