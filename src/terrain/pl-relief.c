/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-relief.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/pl-error.h"
#include "terrain/pl-grid.h"

#define GRID_PITCH 500

/* The lowest tenth of the table is the valley floor. */
#define FLOOR_SHARE 0.1

/* A crest stands this many metres above the ground at CREST_REACH on both sides. */
#define CREST_HEIGHT 4.0
#define CREST_REACH (3 * PL_INCH)
#define CREST_STEP PL_INCH
#define CREST_GAP (5 * PL_INCH)
#define MOST_CREST_STEPS 15
#define LEAST_RIDGE 6 /* inches */

typedef struct
{
  PlLength blur;
  int n_levels;
  double least_area;
  PlLength tolerance;
  int n_ridges; /* on a table of 6' by 4' */
} Grain;

static const Grain grains[] = {
  [PL_DETAIL_TABLE] = { 1500, 3, 12, 60, 5 },
  [PL_DETAIL_FINE] = { 700, 6, 2, 30, 9 },
};

typedef struct
{
  PlPoint at;
  PlAngle heading; /* along it */
  double height;   /* above the higher side */
} Crest;

/* The names of the tiles that @map needs and @tiles lacks, or NULL if there are none. */
static char *
list_missing (const PlMap *map, const GArray *tiles)
{
  const int n_steps = 16;
  PlProjection projection = pl_projection_make (&map->site);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int row = 0; row <= n_steps; row++)
    for (int column = 0; column <= n_steps; column++)
      {
        PlPlace place = pl_projection_to_globe (
            &projection, (PlPoint){ map->width / n_steps * column, map->height / n_steps * row });
        g_autofree char *name = pl_tile_name_at (place);

        if (pl_elevation_find_tile (tiles, place) == NULL && strstr (names->str, name) == NULL)
          g_string_append_printf (names, "%s%s.hgt", names->len > 0 ? ", " : "", name);
      }

  return names->len > 0 ? g_strdup (names->str) : NULL;
}

/* Each void takes the height of the nearest point that has one, and blurring does the rest. */
static void
fill_voids (PlGrid *grid)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < pl_grid_size (grid); i++)
    if (!isnan (grid->values[i]))
      g_array_append_val (queue, i);

  for (guint next = 0; next < queue->len; next++)
    {
      int i = g_array_index (queue, int, next);
      const int around[] = { i % grid->columns > 0 ? i - 1 : i,
                             (i + 1) % grid->columns > 0 ? i + 1 : i, i - grid->columns,
                             i + grid->columns };

      for (gsize j = 0; j < G_N_ELEMENTS (around); j++)
        if (around[j] >= 0 && around[j] < pl_grid_size (grid) && isnan (grid->values[around[j]]))
          {
            grid->values[around[j]] = grid->values[i];
            g_array_append_val (queue, around[j]);
          }
    }
}

/* Returns the share of the table that is void. */
static double
sample_heights (const PlMap *map, const GArray *tiles, PlGrid *grid)
{
  PlProjection projection = pl_projection_make (&map->site);
  int n_points = 0;
  int n_void = 0;

  for (int i = 0; i < pl_grid_size (grid); i++)
    {
      PlPlace place = pl_projection_to_globe (&projection, pl_grid_point (grid, i));
      const PlTile *tile = pl_elevation_find_tile (tiles, place);

      grid->values[i] = tile != NULL ? (float) pl_tile_height (tile, place) : NAN;
      if (pl_map_contains (map, pl_grid_point (grid, i)))
        {
          n_points++;
          n_void += isnan (grid->values[i]) != 0;
        }
    }

  fill_voids (grid);

  return n_points > 0 ? (double) n_void / n_points : 1;
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  return (*(const float *) a > *(const float *) b) - (*(const float *) a < *(const float *) b);
}

/* Returns the interval in metres, or 0 if the ground is too flat for any. */
static int
add_contours (const PlExtract *extract, const PlGrid *grid)
{
  static const int intervals[] = { 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500, 1000 };
  const Grain *grain = &grains[extract->detail];
  g_autoptr (GArray) heights = g_array_new (FALSE, FALSE, sizeof (float));
  guint n_before = extract->map->features->len;
  gsize choice = 0;
  double low;
  double high;

  for (int i = 0; i < pl_grid_size (grid); i++)
    if (pl_map_contains (extract->map, pl_grid_point (grid, i)))
      g_array_append_val (heights, grid->values[i]);

  g_array_sort (heights, compare_heights);
  low = g_array_index (heights, float, (guint) (heights->len * FLOOR_SHARE));
  high = g_array_index (heights, float, heights->len - 1);
  while (choice + 1 < G_N_ELEMENTS (intervals)
         && high - low > intervals[choice] * (grain->n_levels + 0.75))
    choice++;

  for (int level = 1; level <= grain->n_levels; level++)
    {
      g_autoptr (PlRegion) hill = pl_grid_trace (grid, low + (level - 0.25) * intervals[choice]);

      pl_region_simplify (&hill, grain->tolerance);
      pl_region_clip (&hill, extract->map);
      pl_region_tidy (&hill, grain->least_area, grain->least_area);
      pl_region_add_to_map (hill, extract->map, pl_extract_terrain (extract, "contour"));
    }

  return extract->map->features->len > n_before ? intervals[choice] : 0;
}

