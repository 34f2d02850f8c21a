/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/field.h"
#include "survey/pl-pathfinder.h"

static PlPath
find (const Field *field, const PlTraveller *traveller, PlPoint from, PlPoint to, double budget)
{
  PlPath path = { 1, { from } };

  pl_pathfinder_extend (&field->setting, traveller, &path, to, inches (budget));
  g_assert_true (pl_point_equal (path.points[0], from));
  g_assert_true (pl_point_equal (path.points[path.n_points - 1], to));

  return path;
}

/* Walking a path costs what its legs do. */
static PlLength
cost_of (const Field *field, const PlTraveller *traveller, PlPath path)
{
  PlLength sum = 0;

  for (int i = 1; i < path.n_points && sum != PL_NONE; i++)
    {
      PlLength price =
          pl_route_price (&field->setting, traveller, path.points[i - 1], path.points[i]);

      sum = price != PL_NONE ? sum + price : PL_NONE;
    }

  g_assert_cmpint (field_walk (field, traveller, &path), ==, sum);

  return sum;
}

#define assert_costs_between(field, traveller, path, least, most)                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    PlLength cost = cost_of ((field), (traveller), (path));                                        \
    g_assert_cmpint (cost, >=, inches (least));                                                    \
    g_assert_cmpint (cost, <=, inches (most));                                                     \
  }                                                                                                \
  G_STMT_END

static void
test_open_ground (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 10);

  field_lay (field, "road", 0, 45, 72, 45);

  g_assert_cmpint (find (field, &tank, at (10, 10), at (17.3, 12.1), 10).n_points, ==, 2);
  g_assert_cmpint (find (field, &tank, at (10, 10), at (10, 10), 10).n_points, ==, 1);
}

/* 2" to the road at a slant, and the same away from it, is the best that can be done. */
static void
test_roads (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller truck = traveller_of (PL_MOBILITY_WHEELED, 12);

  field_lay (field, "road", 0, 20, 72, 20);
  assert_costs_between (field, &truck, find (field, &truck, at (10, 22.5), at (40, 22.5), 12),
                        11.37, 11.7);

  field_clear (field);
  field_lay (field, "forest", 0, 0, 72, 48);
  field_draw (field, "road", (PlPoint[]){ at (5, 5), at (21, 17), at (21, 27), at (9, 32) }, 4);
  assert_costs_between (field, &truck, find (field, &truck, at (5, 5), at (9, 32), 12), 10,
                        43.0 / 4);
}

static void
test_bridges (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 20);

  field_lay (field, "river", 20, 0, 22, 48);
  field_lay (field, "road", 18, 25, 24, 25);
  assert_costs_between (field, &tank, find (field, &tank, at (16, 20), at (26, 20), 20), 12, 13.2);

  tank.wrecks[tank.n_wrecks++] = at (21, 25);
  g_assert_cmpint (cost_of (field, &tank, find (field, &tank, at (16, 20), at (26, 20), 20)), ==,
                   PL_NONE);

  field_clear (field);
  field_lay (field, "stream", 21, 0, 21, 48);
  field_lay (field, "road", 18, 25, 24, 25);
  assert_costs_between (field, &tank, find (field, &tank, at (16, 20), at (26, 20), 20), 20, 20);
  tank.n_wrecks = 0;
  assert_costs_between (field, &tank, find (field, &tank, at (16, 20), at (26, 20), 20), 11, 13.2);
}

/* By the corners it is 5" + 4" + 5". */
static void
test_way_round (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 20);
  PlTraveller infantry = traveller_of (PL_MOBILITY_LEG, 20);
  PlPath path;

  field_lay (field, "forest", 20, 16, 24, 20);
  field_lay (field, "forest", 20, 20, 24, 24);
  path = find (field, &tank, at (17, 20), at (27, 20), 20);

  assert_costs_between (field, &tank, path, 14, 14.6);
  g_assert_cmpint (path.n_points, <=, 6);
  g_assert_cmpint (find (field, &infantry, at (17, 20), at (27, 20), 20).n_points, ==, 2);
  g_assert_cmpint (find (field, &tank, at (17, 20), at (27, 20), 13).n_points, ==, 2);
  g_assert_cmpint (find (field, &tank, at (17, 20), at (22, 18), 20).n_points, ==, 2);
}

static void
test_table_edge (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 20);

  field_lay (field, "cliff", 20, 0, 20, 30);

  g_assert_cmpint (cost_of (field, &tank, find (field, &tank, at (18, 1), at (22, 1), 20)), ==,
                   PL_NONE);
}

static void
test_waypoints (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 20);
  PlPath path = { 2, { at (10, 10), at (17, 20) } };

  field_lay (field, "forest", 20, 16, 24, 24);
  pl_pathfinder_extend (&field->setting, &tank, &path, at (27, 20), G_MAXINT);
  g_assert_true (pl_point_equal (path.points[1], at (17, 20)));
  g_assert_cmpint (cost_of (field, &tank, path), !=, PL_NONE);

  /* With no room for corners it still ends where it was asked to. */
  for (path.n_points = 0; path.n_points < PL_MAX_PATH_POINTS - 1;)
    pl_path_add (&path, at (17, 20 + path.n_points % 2));
  pl_pathfinder_extend (&field->setting, &tank, &path, at (27, 20), inches (20));
  g_assert_true (pl_point_equal (path.points[PL_MAX_PATH_POINTS - 1], at (27, 20)));

  g_assert_cmpint (find (field, &tank, at (17, 20), at (27, 20), -1).n_points, ==, 2);
}

