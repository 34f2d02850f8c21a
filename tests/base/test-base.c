/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-dice.h"
#include "base/pl-error.h"
#include "base/pl-geometry.h"

static void
test_faces_take_any_separator (void)
{
  static const char *const spellings[] = { "456", "4 5 6", "4,5,6", " 4, 5,  6 " };
  static const guint8 expected[] = { 4, 5, 6 };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (GBytes) faces = pl_faces_parse (spellings[i], PL_D6, NULL);

      g_assert_cmpmem (g_bytes_get_data (faces, NULL), g_bytes_get_size (faces), expected,
                       sizeof expected);
    }
}

static void
test_impossible_faces_are_refused (void)
{
  static const char *const spellings[] = { "407", "7", "4 x", "-1" };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pl_faces_parse (spellings[i], PL_D6, &error));
      g_assert_error (error, PL_ERROR, PL_ERROR_NOTATION);
    }
}

/* The first two dice of neighbouring rolls fall evenly on all 36 pairs. With 35 degrees of
 * freedom, a fair source stays under a chi-squared of 66.6 in 999 trials out of 1000. */
static void
test_generated_dice_are_fair (void)
{
  int counts[PL_D6 * PL_D6] = { 0 };
  double chi_squared = 0;

  for (guint i = 0; i < 36000; i++)
    {
      PlDice dice = pl_dice_for_roll (7, i / 10, i % 10);
      int first = pl_dice_roll (&dice, PL_D6);

      counts[(first - 1) * PL_D6 + pl_dice_roll (&dice, PL_D6) - 1]++;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    chi_squared += (counts[i] - 1000.0) * (counts[i] - 1000.0) / 1000;
  g_assert_cmpfloat (chi_squared, <, 66.6);
}

static void
test_bearings_run_clockwise_from_north (void)
{
  const PlPoint origin = { 0, 0 };

  g_assert_cmpint (pl_point_distance (origin, (PlPoint){ 3000, 4000 }), ==, 5000);
  g_assert_cmpint (pl_point_bearing (origin, (PlPoint){ 0, -5 }), ==, 0);
  g_assert_cmpint (pl_point_bearing (origin, (PlPoint){ 5, 0 }), ==, 900);
  g_assert_cmpint (pl_point_bearing (origin, (PlPoint){ -5, 5 }), ==, 2250);
  g_assert_cmpint (pl_angle_between (3500, 100), ==, 200);
}

static void
test_concave_outline (void)
{
  const PlPoint corners[] = { { 0, 0 },     { 900, 0 },   { 900, 900 },
                              { 600, 900 }, { 600, 300 }, { 0, 300 } };
  const PlPoint line[] = { { 0, 700 }, { 200, 700 } };
  PlOutline shape = pl_outline_make (corners, G_N_ELEMENTS (corners), TRUE);
  PlOutline outside = pl_outline_make (line, G_N_ELEMENTS (line), FALSE);

  g_assert_true (pl_outline_contains (&shape, (PlPoint){ 750, 800 }));
  g_assert_false (pl_outline_contains (&shape, (PlPoint){ 300, 600 }));
  g_assert_cmpint (pl_outline_distance (&shape, &outside), ==, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/base/faces-take-any-separator", test_faces_take_any_separator);
  g_test_add_func ("/base/impossible-faces-are-refused", test_impossible_faces_are_refused);
  g_test_add_func ("/base/generated-dice-are-fair", test_generated_dice_are_fair);
  g_test_add_func ("/base/bearings-run-clockwise-from-north",
                   test_bearings_run_clockwise_from_north);
  g_test_add_func ("/base/concave-outline", test_concave_outline);

  return g_test_run ();
}
