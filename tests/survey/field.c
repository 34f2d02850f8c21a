/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "field.h"

#include <math.h>

#include "store/pl-bundle.h"

#define N_WAVES 6

Field *
field_new (void)
{
  Field *self = g_new0 (Field, 1);

  self->ratings = pl_bundle_load_ratings ("fft2");
  self->setting =
      (PlSetting){ self->ratings->tables, self->ratings->catalogue, pl_scenario_new (), 1991 };
  self->map = &self->setting.scenario->map;
  self->map->width = inches (72);
  self->map->height = inches (48);

  return self;
}

void
field_free (Field *self)
{
  pl_scenario_unref (self->setting.scenario);
  pl_campaign_unref (self->ratings);
  g_free (self);
}

void
field_clear (Field *self)
{
  pl_map_clear (self->map);
  pl_map_init (self->map);
  self->setting.scenario->options = 0;
}

void
field_set_option (Field *self, int option)
{
  self->setting.scenario->options |= 1U << option;
}

int
field_terrain (const Field *self, const char *id)
{
  int terrain = pl_tables_find_terrain (self->setting.tables, id);

  g_assert_cmpint (terrain, !=, PL_NONE);

  return terrain;
}

static gboolean
is_closed (const Field *self, const char *terrain)
{
  PlLayout layout = pl_tables_terrain (self->setting.tables, field_terrain (self, terrain))->layout;

  return layout == PL_LAYOUT_AREA || layout == PL_LAYOUT_RELIEF;
}

int
field_draw (Field *self, const char *terrain, const PlPoint *points, int n_points)
{
  pl_map_add_feature (self->map, field_terrain (self, terrain), points, n_points,
                      is_closed (self, terrain));

  return (int) self->map->features->len - 1;
}

int
field_lay (Field *self, const char *terrain, double x1, double y1, double x2, double y2)
{
  if (!is_closed (self, terrain))
    return field_draw (self, terrain, (PlPoint[]){ at (x1, y1), at (x2, y2) }, 2);

  return field_draw (self, terrain,
                     (PlPoint[]){ at (x1, y1), at (x2, y1), at (x2, y2), at (x1, y2) }, 4);
}

typedef struct
{
  double phases[N_WAVES];
} Waves;

static Waves
make_waves (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Waves waves;

  for (int i = 0; i < N_WAVES; i++)
    waves.phases[i] = g_rand_double_range (rand, 0, 2 * G_PI);

  return waves;
}

/* Between -1 and 1, and the same after each full turn. */
static double
wave_at (const Waves *waves, double radians)
{
  static const int frequencies[N_WAVES] = { 2, 3, 5, 7, 11, 17 };
  static const double weights[N_WAVES] = { 0.3, 0.27, 0.2, 0.12, 0.07, 0.04 };
  double sum = 0;

  for (int i = 0; i < N_WAVES; i++)
    sum += weights[i] * sin (frequencies[i] * radians + waves->phases[i]);

  return sum;
}

int
field_lay_blob (
    Field *self, const char *terrain, guint32 seed, PlPoint centre, double radius, int n_points)
{
  g_autofree PlPoint *points = g_new (PlPoint, n_points);
  Waves waves = make_waves (seed);

  for (int i = 0; i < n_points; i++)
    {
      double radians = 2 * G_PI * i / n_points;
      double reach = radius * (2 + wave_at (&waves, radians)) / 3;

      points[i] = (PlPoint){ centre.x + inches (reach * cos (radians)),
                             centre.y + inches (reach * sin (radians)) };
    }

  return field_draw (self, terrain, points, n_points);
}

int
field_lay_winding (
    Field *self, const char *terrain, guint32 seed, PlPoint start, double length, int n_points)
{
  g_autofree PlPoint *points = g_new (PlPoint, n_points);
  Waves waves = make_waves (seed);
  double heading = waves.phases[N_WAVES - 1];

  for (int i = 0; i < n_points; i++)
    {
      double ahead = length * i / (n_points - 1);
      double aside = 1.5 * (wave_at (&waves, ahead / 8) - wave_at (&waves, 0));

      points[i] = (PlPoint){ start.x + inches (ahead * cos (heading) - aside * sin (heading)),
                             start.y + inches (ahead * sin (heading) + aside * cos (heading)) };
    }

  return field_draw (self, terrain, points, n_points);
}

void
field_lay_landscape (Field *self, int detail)
{
  static const struct
  {
    const char *terrain;
    int count;
    int n_points;
    double size;
  } kinds[] = {
    { "contour", 20, 10, 9 }, { "light-woods", 60, 10, 3.5 }, { "heavy-woods", 40, 10, 3.5 },
    { "forest", 10, 14, 6 },  { "town", 30, 8, 2.5 },         { "rough", 10, 8, 4 },
    { "ridge", 20, 5, 10 },   { "stream", 4, 24, 50 },        { "road", 6, 24, 60 },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  self->map->width = inches (96);
  self->map->height = inches (72);

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (int i = 0; i < kinds[k].count; i++)
      {
        PlLayout layout =
            pl_tables_terrain (self->setting.tables, field_terrain (self, kinds[k].terrain))
                ->layout;
        PlPoint place = field_random_point (self, rand);
        double size = kinds[k].size * g_rand_double_range (rand, 0.4, 1.2);
        guint32 seed = g_rand_int (rand);

        if (layout == PL_LAYOUT_AREA || layout == PL_LAYOUT_RELIEF)
          field_lay_blob (self, kinds[k].terrain, seed, place, size, kinds[k].n_points * detail);
        else
          field_lay_winding (self, kinds[k].terrain, seed, place, size, kinds[k].n_points * detail);
      }
}

PlPoint
field_random_point (const Field *self, GRand *rand)
{
  PlLength x = g_rand_int_range (rand, 0, self->map->width);
  PlLength y = g_rand_int_range (rand, 0, self->map->height);

  return (PlPoint){ x, y };
}

PlLength
inches (double length)
{
  return (PlLength) lround (length * PL_INCH);
}

PlPoint
at (double x, double y)
{
  return (PlPoint){ inches (x), inches (y) };
}

PlBase
vehicle_base (PlPoint centre, int degrees)
{
  PlBase base = { .points[PL_BASE_CORNERS] = centre, .facing = degrees * PL_DEGREE };

  pl_rectangle_corners (centre, base.facing, inches (1), inches (0.75), base.points);

  return base;
}

PlTraveller
traveller_of (PlMobility mobility, double allowance)
{
  return (PlTraveller){ mobility, inches (allowance), 1 };
}

PlLength
field_walk (const Field *self, const PlTraveller *traveller, const PlPath *path)
{
  g_autoptr (GArray) steps = pl_route_walk (&self->setting, traveller, path);
  PlStep last = steps->len > 0 ? g_array_index (steps, PlStep, steps->len - 1) : (PlStep){ 0 };

  return last.bar == PL_BAR_NONE ? last.cost : PL_NONE;
}
