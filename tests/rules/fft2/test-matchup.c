/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "../../support/types.h"
#include "rules/fft2/pl-matchup.h"
#include "store/pl-bundle.h"

enum
{
  TANK,
  TARGET,
  RIFLES,
  LORRY,
};

static const char sheet[] = "name,period,move,armour,pen,rof,rng,sa,msl pen,msl rng\n"
                            "Tank,50+,9t,9,10,2,16,5+,12h2,2-40\n"
                            "Target,50+,9t,7/2\n"
                            "Rifles,50+,3,,,2,4,3+\n"
                            "Lorry,50+,6w,s\n";

static GArray *
chart (int firer, int target, PlQuality quality, const char *cover)
{
  g_autoptr (PlCampaign) bundle = pl_bundle_load_ratings ("fft2");
  g_autoptr (PlCatalogue) types = read_sheet (sheet, NULL);
  PlDuel duel = { { firer, quality },
                  { target, PL_QUALITY_AVERAGE },
                  .cover = pl_tables_find_terrain (bundle->tables, cover) };

  return pl_matchup_chart (&duel, bundle->tables, types);
}

/* Worked from §13 alone: a 6 to penetrate destroys, and a 4 or 5 forces a check, which average
 * troops pass on 5+. */
static double
kills (int shots, int to_hit, double unsaved, int dice)
{
  double lands = (7 - to_hit) / 6.0 * unsaved;
  double survives = pow (1 - lands * (1 - pow (5 / 6.0, dice)), shots);
  double untouched = pow (1 - lands * (1 - pow (3 / 6.0, dice)), shots);

  return 1 - survives + (survives - untouched) * 4 / 6;
}

static void
assert_span (const GArray *spans, guint index, int to, int weapon, double front, double flank)
{
  const PlMatchupSpan *span = &g_array_index (spans, PlMatchupSpan, index);

  g_assert_cmpint (span->from, ==, index > 0 ? span[-1].to : 0);
  g_assert_cmpint (span->to, ==, to * PL_INCH);
  g_assert_cmpint (span->front.weapon, ==, weapon);
  g_assert_cmpfloat_with_epsilon (pl_best_shot_kills (&span->front), front, 1e-12);
  g_assert_cmpfloat_with_epsilon (pl_best_shot_kills (&span->flank), flank, 1e-12);
}

static void
test_the_missile_takes_over_from_the_gun (void)
{
  g_autoptr (GArray) spans = chart (TANK, TARGET, PL_QUALITY_AVERAGE, "clear");

  g_assert_cmpuint (spans->len, ==, 3);
  assert_span (spans, 0, 8, PL_FFT2_WEAPON_GUN, kills (2, 3, 1, 5), kills (2, 3, 1, 10));
  assert_span (spans, 1, 16, PL_FFT2_WEAPON_GUN, kills (2, 4, 1, 3), kills (2, 4, 1, 8));
  assert_span (spans, 2, 40, PL_FFT2_WEAPON_MISSILE, kills (1, 3, 1, 5), kills (1, 3, 1, 10));
}

static void
test_quality_and_cover_count (void)
{
  g_autoptr (GArray) spans = chart (TANK, TARGET, PL_QUALITY_VETERAN, "town");

  assert_span (spans, 0, 8, PL_FFT2_WEAPON_GUN, kills (3, 2, 0.5, 5), kills (3, 2, 0.5, 10));
}

static void
test_small_arms_cannot_harm_armour (void)
{
  g_autoptr (GArray) at_tank = chart (RIFLES, TANK, PL_QUALITY_AVERAGE, "clear");
  g_autoptr (GArray) unarmed = chart (LORRY, RIFLES, PL_QUALITY_AVERAGE, "clear");
  g_autoptr (GArray) at_rifles = chart (TANK, RIFLES, PL_QUALITY_AVERAGE, "clear");

  g_assert_cmpuint (at_tank->len, ==, 0);
  g_assert_cmpuint (unarmed->len, ==, 0);
  g_assert_cmpint (g_array_index (at_rifles, PlMatchupSpan, 0).front.weapon, ==,
                   PL_FFT2_WEAPON_SMALL_ARMS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/matchup/the-missile-takes-over-from-the-gun",
                   test_the_missile_takes_over_from_the_gun);
  g_test_add_func ("/fft2/matchup/quality-and-cover-count", test_quality_and_cover_count);
  g_test_add_func ("/fft2/matchup/small-arms-cannot-harm-armour",
                   test_small_arms_cannot_harm_armour);

  return g_test_run ();
}
