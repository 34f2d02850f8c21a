/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-generator.h"

#include <glib/gi18n.h>
#include <math.h>

#include "terrain/pl-city.h"
#include "terrain/pl-shapes.h"
#include "terrain/pl-terrain-box.h"
#include "terrain/pl-trail.h"

#define USUAL_AREA (72.0 * 48.0 * PL_INCH * PL_INCH)
#define MOST_OF_A_KIND 120
#define MOST_VILLAGES 16
#define N_TRIES 120
#define LOWEST_HILL 120
#define ELBOW_ROOM (3 * PL_INCH / 4)

typedef struct
{
  const PlRecipe *recipe;
  const PlCountry *country;
  const PlTables *tables;
  PlMap *map;
  GRand *chance;
  GArray *box;  /* what is left of the recipe's, or NULL */
  double scale; /* of sizes, which is less than 1 on a small table */
  PlGrid *tolls;
  GPtrArray *streams;
  GArray *villages; /* their centres */
} Generator;

/* Whether an outline may go where it is. */
typedef gboolean (*Suits) (const Generator *self, const PlOutline *outline);

static int
find_terrain (const Generator *self, const char *id)
{
  return pl_tables_find_terrain (self->tables, id);
}

static double
pick (const Generator *self, double least, double most)
{
  return g_rand_double_range (self->chance, least, most);
}

/* A fraction is a chance of one more. */
static int
pick_count (const Generator *self, double usual)
{
  double count = usual * self->recipe->density / PL_USUAL_DENSITY * self->map->width
                 * self->map->height / USUAL_AREA / (self->scale * self->scale);

  return (int) MIN (count + pick (self, 0, 1), MOST_OF_A_KIND);
}

static PlPoint
pick_point (const Generator *self, double margin)
{
  PlLength x = (PlLength) (pick (self, margin, 1 - margin) * self->map->width);

  return (PlPoint){ x, (PlLength) (pick (self, margin, 1 - margin) * self->map->height) };
}

static PlPoint
pick_on_edge (const Generator *self, PlEdge edge)
{
  return pl_map_nearest_on_edge (self->map, edge, pick_point (self, 0.2));
}

/* Any piece of @terrain that is still in the box, or NULL. */
static PlPiece *
pick_piece (const Generator *self, int terrain)
{
  PlPiece *picked = NULL;
  int n_seen = 0;

  for (guint i = 0; i < self->box->len; i++)
    {
      PlPiece *piece = pl_terrain_box_piece (self->box, i);

      if (piece->count > 0 && pl_piece_find_terrain (piece, self->tables) == terrain
          && g_rand_int_range (self->chance, 0, n_seen += piece->count) < piece->count)
        picked = piece;
    }

  return picked;
}

static gboolean
is_hill (const Generator *self, const PlFeature *feature)
{
  return pl_terrain_set_has (self->tables->relief, feature->terrain);
}

static gboolean
is_clear (const Generator *self, const PlOutline *outline, PlLength gap, gboolean of_hills)
{
  for (guint i = 0; i < self->map->features->len; i++)
    if ((of_hills || !is_hill (self, pl_map_feature (self->map, i)))
        && pl_outline_is_within (outline, &pl_map_feature (self->map, i)->outline, gap))
      return FALSE;

  return TRUE;
}

static gboolean
is_on_table (const Generator *self, const PlOutline *outline)
{
  return pl_map_contains (self->map, outline->box.min)
         && pl_map_contains (self->map, outline->box.max);
}

/* Tries here and there, with ever smaller shapes. A piece from the box lies wholly on the table,
 * and any other may run off it. Returns the new feature, or NULL. */
static const PlFeature *
scatter (const Generator *self, const PlSowing *sowing, Suits suits)
{
  int terrain = find_terrain (self, sowing->terrain);
  guint n_before = self->map->features->len;

  for (int try = 0; try < N_TRIES && terrain != PL_NONE && self->map->features->len == n_before;
       try++)
    {
      PlPiece *piece = self->box != NULL ? pick_piece (self, terrain) : NULL;
      double most = sowing->most - (sowing->most - sowing->least) * try / N_TRIES;
      PlLength length =
          (PlLength) (pick (self, (sowing->least + most) / 2, most + 0.1) * self->scale * PL_INCH);
      PlLength width = (PlLength) (length * pick (self, 0.5, 0.85));
      guint32 seed = g_rand_int (self->chance);
      PlPoint at = pick_point (self, 0.03);
      g_autoptr (GArray) shape = NULL;
      g_autoptr (GArray) placed = NULL;
      g_autoptr (PlRegion) region = NULL;
      PlOutline outline;

      if (self->box != NULL && piece == NULL)
        break;

      if (piece != NULL)
        shape = g_array_ref (piece->shape);
      else if (g_str_equal (sowing->terrain, "town"))
        shape = pl_shapes_make_village (length, width, seed);
      else
        shape = pl_shapes_make (PL_SHAPE_IRREGULAR, length, width, seed);

      placed = pl_shapes_place (shape, at, g_rand_int_range (self->chance, 0, PL_FULL_CIRCLE));
      outline = pl_polyline_outline (placed, TRUE);
      if ((piece != NULL && !is_on_table (self, &outline)) || !suits (self, &outline))
        continue;

      if (piece != NULL)
        piece->count--;

      if (is_on_table (self, &outline))
        {
          pl_polyline_add_to_map (placed, self->map, terrain, TRUE);
          continue;
        }

      region = pl_region_new_inside (placed);
      pl_region_clip (&region, self->map);
      pl_region_tidy (&region, pl_region_area (region) / 2, 0);
      pl_region_add_to_map (region, self->map, terrain);
    }

  return self->map->features->len > n_before ? pl_map_feature (self->map, n_before) : NULL;
}

