/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What holds of every made-up table. */

#include "store/pl-bundle.h"
#include "terrain/pl-generator.h"
#include "terrain/pl-shapes.h"
#include "terrain/pl-terrain-box.h"

#define N_SEEDS 6

static void
generate (const PlRecipe *recipe, const PlTables *tables, int width, int height, PlMap *map)
{
  pl_map_init (map);
  map->width = width * PL_INCH;
  map->height = height * PL_INCH;
  pl_generator_make (recipe, tables, map);
}

static gboolean
is (const PlTables *tables, const PlFeature *feature, const char *id)
{
  return g_str_equal (pl_tables_terrain (tables, feature->terrain)->id, id);
}

static int
count (const PlMap *map, const PlTables *tables, const char *id)
{
  int total = 0;

  for (guint i = 0; i < map->features->len; i++)
    total += is (tables, pl_map_feature (map, i), id);

  return total;
}

static void
test_the_seed_decides_the_table (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_new_campaign ("", "fft2", 1985);
  g_auto (PlMap) first = { 0 };
  g_auto (PlMap) again = { 0 };
  g_auto (PlMap) other = { 0 };

  generate (&(PlRecipe){ PL_CLIMATE_PLAIN, 100, 7 }, campaign->tables, 72, 48, &first);
  generate (&(PlRecipe){ PL_CLIMATE_PLAIN, 100, 7 }, campaign->tables, 72, 48, &again);
  generate (&(PlRecipe){ PL_CLIMATE_PLAIN, 100, 8 }, campaign->tables, 72, 48, &other);
  g_assert_true (pl_map_equal (&first, &again));
  g_assert_false (pl_map_equal (&first, &other));
}

/* Marks each road, path and village that can be reached from the feature at @index. */
static void
travel (const PlMap *map, const PlTables *tables, guint index, gboolean *is_reached)
{
  is_reached[index] = TRUE;
  for (guint i = 0; i < map->features->len; i++)
    if (!is_reached[i]
        && (is (tables, pl_map_feature (map, i), "town")
            || pl_tables_terrain (tables, pl_map_feature (map, i)->terrain)->layout
                   == PL_LAYOUT_ROUTE)
        && pl_outline_is_within (&pl_map_feature (map, index)->outline,
                                 &pl_map_feature (map, i)->outline, 5))
      travel (map, tables, i, is_reached);
}

static void
assert_believable (const PlMap *map, const PlTables *tables)
{
  g_autofree gboolean *is_reached = g_new0 (gboolean, map->features->len);
  int n_networks = 0;

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlFeature *feature = pl_map_feature (map, i);

      g_assert_true (pl_map_contains (map, feature->outline.box.min)
                     && pl_map_contains (map, feature->outline.box.max));
      if (is (tables, feature, "town") && !is_reached[i])
        {
          n_networks++;
          travel (map, tables, i, is_reached);
        }

      for (guint j = 0; is (tables, feature, "stream") && j < map->features->len; j++)
        if (is (tables, pl_map_feature (map, j), "contour"))
          g_assert_cmpint (
              pl_outline_distance (&feature->outline, &pl_map_feature (map, j)->outline), >, 0);
    }

  g_assert_cmpint (n_networks, ==, 1);
}

static void
test_roads_join_the_villages_and_streams_keep_off_the_hills (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_new_campaign ("", "fft2", 1985);

  for (PlClimate climate = 0; climate < PL_N_CLIMATES; climate++)
    for (guint32 seed = 1; seed <= N_SEEDS; seed++)
      {
        g_auto (PlMap) map = { 0 };

        generate (&(PlRecipe){ climate, 100, seed }, campaign->tables, seed % 2 ? 72 : 48,
                  seed % 2 ? 48 : 96, &map);
        assert_believable (&map, campaign->tables);
        g_assert_cmpint (count (&map, campaign->tables, "stream"), >, 0);
        g_assert_cmpint (count (&map, campaign->tables, "sand") > 0, ==,
                         climate == PL_CLIMATE_DESERT);
      }
}

