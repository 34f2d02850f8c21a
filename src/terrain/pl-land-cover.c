/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-land-cover.h"

#include <math.h>

#include "terrain/pl-grid.h"

#define GRID_PITCH 250

/* On a table of 6' by 4', at table detail. */
#define N_PIECES 30
#define N_TOWNS 10

/* A house stands for this many square inches of village, with its garden and street. */
#define PLOT_AREA 0.16

#define VILLAGE_RADIUS 1200
#define LEAST_BUILDING_AREA 0.02
#define BUILDING_SIZE 300
#define ROAD_CLEARANCE 300
#define BRIDGE_REACH 1100

typedef struct
{
  PlLength tolerance; /* in simplifying */
  double least_part;  /* square inches */
  double least_hole;
  PlLength river_reach;
  PlLength town_blur;
  double town_level; /* the share of the ground that must be built on */
  double least_town;
} Grain;

static const Grain grains[] = {
  [PL_DETAIL_TABLE] = { 70, 2.0, 9.0, 450, 750, 0.3, 2.5 },
  [PL_DETAIL_FINE] = { 25, 0.04, 0.1, 160, 300, 0.4, 0.5 },
};

/* From the top down. Of pieces of one size, those with more weight are the last to be left out. */
static const struct
{
  PlLand land;
  const char *terrain;
  double weight;
} covers[] = {
  { PL_LAND_WATER, "river", 4 },         { PL_LAND_BUILT, "town", 100 },
  { PL_LAND_SWAMP, "swamp", 2 },         { PL_LAND_WOODS, "heavy-woods", 1 },
  { PL_LAND_ORCHARD, "light-woods", 1 }, { PL_LAND_ROUGH, "rough", 0.5 },
  { PL_LAND_SAND, "sand", 0.5 },
};

typedef struct
{
  PlRegion *region;
  guint cover;
  double worth;
} Piece;

static void
finish (const PlExtract *extract, PlRegion **region, double least_part)
{
  const Grain *grain = &grains[extract->detail];

  pl_region_tidy (region, least_part, 0);
  pl_region_simplify (region, grain->tolerance);
  pl_region_clip (region, extract->map);
  pl_region_tidy (region, least_part, grain->least_hole);
}

static PlRegion *
unite_rings (const GPtrArray *rings)
{
  g_autoptr (GPtrArray) regions = pl_regions_new ();

  for (guint i = 0; i < rings->len; i++)
    g_ptr_array_add (regions, pl_region_new_inside (g_ptr_array_index (rings, i)));

  return regions->len == 1 ? g_ptr_array_steal_index (regions, 0) : pl_regions_unite (regions);
}

/* An island in a hole is an outer ring too, and so loses only the holes that are smaller. */
static void
add_exactly (const PlShape *shape, GPtrArray *regions)
{
  for (guint i = 0; i < shape->lines->len; i++)
    {
      PlOutline outer = pl_polyline_outline (g_ptr_array_index (shape->lines, i), TRUE);
      PlRegion *region = pl_region_new_inside (g_ptr_array_index (shape->lines, i));
      g_autoptr (GPtrArray) holes = g_ptr_array_new ();

      for (guint j = 0; j < shape->holes->len; j++)
        {
          PlOutline hole = pl_polyline_outline (g_ptr_array_index (shape->holes, j), TRUE);

          if (pl_boxes_overlap (hole.box, outer.box)
              && pl_outline_area (&hole) < pl_outline_area (&outer))
            g_ptr_array_add (holes, g_ptr_array_index (shape->holes, j));
        }

      if (holes->len > 0)
        {
          g_autoptr (PlRegion) hollow = unite_rings (holes);

          pl_region_subtract (&region, hollow);
        }

      g_ptr_array_add (regions, region);
    }
}

static PlRegion *
find_exactly (const PlExtract *extract, PlLand land)
{
  g_autoptr (GPtrArray) regions = pl_regions_new ();

  for (guint i = 0; i < extract->shapes->len; i++)
    if (pl_extract_shape (extract, i)->land == land)
      add_exactly (pl_extract_shape (extract, i), regions);

  return pl_regions_unite (regions);
}

/* Returns whether there was any. */
static gboolean
paint (const PlExtract *extract, PlLand land, PlGrid *grid)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < extract->shapes->len; i++)
    if (pl_extract_shape (extract, i)->land == land)
      {
        g_autoptr (GPtrArray) rings = g_ptr_array_new ();

        g_ptr_array_extend (rings, pl_extract_shape (extract, i)->lines, NULL, NULL);
        g_ptr_array_extend (rings, pl_extract_shape (extract, i)->holes, NULL, NULL);
        pl_grid_fill (grid, rings);
        has_any = TRUE;
      }

  return has_any;
}