/* Adds @line, unless the box has too little left for it. */
static gboolean
lay_line (const Generator *self, const GArray *line, const char *id)
{
  int terrain = find_terrain (self, id);
  double inches = pl_polyline_length (line);

  for (guint i = 0; i < self->map->features->len; i++)
    if (pl_map_feature (self->map, i)->terrain == terrain)
      inches += pl_outline_length (&pl_map_feature (self->map, i)->outline);

  if (terrain == PL_NONE || line->len < 2
      || (self->box != NULL
          && inches * PL_INCH > pl_terrain_box_measure (self->box, self->tables, terrain)))
    return FALSE;

  pl_polyline_add_to_map (line, self->map, terrain, FALSE);

  return TRUE;
}

/* Takes @text, and returns whether it was a name that the map had not got. */
static gboolean
add_name (const Generator *self, char *text, PlLabelKind kind, PlPoint at)
{
  g_autofree char *name = text;

  for (guint i = 0; i < self->map->labels->len; i++)
    if (g_str_equal (pl_map_label (self->map, i)->text, name))
      return FALSE;

  pl_map_add_label (self->map, name, kind, at);

  return TRUE;
}

static gboolean
suits_hill (const Generator *self, const PlOutline *outline)
{
  return is_clear (self, outline, (PlLength) (4 * PL_INCH * self->scale), TRUE);
}

/* From end to end of a hill, a little short of both. */
static GArray *
trace_spine (const Generator *self, const PlOutline *hill)
{
  GArray *spine = pl_polyline_new ();
  PlPoint ends[2] = { hill->points[0], hill->points[0] };

  for (int i = 0; i < hill->n_points; i++)
    for (int j = 0; j < i; j++)
      if (pl_point_distance (hill->points[i], hill->points[j])
          > pl_point_distance (ends[0], ends[1]))
        {
          ends[0] = hill->points[i];
          ends[1] = hill->points[j];
        }

  for (int i = 1; i < 6; i++)
    {
      PlPoint along = pl_point_between (pl_point_between (ends[0], ends[1], i / 6.0),
                                        pl_box_centre (hill->box), 0.15);

      pl_polyline_add (
          spine,
          pl_map_clamp (self->map,
                        pl_point_offset (along, g_rand_int_range (self->chance, 0, PL_FULL_CIRCLE),
                                         PL_INCH / 2)));
    }
  pl_polyline_smooth (spine, FALSE);

  return spine;
}

/* A hill has a ridge along it, or else a higher level and a spot height. */
static void
crown_hill (const Generator *self, PlFeature hill, gboolean has_ridge)
{
  PlPoint centre = pl_box_centre (hill.outline.box);
  g_autoptr (GArray) line =
      has_ridge ? trace_spine (self, &hill.outline) : pl_polyline_new_from (&hill.outline);

  if (has_ridge && lay_line (self, line, "ridge"))
    return;

  if (!has_ridge && self->box == NULL
      && is_on_table (self, &(PlOutline){ .box = pl_box_around (hill.outline.box.min,
                                                                hill.outline.box.max, 1) }))
    {
      pl_polyline_transform (line,
                             &(PlTransform){ .pivot = centre, .stretch_x = 0.5, .stretch_y = 0.5 });
      pl_polyline_add_to_map (line, self->map, hill.terrain, TRUE);
    }

  add_name (self,
            g_strdup_printf (_ ("Hill %d"), LOWEST_HILL + (int) (self->recipe->seed % 200)
                                                + g_rand_int_range (self->chance, 0, 50)),
            PL_LABEL_LAND, centre);
}

