/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sight and shelter. Stands are vehicles facing east, so they reach ½" east and west of their
 * centres. The book's diagrams give no positions: these are ones that fit its words. */

#include "survey/field.h"
#include "survey/pl-ground.h"
#include "survey/pl-shading.h"

static PlBase
tank (double x, double y)
{
  return vehicle_base (at (x, y), 90);
}

static PlBase
spot (double x, double y)
{
  return pl_base_at (at (x, y));
}

static PlSight
look (const Field *field, PlBase a, PlBase b, const PlScreens *screens)
{
  PlLookout from = pl_lookout_make (&field->setting, &a);
  PlLookout to = pl_lookout_make (&field->setting, &b);
  PlSight sight = pl_sight_explain (&field->setting, &from, &to, screens);

  g_assert_cmpint (pl_sight_is_clear (&field->setting, &from, &to, screens), ==, sight.is_clear);
  g_assert_cmpint (pl_sight_is_clear (&field->setting, &to, &from, screens), ==, sight.is_clear);

  return sight;
}

static gboolean
sees (const Field *field, PlBase a, PlBase b)
{
  return look (field, a, b, NULL).is_clear;
}

static PlCover
cover_of (const Field *field, PlBase target, PlBase firer)
{
  PlTerrainSet set = pl_ground_shelter (&field->setting, &firer, &target);
  PlCover best = PL_COVER_NONE;

  for (int i = 0; i < PL_MAX_TERRAIN; i++)
    if (pl_terrain_set_has (set, i))
      best = MAX (best, pl_tables_terrain (field->setting.tables, i)->cover);

  return best;
}

static void
add_smoke (PlScreens *screens, double x, double y, double length, gboolean engulfs)
{
  PlScreen *screen = &screens->screens[screens->n_screens++];

  screen->token = 10 + screens->n_screens;
  screen->engulfs = engulfs;
  pl_rectangle_corners (at (x, y), 0, inches (length), inches (1), screen->corners);
}

static void
test_example_4 (void)
{
  g_autoptr (Field) field = field_new ();
  PlBase a = tank (10, 20);
  PlBase b = tank (20.5, 20);
  PlBase c = tank (23.5, 20);
  PlBase d = tank (14, 26);

  field_lay (field, "light-woods", 20, 15, 30, 25);

  g_assert_true (sees (field, a, b));
  g_assert_true (sees (field, b, c));
  g_assert_false (sees (field, b, tank (23.51, 20)));
  g_assert_true (sees (field, d, a));
  g_assert_true (sees (field, d, b));
  g_assert_false (sees (field, c, a));
  g_assert_false (sees (field, c, d));
}

static void
test_example_5 (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "forest", 20, 15, 30, 25);

  g_assert_false (sees (field, tank (21.5, 20), tank (10, 20)));
  g_assert_false (sees (field, tank (21.5, 20), tank (19.2, 20)));
}

static void
test_example_6 (void)
{
  g_autoptr (Field) field = field_new ();
  PlBase a = tank (20.5, 20);
  PlBase b = tank (24, 23);
  PlBase c = tank (30.5, 20);
  PlBase d = tank (12, 20);
  PlBase e = tank (36, 24);

  field_lay (field, "ridge", 20, 10, 20, 30);
  field_lay (field, "stream", 30, 0, 30, 48);

  g_assert_true (sees (field, a, d));
  g_assert_cmpint (cover_of (field, a, d), ==, PL_COVER_HEAVY);
  g_assert_cmpint (cover_of (field, a, b) + cover_of (field, a, c) + cover_of (field, a, e), ==, 0);
  g_assert_cmpint (cover_of (field, b, a) + cover_of (field, b, c), ==, PL_COVER_NONE);
  g_assert_cmpint (cover_of (field, b, d) + cover_of (field, b, e), ==, PL_COVER_NONE);
  g_assert_false (sees (field, d, c));
  g_assert_false (sees (field, d, e));
  g_assert_cmpint (cover_of (field, c, a), ==, PL_COVER_HEAVY);
  g_assert_cmpint (cover_of (field, c, b), ==, PL_COVER_HEAVY);
  g_assert_cmpint (cover_of (field, c, e), ==, PL_COVER_NONE);
  g_assert_cmpint (cover_of (field, d, a), ==, PL_COVER_NONE);
}

static void
test_example_8 (void)
{
  g_autoptr (Field) field = field_new ();
  const PlBase stands[] = { tank (20.5, 20), tank (22, 26), tank (12, 20), tank (24.5, 14),
                            tank (32, 22) };

  field_lay (field, "ford", 20, 0, 24, 48);

  for (int target = 0; target < 5; target++)
    for (int firer = 0; firer < 5; firer++)
      {
        g_assert_true (sees (field, stands[target], stands[firer]));
        g_assert_cmpint (cover_of (field, stands[target], stands[firer]), ==,
                         target == 0 && firer == 2 ? PL_COVER_HEAVY : PL_COVER_NONE);
      }
}