static void
test_reach_in_the_open (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 20);
  g_autofree PlShading *reach =
      pl_pathfinder_reach (&field->setting, &tank, at (30, 10), inches (20));
  g_autofree PlShading *none = pl_pathfinder_reach (&field->setting, &tank, at (30, 10), -PL_INCH);

  for (int i = 0; i < reach->columns * reach->rows; i++)
    {
      PlPoint point = pl_shading_point (reach, i);

      g_assert_true (pl_map_contains (field->map, point));
      g_assert_cmpint (reach->is_in[i], ==, pl_point_distance (at (30, 10), point) <= inches (20));
    }

  g_assert_true (pl_shading_contains (reach, at (50, 10)));
  g_assert_true (pl_shading_contains (none, at (30, 10)));
  g_assert_false (pl_shading_contains (none, at (30.5, 10)));
}

static void
test_reach_follows_the_ground (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller truck = traveller_of (PL_MOBILITY_WHEELED, 8);
  g_autofree PlShading *reach = NULL;

  field_lay (field, "road", 20, 20, 72, 20);
  field_lay (field, "town", 10, 0, 20, 48);
  field_lay (field, "river", 20, 22, 72, 23);
  reach = pl_pathfinder_reach (&field->setting, &truck, at (20, 20), truck.allowance);

  g_assert_true (pl_shading_contains (reach, at (52, 20)));
  g_assert_false (pl_shading_contains (reach, at (52.5, 20)));
  g_assert_true (pl_shading_contains (reach, at (16.5, 20)));
  g_assert_false (pl_shading_contains (reach, at (15, 20)));
  g_assert_false (pl_shading_contains (reach, at (30, 22.5)));
  g_assert_false (pl_shading_contains (reach, at (30, 24)));
}

static void
lay_map (Field *field, GRand *rand, PlTraveller *traveller)
{
  static const char *const areas[] = { "forest", "town", "swamp", "river", "sand", "ford" };
  static const char *const lines[] = { "road", "stream", "road", "cliff", "path", "ridge" };

  field_clear (field);
  field->map->width = inches (30);
  field->map->height = inches (20);

  for (int i = 0; i < 12; i++)
    {
      guint32 seed = g_rand_int (rand);
      int line;

      field_lay_blob (field, areas[i % 6], seed, field_random_point (field, rand), 3,
                      i == 0 ? 600 : 20);
      line =
          field_lay_winding (field, lines[i % 6], seed, field_random_point (field, rand), 18, 12);
      traveller->wrecks[traveller->n_wrecks++] =
          pl_map_feature (field->map, line)->outline.points[3];
    }
}

static void
test_random_maps (void)
{
  g_autoptr (Field) field = field_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_improved = 0;

  for (int map = 0; map < (g_test_thorough () ? 600 : 24); map++)
    {
      PlTraveller traveller = traveller_of (map % PL_N_MOBILITIES, 14);
      g_autofree PlShading *reach = NULL;
      PlPoint from;

      lay_map (field, rand, &traveller);
      traveller.swims = map % 3 == 0;
      from = field_random_point (field, rand);
      reach = pl_pathfinder_reach (&field->setting, &traveller, from, traveller.allowance);

      for (int i = 0; i < 30; i++)
        {
          int sample = g_rand_int_range (rand, 0, reach->columns * reach->rows);
          PlPoint to =
              i % 2 == 0 ? pl_shading_point (reach, sample) : field_random_point (field, rand);
          PlLength straight = pl_route_price (&field->setting, &traveller, from, to);
          PlPath path = find (field, &traveller, from, to, 14);
          PlLength cost = cost_of (field, &traveller, path);

          if (straight != PL_NONE)
            g_assert_cmpint (cost, <=, straight);
          if (path.n_points > 2 || (i % 2 == 0 && reach->is_in[sample]))
            {
              g_assert_cmpint (cost, !=, PL_NONE);
              g_assert_cmpint (cost, <=, traveller.allowance);
            }

          n_improved += path.n_points > 2;
        }
    }

  g_assert_cmpint (n_improved, >, 100);
}

static void
test_fan (void)
{
  g_autoptr (Field) field = field_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  PlTraveller truck = traveller_of (PL_MOBILITY_WHEELED, 10);
  PlFan *fan;

  lay_map (field, rand, &truck);
  fan = pl_fan_new (&field->setting, &truck);

  for (int i = 0; i < 20000; i++)
    {
      PlPoint hub = field_random_point (field, rand);
      PlPoint to = pl_point_offset (hub, i % PL_FULL_CIRCLE, PL_INCH);
      PlLength price = pl_route_price (&field->setting, &truck, hub, to);

      pl_fan_move (fan, hub, PL_INCH);
      g_assert_cmpint (pl_fan_price (fan, to), >=, price);
      g_assert_cmpint (pl_fan_price (fan, to), <=, price + (price != PL_NONE));
    }

  pl_fan_free (fan);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/survey/pathfinder/goes-straight-in-the-open", test_open_ground);
  g_test_add_func ("/survey/pathfinder/takes-roads", test_roads);
  g_test_add_func ("/survey/pathfinder/takes-open-bridges", test_bridges);
  g_test_add_func ("/survey/pathfinder/goes-round-impassable-ground", test_way_round);
  g_test_add_func ("/survey/pathfinder/stays-on-the-table", test_table_edge);
  g_test_add_func ("/survey/pathfinder/keeps-waypoints", test_waypoints);
  g_test_add_func ("/survey/pathfinder/reach-is-round-in-the-open", test_reach_in_the_open);
  g_test_add_func ("/survey/pathfinder/reach-follows-the-ground", test_reach_follows_the_ground);
  g_test_add_func ("/survey/pathfinder/never-dearer-than-straight-or-the-budget", test_random_maps);
  g_test_add_func ("/survey/pathfinder/strides-cost-what-legs-do", test_fan);

  return g_test_run ();
}
