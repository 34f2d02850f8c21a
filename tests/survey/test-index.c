/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The index gives the same answers as looking at every feature. */

#include "survey/field.h"
#include "survey/pl-index.h"

#define N_FEATURES 24
#define N_QUERIES 1500

/* Half of the features and of the queries keep to whole inches, where ties are common. */
static PlPoint
choose_point (const Field *field, GRand *rand, gboolean is_round)
{
  PlPoint point = field_random_point (field, rand);

  point = (PlPoint){ point.x * 3 / 2 - field->map->width / 4,
                     point.y * 3 / 2 - field->map->height / 4 };

  return is_round ? (PlPoint){ point.x / PL_INCH * PL_INCH, point.y / PL_INCH * PL_INCH } : point;
}

static void
lay_map (Field *field, GRand *rand)
{
  field_clear (field);
  field->map->width = inches (20);
  field->map->height = inches (14);

  for (int i = 0; i < N_FEATURES / 3; i++)
    {
      PlPoint corners[4];
      guint32 seed = g_rand_int (rand);

      for (int corner = 0; corner < 4; corner++)
        corners[corner] = choose_point (field, rand, TRUE);
      field_draw (field, "town", corners, 4);
      field_lay_blob (field, "forest", seed, field_random_point (field, rand), 4, 40);
      field_lay_winding (field, "stream", seed, field_random_point (field, rand), 10, 12);
    }
}

typedef void (*Check) (const Field *field, PlTerrainSet set, PlPoint from, PlPoint to);

static void
check_at_random (gconstpointer data)
{
  const Check *check = data;
  g_autoptr (Field) field = field_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 8 * N_QUERIES; i++)
    {
      PlPoint from = choose_point (field, rand, i % 2 == 0);
      PlPoint to = choose_point (field, rand, i % 2 == 0);

      if (i % N_QUERIES == 0)
        lay_map (field, rand);
      (*check) (field, i % 3 == 0 ? field->setting.tables->tall : PL_ALL_TERRAIN, from, to);
    }
}

static void
check_around (const Field *field, PlTerrainSet set, PlPoint from, PlPoint to)
{
  PlFound found;

  pl_index_find_around (pl_index_of (field->map), set, from, &found);
  for (int i = 0; i < N_FEATURES; i++)
    g_assert_cmpint (pl_found_has (&found, i), ==,
                     pl_terrain_set_has (set, pl_map_feature (field->map, i)->terrain)
                         && pl_outline_contains (&pl_map_feature (field->map, i)->outline, from));

  for (int i = 1; i < found.n_features; i++)
    g_assert_cmpint (found.features[i - 1], <, found.features[i]);
}

static gboolean
note_feature (const PlMapEdge *edge, gpointer data)
{
  gboolean *is_seen = data;

  is_seen[edge->feature] = TRUE;

  return FALSE;
}

static void
check_crossed (const Field *field, PlTerrainSet set, PlPoint from, PlPoint to)
{
  gboolean is_seen[N_FEATURES] = { FALSE };
  gboolean meets = FALSE;

  pl_index_visit_crossed (pl_index_of (field->map), set, from, to, note_feature, is_seen);
  for (int i = 0; i < N_FEATURES; i++)
    {
      const PlFeature *feature = pl_map_feature (field->map, i);
      gboolean counts = pl_terrain_set_has (set, feature->terrain);

      g_assert_cmpint (is_seen[i], ==, counts && pl_outline_crosses (&feature->outline, from, to));
      meets |= is_seen[i] || (counts && pl_outline_contains (&feature->outline, from));
    }

  g_assert_cmpint (pl_index_meets (pl_index_of (field->map), set, from, to), ==, meets);
}

static void
check_within (const Field *field, PlTerrainSet set, PlPoint from, PlPoint to)
{
  PlBase base = vehicle_base (from, ABS (to.x) % 360);
  PlOutline outline = pl_base_outline (&base);
  PlLength gap = ABS (to.y) % PL_INCH;
  PlFound found;

  pl_index_find_within (pl_index_of (field->map), set, &outline, gap, &found);
  for (int i = 0; i < N_FEATURES; i++)
    g_assert_cmpint (
        pl_found_has (&found, i), ==,
        pl_terrain_set_has (set, pl_map_feature (field->map, i)->terrain)
            && pl_outline_is_within (&outline, &pl_map_feature (field->map, i)->outline, gap));
}

static int
count_around (const Field *field, PlPoint point)
{
  PlFound found;

  pl_index_find_around (pl_index_of (field->map), PL_ALL_TERRAIN, point, &found);

  return found.n_features;
}

static void
test_shared_edges (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "forest", 10, 10, 20, 20);
  field_lay (field, "forest", 20, 10, 30, 20);
  field_lay (field, "forest", 10, 20, 20, 30);
  field_lay (field, "forest", 30, 20, 20, 30);

  for (int i = 11; i < 30; i++)
    {
      g_assert_cmpint (count_around (field, at (20, i)), ==, 1);
      g_assert_cmpint (count_around (field, at (i, 20)), ==, 1);
    }
}

static void
test_changed_map (void)
{
  g_autoptr (Field) field = field_new ();

  g_assert_cmpint (count_around (field, at (15, 15)), ==, 0);
  field_lay (field, "town", 10, 10, 20, 20);
  g_assert_cmpint (count_around (field, at (15, 15)), ==, 1);
}

static void
test_extremes (void)
{
  g_autoptr (Field) field = field_new ();

  field->map->width = PL_MAX_LENGTH;
  field->map->height = PL_INCH;
  for (int i = 0; i < 2 * PL_MAX_FOUND; i++)
    field_lay (field, "town", -1000, -1000, 1000, 1000);
  field_lay (field, "ridge", 5, 5, 5, 5);

  g_assert_cmpint (count_around (field, at (5, 5)), ==, PL_MAX_FOUND);
  g_assert_true (
      pl_index_meets (pl_index_of (field->map), PL_ALL_TERRAIN, at (-1100, 0), at (1100, 9)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/survey/index/finds-what-is-around", &(Check){ check_around },
                        check_at_random);
  g_test_add_data_func ("/survey/index/finds-what-is-crossed", &(Check){ check_crossed },
                        check_at_random);
  g_test_add_data_func ("/survey/index/finds-what-is-within-a-gap", &(Check){ check_within },
                        check_at_random);
  g_test_add_func ("/survey/index/shared-edges-leave-no-gap", test_shared_edges);
  g_test_add_func ("/survey/index/follows-a-changed-map", test_changed_map);
  g_test_add_func ("/survey/index/takes-the-largest-and-most-crowded-map", test_extremes);

  return g_test_run ();
}