static PlRegion *
find_cover (const PlExtract *extract, PlLand land)
{
  g_autofree PlGrid *grid =
      extract->detail == PL_DETAIL_TABLE ? pl_grid_new (extract->map, GRID_PITCH) : NULL;
  PlRegion *region;

  if (grid != NULL && paint (extract, land, grid))
    {
      pl_grid_blur (grid, land == PL_LAND_WATER ? 300 : 650);
      region = pl_grid_trace (grid, 0.46);
    }
  else
    {
      region = find_exactly (extract, land);
    }

  finish (extract, &region, grains[extract->detail].least_part);

  return region;
}

static void
drop_buildings (const PlExtract *extract, PlGrid *grid)
{
  for (guint i = 0; i < extract->shapes->len; i++)
    if (pl_extract_shape (extract, i)->land == PL_LAND_BUILDING
        || pl_extract_shape (extract, i)->land == PL_LAND_HOUSE)
      {
        PlOutline outline =
            pl_polyline_outline (g_ptr_array_index (pl_extract_shape (extract, i)->lines, 0), TRUE);

        pl_grid_drop (grid, pl_box_centre (outline.box),
                      MAX (PLOT_AREA, 2 * pl_outline_area (&outline)));
      }
}

/* Some villages are no more than a name. */
static void
add_bare_villages (const PlExtract *extract, PlRegion **towns)
{
  for (guint i = 0; i < extract->shapes->len; i++)
    {
      const PlShape *shape = pl_extract_shape (extract, i);
      g_autoptr (PlRegion) disc = NULL;

      if (shape->land != PL_LAND_TOWN && shape->land != PL_LAND_VILLAGE)
        continue;

      disc = pl_region_new_along (g_ptr_array_index (shape->lines, 0),
                                  VILLAGE_RADIUS * (shape->land == PL_LAND_TOWN ? 2 : 1));
      if (!pl_region_meets (*towns, disc))
        pl_region_add (towns, disc);
    }
}

static int
compare_areas (gconstpointer a, gconstpointer b)
{
  double first = pl_region_area (*(PlRegion *const *) a);
  double second = pl_region_area (*(PlRegion *const *) b);

  return (first < second) - (first > second);
}

PlRegion *
pl_land_cover_find_towns (const PlExtract *extract)
{
  const Grain *grain = &grains[extract->detail];
  g_autofree PlGrid *grid = pl_grid_new (extract->map, GRID_PITCH);
  g_autoptr (PlRegion) towns = NULL;
  g_autoptr (GPtrArray) parts = NULL;

  drop_buildings (extract, grid);
  if (extract->detail == PL_DETAIL_TABLE)
    paint (extract, PL_LAND_BUILT, grid);
  pl_grid_blur (grid, grain->town_blur);
  towns = pl_grid_trace (grid, grain->town_level);

  if (extract->detail == PL_DETAIL_FINE)
    {
      g_autoptr (PlRegion) zoned = find_exactly (extract, PL_LAND_BUILT);

      pl_region_add (&towns, zoned);
    }

  add_bare_villages (extract, &towns);
  finish (extract, &towns, grain->least_town);
  if (extract->detail == PL_DETAIL_FINE)
    return g_steal_pointer (&towns);

  parts = pl_region_list_parts (towns);
  g_ptr_array_sort (parts, compare_areas);
  g_ptr_array_set_size (parts,
                        MIN ((int) parts->len, (int) ceil (pl_extract_scale (extract, N_TOWNS))));

  return pl_regions_unite (parts);
}

/* The ground under @roads, but for where they cross one of @rivers. */
static PlRegion *
find_bankside_roads (const GPtrArray *roads, const GPtrArray *rivers)
{
  g_autoptr (GPtrArray) beds = pl_regions_new ();

  for (guint i = 0; i < roads->len; i++)
    {
      g_autoptr (GArray) road = pl_polyline_divide (g_ptr_array_index (roads, i), GRID_PITCH);

      for (guint j = 0; j < road->len; j++)
        {
          g_autoptr (GArray) stretch = pl_polyline_new ();
          PlLength least = BRIDGE_REACH;

          for (; j < road->len; j++)
            {
              PlLength gap =
                  pl_polylines_distance (rivers, pl_polyline_point (road, j), BRIDGE_REACH, NULL);

              if (gap == BRIDGE_REACH || gap < GRID_PITCH / 2)
                break;
              least = MIN (least, gap);
              pl_polyline_add (stretch, pl_polyline_point (road, j));
            }

          /* Anything shorter is the way up to a bridge. */
          if (pl_polyline_length (stretch) * PL_INCH > 1.5 * BRIDGE_REACH)
            g_ptr_array_add (
                beds, pl_region_new_along (stretch, MIN (ROAD_CLEARANCE, least - GRID_PITCH / 4)));
        }
    }

  return pl_regions_unite (beds);
}