static void
test_banks (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "ford", 20, 0, 21.5, 48);
  field_lay (field, "road", 10, 40, 30, 40);

  g_assert_cmpint (cover_of (field, tank (20.5, 20), tank (30, 20)), ==, PL_COVER_NONE);
  g_assert_cmpint (cover_of (field, tank (20.5, 20), tank (17, 35)), ==, PL_COVER_HEAVY);
  g_assert_cmpint (cover_of (field, tank (20.5, 20), tank (18.6, 20)), ==, PL_COVER_NONE);
  g_assert_cmpint (cover_of (field, tank (20.5, 40), tank (10, 40)), ==, PL_COVER_NONE);
}

static void
test_terrain (void)
{
  static const struct
  {
    const char *id;
    gboolean blocks;
    PlCover cover;
  } kinds[] = {
    { "light-woods", TRUE, PL_COVER_LIGHT }, { "heavy-woods", TRUE, PL_COVER_LIGHT },
    { "forest", TRUE, PL_COVER_LIGHT },      { "swamp", TRUE, PL_COVER_LIGHT },
    { "town", TRUE, PL_COVER_HEAVY },        { "rough", FALSE, PL_COVER_LIGHT },
    { "ridge", TRUE, PL_COVER_HEAVY },       { "stream", FALSE, PL_COVER_HEAVY },
    { "trench", FALSE, PL_COVER_HEAVY },     { "sand", FALSE, PL_COVER_NONE },
    { "road", FALSE, PL_COVER_NONE },        { "contour", FALSE, PL_COVER_NONE },
  };
  g_autoptr (Field) field = field_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      field_clear (field);
      field_lay (field, kinds[i].id, 20, 10, 20.2, 30);
      g_assert_cmpint (sees (field, tank (10, 20), tank (30, 20)), ==, !kinds[i].blocks);
      g_assert_cmpint (cover_of (field, tank (20.5, 20), tank (10, 20)), ==, kinds[i].cover);
    }
}

static void
test_edges (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "town", 20, 15, 30, 25);

  g_assert_true (sees (field, tank (20.6, 20), tank (10, 20)));
  g_assert_false (sees (field, tank (20.61, 20), tank (10, 20)));
  g_assert_true (sees (field, tank (20.6, 20), tank (19.9, 40)));
  g_assert_false (sees (field, tank (20.5, 20), tank (40, 20)));
  g_assert_false (sees (field, tank (20.5, 20), tank (29.5, 20)));

  field_set_option (field, PL_OPTION_WIDE_EDGES);
  g_assert_true (sees (field, tank (21, 20), tank (10, 20)));
  g_assert_false (sees (field, tank (21.01, 20), tank (10, 20)));
}

static void
test_corners_of_cover (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "town", 20, 15, 30, 25);
  field_lay (field, "town", 50, 15, 40, 25);

  for (int x = 20; x <= 50; x += 10)
    {
      double outwards = x % 20 == 0 ? -2 : 2;

      g_assert_true (sees (field, spot (x, 15), spot (x + outwards, 10)));
      g_assert_true (sees (field, spot (x, 25), spot (x + outwards, 30)));
    }
}

static void
test_pieces (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "light-woods", 10, 10, 20, 30);
  field_lay (field, "town", 20, 10, 30, 30);

  g_assert_false (sees (field, tank (19, 20), tank (21, 20)));
  g_assert_true (sees (field, spot (19.95, 20), spot (18.5, 20)));
  g_assert_false (sees (field, spot (20, 5), spot (20, 35)));
}

static void
test_any_corner (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "town", 19, 10, 21, 20.3);

  g_assert_false (sees (field, spot (10, 20), spot (30, 20)));
  g_assert_true (sees (field, tank (10, 20), tank (30, 20)));
  g_assert_false (sees (field, tank (10, 19.9), tank (30, 19.9)));
}

static void
test_ridges (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "ridge", 20, 10, 20, 30);

  g_assert_true (sees (field, tank (20.6, 20), tank (5, 20)));
  g_assert_false (sees (field, tank (20.7, 20), tank (5, 20)));
  g_assert_true (sees (field, tank (21.5, 14), tank (18.5, 26)));
  g_assert_false (sees (field, tank (21.5, 14), tank (18.4, 26)));
  g_assert_cmpint (cover_of (field, tank (20.5, 20), tank (18.5, 20)), ==, PL_COVER_NONE);
  g_assert_cmpint (cover_of (field, tank (20.5, 20), tank (18.4, 20)), ==, PL_COVER_HEAVY);

  field_lay (field, "ridge", 10, 10, 10, 30);
  g_assert_false (sees (field, tank (20.5, 20), tank (5, 20)));
}

