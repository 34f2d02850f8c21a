/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/field.h"
#include "survey/pl-ground.h"

#define BARRED (PL_NONE / (double) PL_INCH)

/* In inches, or BARRED. Walking the leg must come to the same. */
static double
price (const Field *field, const PlTraveller *traveller, PlPoint from, PlPoint to)
{
  PlLength cost = pl_route_price (&field->setting, traveller, from, to);

  g_assert_cmpint (field_walk (field, traveller, &(PlPath){ 2, { from, to } }), ==, cost);

  return cost / (double) PL_INCH;
}

/* Along y = 20. */
#define assert_price(field, traveller, from, to, expected)                                         \
  g_assert_cmpfloat (price ((field), (traveller), at ((from), 20), at ((to), 20)), ==, (expected))

/* The last step that is not barred and costs no more than @budget. */
static PlStep
go (const Field *field, const PlTraveller *traveller, PlPoint from, PlPoint to, PlLength budget)
{
  g_autoptr (GArray) steps =
      pl_route_walk (&field->setting, traveller, &(PlPath){ 2, { from, to } });
  PlStep last = { from };

  for (guint i = 0; i < steps->len; i++)
    if (g_array_index (steps, PlStep, i).bar == PL_BAR_NONE
        && g_array_index (steps, PlStep, i).cost <= budget)
      last = g_array_index (steps, PlStep, i);

  return last;
}

static PlBar
bar_of (const Field *field, const PlTraveller *traveller, PlPoint from, PlPoint to)
{
  g_autoptr (GArray) steps =
      pl_route_walk (&field->setting, traveller, &(PlPath){ 2, { from, to } });

  return g_array_index (steps, PlStep, steps->len - 1).bar;
}

static PlTraveller
tank_behind_wreck (double x)
{
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 10);

  tank.wrecks[tank.n_wrecks++] = at (x, 20);

  return tank;
}

static void
test_example_2 (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 10);
  PlTraveller truck = traveller_of (PL_MOBILITY_WHEELED, 10);

  field_lay (field, "heavy-woods", 0, 10, 10, 30);
  field_lay (field, "road", 20, 20, 40, 20);

  assert_price (field, &tank, 5, 5.5, 1);
  assert_price (field, &tank, 25, 27, 1);
  assert_price (field, &truck, 25, 29, 1);
}

static void
test_example_7 (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "ford", 20, 0, 22, 48);
  for (PlMobility mobility = 0; mobility < PL_N_MOBILITIES; mobility++)
    {
      PlTraveller traveller = traveller_of (mobility, 10);

      assert_price (field, &traveller, 20, 22, 4);
      traveller.swims = TRUE;
      assert_price (field, &traveller, 20, 22, 4);
    }
}

/* The book says 10", having forgotten the road's own rate (M7). */
static void
test_example_9 (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = tank_behind_wreck (14);

  field_lay (field, "road", 0, 20, 40, 20);

  assert_price (field, &tank, 10, 18, 6);
}

static void
test_example_10 (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = tank_behind_wreck (14);

  field_lay (field, "heavy-woods", 5, 10, 25, 30);
  field_lay (field, "path", 0, 20, 40, 20);
  assert_price (field, &tank, 10, 18, 8 + 4);

  field_lay (field, "forest", 5, 10, 25, 30);
  assert_price (field, &tank, 10, 13, 3);
  g_assert_cmpint (bar_of (field, &tank, at (10, 20), at (18, 20)), ==, PL_BAR_WRECK);
}

/* Each is 4" of the terrain or one crossing of it, for leg, tracked, wheeled and towed. */
static void
test_every_terrain (void)
{
  static const struct
  {
    const char *id;
    double y1, y2;
    double costs[PL_N_MOBILITIES];
  } kinds[] = {
    { "clear", 10, 30, { 4, 4, 4, 4 } },
    { "light-woods", 10, 30, { 4, 4, 4, 4 } },
    { "heavy-woods", 10, 30, { 4, 8, 8, 8 } },
    { "forest", 10, 30, { 4, BARRED, BARRED, BARRED } },
    { "sand", 10, 30, { 4, 4, 8, 8 } },
    { "rough", 10, 30, { 4, 8, 8, 8 } },
    { "swamp", 10, 30, { 4, 16, 16, 16 } },
    { "town", 10, 30, { 4, 8, 8, 8 } },
    { "ford", 10, 30, { 8, 8, 8, 8 } },
    { "river", 10, 30, { BARRED, BARRED, BARRED, BARRED } },
    { "stream", 10, 30, { 4, 4 + 6, 4 + 6, 4 + 6 } },
    { "cliff", 10, 30, { BARRED, BARRED, BARRED, BARRED } },
    { "ridge", 10, 30, { 4, 4, 4, 4 } },
    { "trench", 10, 30, { 4, 4, 4, 4 } },
    { "contour", 10, 30, { 4, 4, 4, 4 } },
    { "road", 20, 20, { 2, 2, 1, 2 } },
    { "path", 20, 20, { 4, 4, 4, 4 } },
  };
  g_autoptr (Field) field = field_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (PlMobility mobility = 0; mobility < PL_N_MOBILITIES; mobility++)
      {
        PlTraveller traveller = traveller_of (mobility, 12);

        field_clear (field);
        field_lay (field, kinds[i].id, 20, kinds[i].y1, 24, kinds[i].y2);
        assert_price (field, &traveller, 20, 24, kinds[i].costs[mobility]);
        assert_price (field, &traveller, 24, 20, kinds[i].costs[mobility]);
      }
}