static void
test_density_decides_how_much_there_is (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_new_campaign ("", "fft2", 1985);
  g_auto (PlMap) sparse = { 0 };
  g_auto (PlMap) dense = { 0 };

  generate (&(PlRecipe){ PL_CLIMATE_CENTRAL_EUROPE, PL_LEAST_DENSITY, 1 }, campaign->tables, 72, 48,
            &sparse);
  generate (&(PlRecipe){ PL_CLIMATE_CENTRAL_EUROPE, PL_MOST_DENSITY, 1 }, campaign->tables, 72, 48,
            &dense);
  g_assert_cmpuint (dense.features->len, >, 2 * sparse.features->len);
}

static void
test_any_size_of_table_gets_terrain (void)
{
  static const int sizes[][2] = { { 6, 6 }, { 6, 1000 }, { 24, 24 }, { 1000, 1000 } };
  g_autoptr (PlCampaign) campaign = pl_bundle_new_campaign ("", "fft2", 1985);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_auto (PlMap) map = { 0 };

      generate (&(PlRecipe){ PL_CLIMATE_DESERT, 100, 3 }, campaign->tables, sizes[i][0],
                sizes[i][1], &map);
      g_assert_cmpuint (map.features->len, >, 1);
    }
}

static void
test_a_table_from_the_box_needs_no_more_than_it_holds (void)
{
  static const struct
  {
    const char *terrain;
    PlShapeKind kind;
    int length, width, count;
  } pieces[] = { { "contour", PL_SHAPE_OVAL, 14, 9, 2 },
                 { "town", PL_SHAPE_RECTANGLE, 5, 4, 2 },
                 { "heavy-woods", PL_SHAPE_IRREGULAR, 8, 5, 3 },
                 { "road", PL_SHAPE_STRAIGHT, 12, 0, 8 },
                 { "stream", PL_SHAPE_STRAIGHT, 12, 0, 6 } };
  g_autoptr (PlCampaign) campaign = pl_bundle_new_campaign ("", "fft2", 1985);
  g_autoptr (GArray) box = pl_terrain_box_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    {
      g_autoptr (GArray) shape =
          pl_shapes_make (pieces[i].kind, pieces[i].length * PL_INCH, pieces[i].width * PL_INCH, 1);

      pl_terrain_box_add (
          box,
          pl_tables_terrain (campaign->tables,
                             pl_tables_find_terrain (campaign->tables, pieces[i].terrain)),
          shape, pieces[i].count);
    }

  for (guint32 seed = 1; seed <= N_SEEDS; seed++)
    {
      g_auto (PlMap) map = { 0 };
      g_autoptr (GArray) shortages = NULL;

      generate (&(PlRecipe){ PL_CLIMATE_CENTRAL_EUROPE, 150, seed, box }, campaign->tables, 72, 48,
                &map);
      shortages = pl_terrain_box_list_shortages (box, &map, campaign->tables);
      g_assert_cmpuint (shortages->len, ==, 0);
      g_assert_cmpint (count (&map, campaign->tables, "heavy-woods"), ==, 3);
      g_assert_cmpint (count (&map, campaign->tables, "road"), >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/terrain/generator/the-seed-decides-the-table",
                   test_the_seed_decides_the_table);
  g_test_add_func ("/terrain/generator/roads-join-the-villages-and-streams-keep-off-the-hills",
                   test_roads_join_the_villages_and_streams_keep_off_the_hills);
  g_test_add_func ("/terrain/generator/density-decides-how-much-there-is",
                   test_density_decides_how_much_there_is);
  g_test_add_func ("/terrain/generator/any-size-of-table-gets-terrain",
                   test_any_size_of_table_gets_terrain);
  g_test_add_func ("/terrain/generator/a-table-from-the-box-needs-no-more-than-it-holds",
                   test_a_table_from_the_box_needs_no_more_than_it_holds);

  return g_test_run ();
}