/* From 2½ levels up at x = 10 to ½ at x = 50, the line is below the top of a wood after x = 40. */
static void
test_over_woods (void)
{
  g_autoptr (Field) field = field_new ();

  field_lay (field, "contour", 5, 5, 15, 45);
  field_lay (field, "light-woods", 30, 5, 39.5, 20);
  field_lay (field, "light-woods", 30, 25, 40.5, 45);
  g_assert_false (sees (field, spot (10, 10), spot (50, 10)));

  field_set_option (field, PL_OPTION_LEVELS);
  g_assert_true (sees (field, spot (10, 10), spot (50, 10)));
  g_assert_false (sees (field, spot (10, 30), spot (50, 30)));
  g_assert_false (sees (field, spot (10, 10), spot (35, 10)));
  g_assert_false (sees (field, spot (20, 10), spot (50, 10)));
}

static void
test_hills (void)
{
  g_autoptr (Field) field = field_new ();
  int foot = field_lay (field, "contour", 20, 10, 40, 30);

  field_lay (field, "contour", 28, 18, 32, 22);
  field_set_option (field, PL_OPTION_LEVELS);

  g_assert_cmpint (look (field, tank (10, 20), tank (50, 20), NULL).feature, ==, foot);
  g_assert_true (sees (field, tank (30, 20), tank (19, 20)));
  g_assert_true (sees (field, tank (38, 12), tank (19, 12)));
  g_assert_false (sees (field, tank (24, 20), tank (36, 20)));
  g_assert_false (sees (field, tank (19.8, 12), tank (40.2, 12)));

  field_lay (field, "light-woods", 24, 10, 26, 15);
  g_assert_false (sees (field, tank (38, 12), tank (22, 12)));
}

static void
test_profile (void)
{
  g_autoptr (Field) field = field_new ();
  PlHeight height;

  field_lay (field, "contour", 20, 10, 40, 30);
  field_lay (field, "ridge", 30, 10, 30, 30);
  g_assert_cmpint (pl_sight_height_at (&field->setting, at (25, 20), 100).top, ==, 0);

  field_set_option (field, PL_OPTION_LEVELS);
  g_assert_cmpint (pl_sight_height_at (&field->setting, at (25, 20), 100).top, ==, 2);
  height = pl_sight_height_at (&field->setting, at (30.1, 20), 100);
  g_assert_cmpint (height.ground, ==, 2);
  g_assert_cmpint (height.top, ==, 3);
  g_assert_cmpint (height.terrain, ==, field_terrain (field, "ridge"));
}

static void
test_smoke (void)
{
  g_autoptr (Field) field = field_new ();
  PlScreens screens = { 0 };

  add_smoke (&screens, 20, 20, 3, FALSE);
  g_assert_false (look (field, tank (10, 20), tank (30, 20), &screens).is_clear);
  g_assert_true (look (field, tank (10, 22), tank (30, 22), &screens).is_clear);
  g_assert_true (look (field, tank (20, 20), tank (30, 20), &screens).is_clear);
  g_assert_false (look (field, tank (19, 20), tank (30, 20), &screens).is_clear);
  g_assert_true (look (field, tank (19, 20), tank (21, 20), &screens).is_clear);

  add_smoke (&screens, 40, 20, 1, TRUE);
  g_assert_cmpint (look (field, tank (40, 20), tank (30, 20), &screens).token, ==, 12);
  g_assert_true (look (field, tank (40, 20), tank (41, 20), &screens).is_clear);
}

static void
test_centimetres (void)
{
  g_autoptr (Field) field = field_new ();
  PlView view = { &field->setting };
  PlStandState a = { .type = pl_catalogue_find (field->setting.catalogue, "m1a1", 1991),
                     .at = at (10, 20),
                     .facing = 90 * PL_DEGREE };
  PlStandState b = a;
  PlScreens screens = { 0 };

  b.at = at (22.2, 20);
  field_lay (field, "town", 21, 10, 30, 30);
  g_assert_cmpint (pl_stands_range (&view, &a, &b), ==, inches (11.2));
  g_assert_false (sees (field, pl_base_of (&view, &a), pl_base_of (&view, &b)));

  field_set_option (field, PL_OPTION_CENTIMETRES);
  g_assert_cmpint (pl_stands_range (&view, &a, &b), ==, inches (12.2 - 2.54));
  g_assert_true (pl_stands_are_within (&view, &a, &b, inches (9.66)));
  g_assert_false (pl_stands_are_within (&view, &a, &b, inches (9.65)));
  g_assert_true (sees (field, pl_base_of (&view, &a), pl_base_of (&view, &b)));

  /* The base now reaches well out of its own discharger smoke. */
  add_smoke (&screens, 9.6, 20, 1, TRUE);
  g_assert_false (look (field, pl_base_of (&view, &a), pl_base_of (&view, &b), &screens).is_clear);
}