static void
test_topmost (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 10);

  field_lay (field, "heavy-woods", 10, 10, 30, 30);
  field_lay (field, "clear", 14, 10, 16, 30);
  field_lay (field, "hasty-works", 18, 10, 20, 30);
  assert_price (field, &tank, 9, 21, 1 + 8 + 2 + 10);

  tank.slowness = 4;
  assert_price (field, &tank, 9, 11, 4 + 8);
}

static void
test_roads (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 10);

  field_lay (field, "forest", 20, 10, 30, 30);
  field_lay (field, "path", 0, 20, 40, 20);
  field_lay (field, "road", 0, 20, 24.5, 20);

  assert_price (field, &tank, 15, 35, 5 + 10);
  g_assert_cmpfloat (price (field, &tank, at (5, 18), at (5, 22)), ==, 4);
  g_assert_cmpfloat (price (field, &tank, at (5, 20.5), at (9, 20.5)), ==, 2);
  g_assert_cmpfloat (price (field, &tank, at (5, 20.6), at (9, 20.6)), ==, 4);
  g_assert_cmpfloat (price (field, &tank, at (22, 20), at (26, 21)), ==, BARRED);
}

static void
test_bridges (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 10);

  field_lay (field, "road", 0, 20, 40, 20);
  field_lay (field, "stream", 10, 0, 10, 48);
  field_lay (field, "river", 20, 0, 23, 48);

  assert_price (field, &tank, 5, 25, 10);
  g_assert_true (pl_ground_is_bridge (&field->setting, at (10, 20)));
  g_assert_true (pl_ground_is_bridge (&field->setting, at (21, 20)));
  g_assert_false (pl_ground_is_bridge (&field->setting, at (15, 20)));
  g_assert_false (pl_ground_is_bridge (&field->setting, at (21, 25)));

  tank = tank_behind_wreck (21.5);
  g_assert_cmpint (bar_of (field, &tank, at (15, 20), at (25, 20)), ==, PL_BAR_WRECK);
  g_assert_cmpint (go (field, &tank, at (15, 20), at (25, 20), G_MAXINT).at.x, ==, inches (20.5));
  assert_price (field, &tank, 20.5, 25, BARRED);
  assert_price (field, &tank, 20.5, 16.5, 2);

  /* Slipping past the wreck does not give back the bridge. */
  tank = tank_behind_wreck (9.6);
  assert_price (field, &tank, 9.8, 11.8, 1 + 5);
}

static void
test_wrecks (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = tank_behind_wreck (14);

  assert_price (field, &tank, 10, 18, 8);

  field_lay (field, "road", 0, 20, 40, 20);
  assert_price (field, &tank, 13, 17, 2 + 2);
  assert_price (field, &tank, 13, 9, 2);
  g_assert_cmpint (
      field_walk (field, &tank,
                  &(PlPath){ 4, { at (10, 20), at (13.5, 20), at (14.2, 20), at (18, 20) } }),
      ==, inches (6));

  tank.wrecks[tank.n_wrecks++] = at (14.5, 20);
  assert_price (field, &tank, 10, 18, 4 + 2 + 2);
}

static void
test_water (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller amphibian = traveller_of (PL_MOBILITY_TRACKED, 10);
  PlTraveller infantry = traveller_of (PL_MOBILITY_LEG, 3);

  amphibian.swims = infantry.has_rafts = TRUE;
  field_lay (field, "stream", 10, 0, 10, 48);
  field_lay (field, "river", 20, 0, 22, 48);
  field_lay (field, "forest", 30, 0, 32, 48);
  field_lay (field, "cliff", 40, 0, 40, 48);

  assert_price (field, &amphibian, 9, 11, 2 + 5);
  assert_price (field, &amphibian, 20, 22, 8);
  assert_price (field, &amphibian, 29, 33, BARRED);
  assert_price (field, &amphibian, 39, 41, BARRED);
  assert_price (field, &infantry, 20, 20.5, 3);
  assert_price (field, &infantry, 39, 41, BARRED);
}

static void
test_cliffs (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller infantry = traveller_of (PL_MOBILITY_LEG, 3);

  field_lay (field, "cliff", 40, 0, 40, 48);
  g_assert_cmpint (bar_of (field, &infantry, at (39, 20), at (41, 20)), ==, PL_BAR_GROUND);

  infantry.climbs = TRUE;
  assert_price (field, &infantry, 39, 41, 2);
}

