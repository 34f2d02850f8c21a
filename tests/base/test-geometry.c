/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Our own trigonometry against the C library's. */

#include <math.h>

#include "base/pl-geometry.h"

#define ROUNDING 0.500001

static void
test_offsets (void)
{
  for (PlAngle angle = -PL_FULL_CIRCLE; angle <= 2 * PL_FULL_CIRCLE; angle++)
    {
      PlPoint point = pl_point_offset ((PlPoint){ 0 }, angle, PL_MAX_LENGTH);
      double radians = pl_angle_to_radians (angle);

      g_assert_cmpfloat_with_epsilon (point.x, PL_MAX_LENGTH * sin (radians), ROUNDING);
      g_assert_cmpfloat_with_epsilon (point.y, -PL_MAX_LENGTH * cos (radians), ROUNDING);
      g_assert_cmpint (pl_point_bearing ((PlPoint){ 0 }, point), ==,
                       (angle + PL_FULL_CIRCLE) % PL_FULL_CIRCLE);
    }
}

static void
test_bearings (void)
{
  for (int x = -100; x <= 100; x++)
    for (int y = -100; y <= 100; y++)
      {
        PlAngle expected = (PlAngle) lround (atan2 (x, -y) * PL_FULL_CIRCLE / (2 * G_PI));

        g_assert_cmpint (pl_point_bearing ((PlPoint){ 0 }, (PlPoint){ x, y }), ==,
                         (expected + PL_FULL_CIRCLE) % PL_FULL_CIRCLE);
      }
}

static void
test_within (void)
{
  for (int x = -40; x <= 40; x++)
    for (int y = -40; y <= 40; y++)
      for (PlLength range = -2; range <= 60; range++)
        g_assert_cmpint (
            pl_points_are_within ((PlPoint){ 7, -3 }, (PlPoint){ 7 + x, y - 3 }, range), ==,
            lround (hypot (x, y)) <= range);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/base/geometry/offsets-round-to-the-nearest", test_offsets);
  g_test_add_func ("/base/geometry/bearings-round-to-the-nearest", test_bearings);
  g_test_add_func ("/base/geometry/within-agrees-with-distance", test_within);

  return g_test_run ();
}
