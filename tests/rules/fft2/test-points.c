/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../../support/types.h"
#include "model/pl-type-draft.h"
#include "rules/fft2/pl-points.h"

/* The samples of §4.4 to §4.6, with their own ratings and prices. */
static const char samples[] =
    "name;period;pv;move;armor;pen;rof;rng;sa;msl pen;msl rng;law pen;law rng;maw pen;maw rng;"
    "reach;converged;dispersed;ammo\n"
    "M2A2;90-95;24;12ta;2R/1R;1;4;16;4+;16hT3;1-38\n"
    "US Infantry*;70-84;3;3;;;2;6;3+;;;6h;3;10h2;10\n"
    "Sagger Team*;70-89;7;3;;;2;6;4+;;;6h;2;6h1;2-30\n"
    "SP 105;;30;6;0;10h;1;8;;;;;;;;15(21)km;2L 1x1;1L 2x1;s,c\n"
    "SP 81 Mortar;;15;6a;0;;;;;;;;;;;30;2L 1x1;1L 2x1;s,c\n";

static void
test_the_estimate_fits_the_printed_prices (void)
{
  const int estimates[] = { 25, 3, 6, 30, 15 };
  g_autoptr (PlCatalogue) types = read_sheet (samples, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (estimates); i++)
    {
      const PlStandType *type = pl_catalogue_get (types, i);

      g_assert_cmpint (pl_points_estimate (type), ==, estimates[i]);
      g_assert_cmpint (ABS (pl_points_estimate (type) - type->points), <=, 1);
    }
}

static void
test_an_own_price_replaces_the_estimate (void)
{
  g_autoptr (PlCatalogue) types = read_sheet (samples, NULL);
  const PlStandType *bradley = pl_catalogue_get (types, 0);
  g_autoptr (PlStandType) unpriced = pl_stand_type_with (bradley, PL_COLUMN_POINTS, NULL);
  g_autoptr (PlStandType) gift = pl_stand_type_with (bradley, PL_COLUMN_POINTS, "0");

  g_assert_cmpint (pl_points_of_type (bradley), ==, 24);
  g_assert_cmpint (pl_points_of_type (unpriced), ==, 25);
  g_assert_cmpint (pl_points_of_type (gift), ==, 0);
}

/* §5.2 */
static void
test_quality_multiplies_the_price (void)
{
  const int costs[PL_N_QUALITIES] = { 16, 24, 36, 48 };
  g_autoptr (PlCatalogue) types = read_sheet (samples, NULL);
  const PlStandType *bradley = pl_catalogue_get (types, 0);
  int green_team = pl_points_sixths (pl_catalogue_get (types, 2), PL_QUALITY_GREEN, FALSE);

  for (int quality = 0; quality < PL_N_QUALITIES; quality++)
    g_assert_cmpint (pl_points_sixths (bradley, quality, FALSE), ==, costs[quality] * PL_SIXTHS);

  g_assert_cmpint (pl_points_round (pl_points_sixths (bradley, PL_QUALITY_AVERAGE, TRUE)), ==, 25);
  g_assert_cmpint (pl_points_round (green_team), ==, 5);
  g_assert_cmpint (pl_points_round (3 * green_team), ==, 14);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/points/the-estimate-fits-the-printed-prices",
                   test_the_estimate_fits_the_printed_prices);
  g_test_add_func ("/fft2/points/an-own-price-replaces-the-estimate",
                   test_an_own_price_replaces_the_estimate);
  g_test_add_func ("/fft2/points/quality-multiplies-the-price", test_quality_multiplies_the_price);

  return g_test_run ();
}