PlRegion *
pl_land_cover_find_water (const PlExtract *extract, const GPtrArray *roads)
{
  const Grain *grain = &grains[extract->detail];
  g_autoptr (GPtrArray) lines = pl_extract_list_lines (extract, PL_LAND_RIVER);
  g_autoptr (GPtrArray) courses = pl_polylines_new ();
  g_autoptr (GPtrArray) beds = pl_regions_new ();
  g_autoptr (PlRegion) rivers = NULL;
  g_autoptr (PlRegion) banks = NULL;
  PlRegion *water = find_cover (extract, PL_LAND_WATER);

  for (guint i = 0; i < lines->len; i++)
    {
      GArray *course = pl_polyline_simplify (
          g_ptr_array_index (lines, i),
          extract->detail == PL_DETAIL_TABLE ? grain->river_reach : 2 * grain->tolerance);

      pl_polyline_smooth (course, FALSE);
      pl_polyline_smooth (course, FALSE);
      g_ptr_array_add (courses, course);
      g_ptr_array_add (beds, pl_region_new_along (course, grain->river_reach));
    }

  rivers = pl_regions_unite (beds);
  if (extract->detail == PL_DETAIL_TABLE)
    {
      banks = find_bankside_roads (roads, courses);
      pl_region_subtract (&rivers, banks);
    }

  pl_region_add (&water, rivers);
  pl_region_clip (&water, extract->map);
  pl_region_tidy (&water, grain->least_part / 2, grain->least_part);
  pl_region_simplify (&water, grain->tolerance / 2);

  return water;
}

static int
compare_worth (gconstpointer a, gconstpointer b)
{
  return (((const Piece *) a)->worth < ((const Piece *) b)->worth)
         - (((const Piece *) a)->worth > ((const Piece *) b)->worth);
}

static void
clear_piece (gpointer data)
{
  pl_region_free (((Piece *) data)->region);
}

/* Every part of every cover, less what lies under those above it. */
static GArray *
list_pieces (const PlExtract *extract, const PlRegion *water, const PlRegion *towns)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_autoptr (GPtrArray) above = pl_regions_new ();

  g_array_set_clear_func (pieces, clear_piece);
  for (guint cover = 0; cover < G_N_ELEMENTS (covers); cover++)
    {
      PlLand land = covers[cover].land;
      PlRegion *region = land == PL_LAND_WATER   ? pl_region_copy (water)
                         : land == PL_LAND_BUILT ? pl_region_copy (towns)
                                                 : find_cover (extract, land);
      g_autoptr (GPtrArray) parts = NULL;

      for (guint i = 0; i < above->len; i++)
        pl_region_subtract (&region, g_ptr_array_index (above, i));
      pl_region_tidy (&region, grains[extract->detail].least_part / 2, 0);
      g_ptr_array_add (above, region);

      parts = pl_region_list_parts (region);
      while (parts->len > 0)
        {
          Piece piece = { g_ptr_array_steal_index (parts, parts->len - 1), cover };

          piece.worth = covers[cover].weight * pl_region_area (piece.region);
          g_array_append_val (pieces, piece);
        }
    }

  return pieces;
}

/* The farms and barns that are in no town, at a size that can be seen. */
static void
add_lone_buildings (const PlExtract *extract, const PlRegion *towns)
{
  g_autoptr (GPtrArray) rings = pl_region_list_outlines (towns);
  g_autofree PlGrid *built = pl_grid_new (extract->map, GRID_PITCH);

  pl_grid_fill (built, rings);
  for (guint i = 0; i < extract->shapes->len; i++)
    {
      const PlShape *shape = pl_extract_shape (extract, i);
      PlOutline outline = pl_polyline_outline (g_ptr_array_index (shape->lines, 0), TRUE);
      PlPoint centre = pl_box_centre (outline.box);
      PlPoint corners[4];

      if (shape->land != PL_LAND_BUILDING || pl_outline_area (&outline) < LEAST_BUILDING_AREA
          || pl_grid_sample (built, centre) > 0
          || pl_extract_terrain (extract, "building") == PL_NONE)
        continue;

      pl_rectangle_corners (centre, pl_point_bearing (outline.points[0], outline.points[1]),
                            BUILDING_SIZE, BUILDING_SIZE, corners);
      outline = pl_outline_make (corners, 4, TRUE);
      if (pl_map_contains (extract->map, outline.box.min)
          && pl_map_contains (extract->map, outline.box.max))
        pl_map_add_feature (extract->map, pl_extract_terrain (extract, "building"), corners, 4,
                            TRUE);
      pl_grid_drop (built, centre, 1);
    }
}

void
pl_land_cover_add (const PlExtract *extract, const PlRegion *water, const PlRegion *towns)
{
  g_autoptr (GArray) pieces = list_pieces (extract, water, towns);

  g_array_sort (pieces, compare_worth);
  if (extract->detail == PL_DETAIL_TABLE)
    g_array_set_size (
        pieces, MIN (pieces->len, (guint) MAX (pl_extract_scale (extract, N_PIECES), N_TOWNS)));

  for (guint cover = G_N_ELEMENTS (covers); cover-- > 0;)
    for (guint i = 0; i < pieces->len; i++)
      if (g_array_index (pieces, Piece, i).cover == cover)
        pl_region_add_to_map (g_array_index (pieces, Piece, i).region, extract->map,
                              pl_extract_terrain (extract, covers[cover].terrain));

  if (extract->detail == PL_DETAIL_FINE)
    add_lone_buildings (extract, towns);
}