static void
raise_hills (const Generator *self)
{
  int n_hills = pick_count (self, self->country->n_hills);
  int n_ridges = pick_count (self, self->country->n_ridges);

  for (int i = 0; i < n_hills; i++)
    {
      const PlFeature *hill = scatter (self, &(PlSowing){ "contour", 1, 9, 22 }, suits_hill);

      if (hill == NULL)
        break;

      pl_trail_add_toll (self->tolls, &hill->outline, 3 * PL_INCH, 25);
      crown_hill (self, *hill, i % 2 == 0 && i / 2 < n_ridges);
    }
}

static GPtrArray *
list_edge (const Generator *self, PlEdge edge)
{
  PlBox strip = pl_map_edge_strip (self->map, edge, 0);
  GPtrArray *lines = pl_polylines_new ();

  g_ptr_array_add (
      lines, pl_polyline_new_from (&(PlOutline){ (const PlPoint[]){ strip.min, strip.max }, 2 }));

  return lines;
}

/* The lowest of a few places on @edge, and so one that is not on a hill or near a stream. */
static PlPoint
find_spring (const Generator *self, PlEdge edge)
{
  PlPoint best = pick_on_edge (self, edge);

  for (int try = 0; try < 8; try++)
    {
      PlPoint other = pick_on_edge (self, edge);
      PlAngle inward = pl_edge_inward_bearing (edge);

      if (pl_grid_sample (self->tolls, pl_point_offset (other, inward, 2 * self->tolls->pitch))
          < pl_grid_sample (self->tolls, pl_point_offset (best, inward, 2 * self->tolls->pitch)))
        best = other;
    }

  return best;
}

/* Swings a line from side to side, as water does. Its ends stay. */
static GArray *
meander (const Generator *self, const GArray *course)
{
  g_autoptr (GArray) steps = pl_polyline_divide (course, PL_INCH / 2);
  g_autoptr (GArray) line = pl_polyline_new ();
  double phase = 0;

  pl_polyline_add (line, pl_polyline_point (steps, 0));
  for (guint i = 1; i + 1 < steps->len; i++)
    {
      PlPoint at = pl_polyline_point (steps, i);
      double swing = MIN (MIN (i, steps->len - 1 - i) / 6.0, 1) * PL_INCH / 2;

      phase += pick (self, 0.5, 1.5) * pl_point_distance (pl_polyline_point (steps, i - 1), at)
               / PL_INCH;
      pl_polyline_add (
          line, pl_map_clamp (self->map,
                              pl_point_offset (at,
                                               pl_point_bearing (pl_polyline_point (steps, i - 1),
                                                                 pl_polyline_point (steps, i + 1))
                                                   + 90 * PL_DEGREE,
                                               (PlLength) (swing * sin (phase)))));
    }
  pl_polyline_add (line, pl_polyline_end (steps));

  return pl_polyline_simplify (line, PL_INCH / 25);
}

/* The first crosses the table, and the rest run into it. */
static void
run_streams (const Generator *self)
{
  PlEdge source = self->map->width >= self->map->height ? PL_EDGE_NORTH : PL_EDGE_WEST;
  g_autoptr (GPtrArray) mouth = list_edge (self, (source + 2) % 4);
  int n_streams = pick_count (self, self->country->n_streams);

  for (int i = 0; i < MIN (n_streams, 3); i++)
    {
      g_autoptr (GArray) course = pl_trail_find (
          self->tolls, find_spring (self, i == 0 ? source : (source + 2 * i - 1) % 4),
          i == 0 ? mouth : self->streams);
      g_autoptr (GArray) line = meander (self, course);

      if (!lay_line (self, line, "stream"))
        break;

      if (i == 0)
        add_name (self, pl_climate_name_stream (self->recipe->climate, self->chance),
                  PL_LABEL_WATER, pl_polyline_point (line, line->len / 4));
      g_ptr_array_add (self->streams, g_steal_pointer (&line));
    }

  for (guint i = 0; i < self->streams->len; i++)
    {
      PlOutline outline = pl_polyline_outline (g_ptr_array_index (self->streams, i), FALSE);

      pl_trail_add_toll (self->tolls, &outline, 5 * self->tolls->pitch / 2, 8);
    }
}

static gboolean
suits_village (const Generator *self, const PlOutline *outline)
{
  PlPoint centre = pl_box_centre (outline->box);
  PlLength room = (PlLength) (self->scale * PL_INCH * 170 / sqrt (self->recipe->density));

  for (guint i = 0; i < self->villages->len; i++)
    if (pl_point_distance (centre, pl_polyline_point (self->villages, i)) < room)
      return FALSE;

  return is_on_table (self,
                      &(PlOutline){ .box = pl_box_around (outline->box.min, outline->box.max,
                                                          (PlLength) (3 * PL_INCH * self->scale)) })
         && is_clear (self, outline, ELBOW_ROOM, TRUE);
}