static void
test_swamps (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 10);

  field_lay (field, "swamp", 20, 10, 30, 30);
  field_lay (field, "road", 0, 25, 40, 25);

  g_assert_false (go (field, &tank, at (18, 20), at (20, 20), G_MAXINT).is_boggy);
  g_assert_true (go (field, &tank, at (18, 20), at (21, 20), G_MAXINT).is_boggy);
  g_assert_false (go (field, &tank, at (18, 25), at (21, 25), G_MAXINT).is_boggy);

  tank.shuns_bogs = TRUE;
  assert_price (field, &tank, 18, 21, BARRED);
}

static void
test_crossing_once (void)
{
  g_autoptr (Field) field = field_new ();
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 10);

  field_draw (field, "stream", (PlPoint[]){ at (8, 0), at (10, 20), at (9, 48) }, 3);

  assert_price (field, &tank, 8, 12, 4 + 5);
  assert_price (field, &tank, 8, 10, 2 + 5);
  assert_price (field, &tank, 10, 12, 2);
}

/* Steps are rounded to the grid, which must not put a stand on the wrong side of anything. */
static void
test_stopping (void)
{
  g_autoptr (Field) field = field_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 100);

  field_draw (field, "forest", (PlPoint[]){ at (30, 0), at (60, 0), at (60, 48), at (37.3, 48) },
              4);
  field_lay (field, "stream", 10, 0, 17.7, 48);

  for (int i = 0; i < 2000; i++)
    {
      PlPoint from = at (5, g_rand_double_range (rand, 10, 30));
      PlPoint to = at (40, g_rand_double_range (rand, 10, 30));
      PlStep short_of = go (field, &tank, from, to, inches (50));
      PlStep across = go (field, &tank, from, to, short_of.cost + inches (50.5));
      PlStep edge = go (field, &tank, from, to, G_MAXINT);

      g_assert_cmpfloat (price (field, &tank, short_of.at, edge.at), >, 50);
      g_assert_cmpfloat (price (field, &tank, edge.at, from), >, 50);
      if (across.cost > inches (50))
        g_assert_cmpfloat (price (field, &tank, across.at, edge.at), <, 50);
    }
}

static void
test_steps (void)
{
  g_autoptr (Field) field = field_new ();
  g_autoptr (GArray) steps = NULL;
  PlTraveller tank = traveller_of (PL_MOBILITY_TRACKED, 10);
  PlPath path = { 4, { at (10, 20), at (13, 20), at (13, 20), at (13, 26) } };
  PlStep last = { path.points[0] };
  int n_changes = 0;
  int n_legs = 0;

  field_lay (field, "forest", 11.3, 10, 12.1, 30);
  field_lay (field, "road", 13, 22.7, 13, 40);
  steps = pl_route_walk (&field->setting, &tank, &path);

  for (guint i = 0; i < steps->len; i++)
    {
      PlStep step = g_array_index (steps, PlStep, i);

      g_assert_cmpint (pl_point_distance (last.at, step.at), <=, PL_INCH / 2);
      g_assert_cmpint (step.cost, >, last.cost);
      g_assert_cmpint (step.heading, ==, (n_legs == 0 ? 90 : 180) * PL_DEGREE);
      g_assert_cmpint (step.bar, ==, step.at.x > inches (11.3) ? PL_BAR_GROUND : PL_BAR_NONE);
      n_changes +=
          step.at.x == inches (11.3) || step.at.x == inches (12.1) || step.at.y == inches (22.2);
      n_legs += step.ends_leg;
      last = step;
    }

  g_assert_cmpint (n_changes, ==, 3);
  g_assert_cmpint (n_legs, ==, 2);
  g_assert_cmpint (last.cost, ==, inches (3 + 2.2 + 3.8 / 2));
  g_assert_cmpint (field_walk (field, &tank, &(PlPath){ 1, { at (10, 20) } }), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/survey/example-2-double-half-and-quarter", test_example_2);
  g_test_add_func ("/survey/example-7-ford", test_example_7);
  g_test_add_func ("/survey/example-9-wreck-on-a-road", test_example_9);
  g_test_add_func ("/survey/example-10-wreck-on-a-path", test_example_10);
  g_test_add_func ("/survey/route/every-terrain-for-every-class", test_every_terrain);
  g_test_add_func ("/survey/route/pays-for-the-topmost-ground", test_topmost);
  g_test_add_func ("/survey/route/a-road-must-be-followed", test_roads);
  g_test_add_func ("/survey/route/bridges-carry-until-blocked", test_bridges);
  g_test_add_func ("/survey/route/each-wreck-is-paid-for-once", test_wrecks);
  g_test_add_func ("/survey/route/amphibians-and-rafts-cross-only-water", test_water);
  g_test_add_func ("/survey/route/only-climbers-cross-cliffs", test_cliffs);
  g_test_add_func ("/survey/route/swamps-bog-or-bar", test_swamps);
  g_test_add_func ("/survey/route/a-stream-is-paid-for-once", test_crossing_once);
  g_test_add_func ("/survey/route/a-stand-can-go-on-from-any-stop", test_stopping);
  g_test_add_func ("/survey/route/steps-mark-every-change", test_steps);

  return g_test_run ();
}