static Crest
measure_crest (const PlGrid *grid, PlPoint at, PlAngle heading)
{
  double left = pl_grid_sample (grid, pl_point_offset (at, heading + 270 * PL_DEGREE, CREST_REACH));
  double right = pl_grid_sample (grid, pl_point_offset (at, heading + 90 * PL_DEGREE, CREST_REACH));

  return (Crest){ at, heading, pl_grid_sample (grid, at) - MAX (left, right) };
}

/* Goes on from the end of @line for as long as there is a crest to follow. */
static void
follow_crest (const PlExtract *extract,
              const PlGrid *grid,
              const GPtrArray *ridges,
              GArray *line,
              PlAngle heading)
{
  for (int step = 0; step < MOST_CREST_STEPS; step++)
    {
      Crest best = { .height = 0 };

      for (int turn = -2; turn <= 2; turn++)
        {
          PlAngle way = (heading + PL_FULL_CIRCLE + turn * 12 * PL_DEGREE) % PL_FULL_CIRCLE;
          Crest next =
              measure_crest (grid, pl_point_offset (pl_polyline_end (line), way, CREST_STEP), way);

          if (next.height > best.height)
            best = next;
        }

      if (best.height < CREST_HEIGHT / 2 || !pl_map_contains (extract->map, best.at)
          || pl_polylines_distance (ridges, best.at, CREST_GAP, NULL) < CREST_GAP)
        return;

      pl_polyline_add (line, best.at);
      heading = best.heading;
    }
}

static int
compare_crests (gconstpointer a, gconstpointer b)
{
  return (((const Crest *) a)->height < ((const Crest *) b)->height)
         - (((const Crest *) a)->height > ((const Crest *) b)->height);
}

/* An array of Crest, the sharpest first. */
static GArray *
list_crests (const PlMap *map, const PlGrid *grid)
{
  GArray *crests = g_array_new (FALSE, FALSE, sizeof (Crest));

  for (int i = 0; i < pl_grid_size (grid); i += 3)
    {
      Crest best = { .height = 0 };

      for (PlAngle heading = 0; heading < PL_FULL_CIRCLE / 2; heading += 15 * PL_DEGREE)
        {
          Crest crest = measure_crest (grid, pl_grid_point (grid, i), heading);

          if (crest.height > best.height)
            best = crest;
        }

      if (best.height >= CREST_HEIGHT && pl_map_contains (map, best.at))
        g_array_append_val (crests, best);
    }

  g_array_sort (crests, compare_crests);

  return crests;
}

static void
add_ridges (const PlExtract *extract, const PlGrid *grid)
{
  g_autoptr (GArray) crests = list_crests (extract->map, grid);
  g_autoptr (GPtrArray) ridges = pl_polylines_new ();

  for (guint i = 0; i < crests->len
                    && ridges->len < pl_extract_scale (extract, grains[extract->detail].n_ridges);
       i++)
    {
      const Crest *start = &g_array_index (crests, Crest, i);
      g_autoptr (GArray) line = pl_polyline_new ();
      GArray *ridge;

      if (pl_polylines_distance (ridges, start->at, CREST_GAP, NULL) < CREST_GAP)
        continue;

      pl_polyline_add (line, start->at);
      follow_crest (extract, grid, ridges, line, start->heading);
      pl_polyline_reverse (line);
      follow_crest (extract, grid, ridges, line, start->heading + PL_FULL_CIRCLE / 2);
      if (pl_polyline_length (line) < LEAST_RIDGE)
        continue;

      ridge = pl_polyline_simplify (line, CREST_STEP / 4);
      pl_polyline_smooth (ridge, FALSE);
      pl_polyline_add_to_map (ridge, extract->map, pl_extract_terrain (extract, "ridge"), FALSE);
      g_ptr_array_add (ridges, ridge);
    }
}

gboolean
pl_relief_add (const PlExtract *extract, const GArray *tiles, GPtrArray *notes, GError **error)
{
  g_autofree char *missing = list_missing (extract->map, tiles);
  g_autofree PlGrid *grid = pl_grid_new (extract->map, GRID_PITCH);
  double void_share;
  int interval;

  if (missing != NULL)
    {
      g_set_error (
          error, PL_ERROR, PL_ERROR_NOT_FOUND,
          _ ("The table also needs elevation from %s. Add what is missing, move the table, or import without elevation."),
          missing);
      return FALSE;
    }

  void_share = sample_heights (extract->map, tiles, grid);
  if (void_share >= 1)
    {
      g_ptr_array_add (
          notes,
          g_strdup (_ ("The elevation is void under the whole table, so there are no contours.")));
      return TRUE;
    }
  if (void_share > 0)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            _ ("The elevation is void under %.1f%% of the table, which was filled in from around it."),
            MAX (100 * void_share, 0.1)));

  pl_grid_blur (grid, grains[extract->detail].blur);
  interval = add_contours (extract, grid);
  add_ridges (extract, grid);
  g_ptr_array_add (notes, interval > 0
                              ? g_strdup_printf (_ ("The contours are %d m apart."), interval)
                              : g_strdup (_ ("The ground is too flat for contours.")));

  return TRUE;
}