static void
found_villages (const Generator *self)
{
  int n_villages = pick_count (self, self->country->n_villages);

  for (int i = 0; i < CLAMP (n_villages, 1, MOST_VILLAGES); i++)
    {
      const PlFeature *village =
          scatter (self, &(PlSowing){ "town", 1, 3, i == 0 ? 8 : 5.5 }, suits_village);
      PlPoint centre;

      if (village == NULL)
        break;

      centre = pl_box_centre (village->outline.box);
      pl_polyline_add (self->villages, centre);
      while (!add_name (self, pl_climate_name_village (self->recipe->climate, self->chance),
                        PL_LABEL_PLACE,
                        (PlPoint){ centre.x, village->outline.box.min.y - PL_INCH * 3 / 4 }))
        continue;
    }
}

/* A road that is there already keeps the next from running beside it. */
static void
build_road (const Generator *self,
            PlPoint from,
            const GPtrArray *goals,
            const char *terrain,
            GPtrArray *roads)
{
  g_autoptr (GArray) road = pl_trail_find (self->tolls, from, goals);
  PlOutline outline = pl_polyline_outline (road, FALSE);

  if (!lay_line (self, road, terrain))
    return;

  pl_trail_add_toll (self->tolls, &outline, 4 * self->tolls->pitch, 3);
  g_ptr_array_add (roads, g_steal_pointer (&road));
}

static PlPoint
find_outpost (const Generator *self, PlEdge edge)
{
  PlPoint best = pl_polyline_point (self->villages, 0);

  for (guint i = 1; i < self->villages->len; i++)
    if (pl_map_edge_distance (self->map, edge, pl_polyline_point (self->villages, i))
        < pl_map_edge_distance (self->map, edge, best))
      best = pl_polyline_point (self->villages, i);

  return best;
}

/* The main road runs the length of the table through the chief village. Each other village joins
 * it, and roads lead off the long edges. */
static void
build_roads (const Generator *self)
{
  PlEdge end = self->map->width >= self->map->height ? PL_EDGE_WEST : PL_EDGE_NORTH;
  g_autoptr (GPtrArray) roads = pl_polylines_new ();

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GPtrArray) edge = list_edge (self, (end + 2 * i) % 4);

      build_road (self, pl_polyline_point (self->villages, 0), edge, "road", roads);
    }

  for (guint i = 1; i < self->villages->len && roads->len > 0; i++)
    build_road (self, pl_polyline_point (self->villages, i), roads, self->country->byway, roads);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GPtrArray) edge = list_edge (self, (end + 2 * i + 1) % 4);

      build_road (self, find_outpost (self, (end + 2 * i + 1) % 4), edge, self->country->byway,
                  roads);
    }
}

static gboolean
suits_patch (const Generator *self, const PlOutline *outline)
{
  for (guint i = 0; i < self->map->labels->len; i++)
    if (pl_outline_contains (outline, pl_map_label (self->map, i)->at))
      return FALSE;

  return is_clear (self, outline, ELBOW_ROOM, FALSE);
}

static gboolean
suits_wet_patch (const Generator *self, const PlOutline *outline)
{
  PlLength reach = pl_point_distance (outline->box.min, outline->box.max) / 2;

  return pl_polylines_distance (self->streams, pl_box_centre (outline->box), reach, NULL) < reach
         && is_clear (self, outline, PL_INCH / 10, TRUE);
}

static void
make_country (const PlRecipe *recipe, const PlTables *tables, PlMap *map)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (recipe->seed);
  g_autoptr (GArray) box = recipe->box != NULL ? pl_terrain_box_copy (recipe->box) : NULL;
  g_autofree PlGrid *tolls = pl_trail_new_tolls (map, chance);
  g_autoptr (GPtrArray) streams = pl_polylines_new ();
  g_autoptr (GArray) villages = pl_polyline_new ();
  const Generator self = { recipe,
                           pl_climate_country (recipe->climate),
                           tables,
                           map,
                           chance,
                           box,
                           MIN (1, sqrt (MIN (map->width, map->height) / (48.0 * PL_INCH))),
                           tolls,
                           streams,
                           villages };

  raise_hills (&self);
  run_streams (&self);
  found_villages (&self);
  if (villages->len == 0)
    pl_polyline_add (villages, pl_map_centre (map));
  build_roads (&self);

  for (const PlSowing *sowing = self.country->sowings; sowing->terrain != NULL; sowing++)
    for (int i = pick_count (&self, sowing->count); i > 0; i--)
      scatter (&self, sowing, sowing->needs_water ? suits_wet_patch : suits_patch);
}

void
pl_generator_make (const PlRecipe *recipe, const PlTables *tables, PlMap *map)
{
  pl_map_strip (map);
  (recipe->climate == PL_CLIMATE_CITY ? pl_city_make : make_country) (recipe, tables, map);
}