static void
test_blockers (void)
{
  g_autoptr (Field) field = field_new ();
  int town = field_lay (field, "town", 40, 10, 44, 30);
  int ridge = field_lay (field, "ridge", 20, 10, 20, 30);
  PlScreens screens = { 0 };
  PlSight sight = look (field, tank (10, 20), tank (50, 20), NULL);

  g_assert_cmpint (sight.feature, ==, ridge);
  g_assert_cmpint (sight.token, ==, PL_NONE);
  g_assert_cmpint (sight.at.x, ==, inches (20));

  sight = look (field, tank (50, 20), tank (10, 20), NULL);
  g_assert_cmpint (sight.feature, ==, town);
  g_assert_cmpint (sight.at.x, ==, inches (44));
  g_assert_cmpint (look (field, tank (42, 20), tank (10, 20), NULL).feature, ==, town);

  add_smoke (&screens, 20.2, 20, 3, FALSE);
  sight = look (field, tank (10, 20), tank (50, 20), &screens);
  g_assert_cmpint (sight.feature, ==, PL_NONE);
  g_assert_cmpint (sight.token, ==, 11);
  g_assert_cmpint (sight.at.x, ==, inches (19.7));
}

static void
test_shading (void)
{
  g_autoptr (Field) field = field_new ();
  g_autofree PlShading *shading = NULL;
  PlBase base = tank (10, 20);
  PlScreens screens = { 0 };
  PlLookout lookout;

  field_lay (field, "town", 20, 15, 30, 25);
  add_smoke (&screens, 5, 20, 3, FALSE);
  lookout = pl_lookout_make (&field->setting, &base);
  shading = pl_shading_of_sight (&field->setting, &lookout, &screens);

  g_assert_true (pl_shading_contains (shading, at (19, 20)));
  g_assert_true (pl_shading_contains (shading, at (30, 47.9)));
  g_assert_false (pl_shading_contains (shading, at (22, 20)));
  g_assert_false (pl_shading_contains (shading, at (60, 20)));
  g_assert_false (pl_shading_contains (shading, at (2, 20)));
  g_assert_false (pl_shading_contains (shading, at (10, -1)));

  for (int i = 0; i < shading->columns * shading->rows; i += 7)
    g_assert_cmpint (
        shading->is_in[i], ==,
        look (field, base, pl_base_at (pl_shading_point (shading, i)), &screens).is_clear);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/survey/example-4-sight-into-woods", test_example_4);
  g_test_add_func ("/survey/example-5-an-inch-inside-forest", test_example_5);
  g_test_add_func ("/survey/example-6-ridge-and-stream", test_example_6);
  g_test_add_func ("/survey/example-8-river-bank", test_example_8);
  g_test_add_func ("/survey/sight/only-the-bank-at-hand-shelters", test_banks);
  g_test_add_func ("/survey/sight/each-terrain-blocks-and-shelters", test_terrain);
  g_test_add_func ("/survey/sight/out-of-an-edge-narrow-or-wide", test_edges);
  g_test_add_func ("/survey/sight/out-of-the-very-corner-of-cover", test_corners_of_cover);
  g_test_add_func ("/survey/sight/not-from-one-piece-into-the-next", test_pieces);
  g_test_add_func ("/survey/sight/from-any-corner-of-a-base", test_any_corner);
  g_test_add_func ("/survey/sight/over-a-ridge-at-hand", test_ridges);
  g_test_add_func ("/survey/sight/levels-see-over-woods", test_over_woods);
  g_test_add_func ("/survey/sight/levels-hide-behind-other-hills", test_hills);
  g_test_add_func ("/survey/sight/profile-gives-heights", test_profile);
  g_test_add_func ("/survey/sight/smoke-is-like-cover", test_smoke);
  g_test_add_func ("/survey/sight/centimetres-enlarge-bases", test_centimetres);
  g_test_add_func ("/survey/sight/names-the-nearest-blocker", test_blockers);
  g_test_add_func ("/survey/sight/shading-shows-what-is-seen", test_shading);

  return g_test_run ();
}
