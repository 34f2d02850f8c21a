/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-error.h"
#include "model/pl-notation.h"
#include "support/game.h"

static const PlStandType *
find (Game *game, const char *id, int year)
{
  return pl_catalogue_get (game->ratings->catalogue,
                           pl_catalogue_find (game->ratings->catalogue, id, year));
}

static void
test_a_year_picks_its_row (void)
{
  g_autoptr (Game) game = game_new ();

  g_assert_cmpint (find (game, "m1a1", 1989)->weapons[PL_MOUNT_GUN].pen, ==, 12);
  g_assert_cmpint (find (game, "m1a1", 1990)->weapons[PL_MOUNT_GUN].pen, ==, 15);
  g_assert_cmpint (find (game, "m1a1", 2001)->weapons[PL_MOUNT_GUN].pen, ==, 18);
  g_assert_cmpint (pl_catalogue_find (game->ratings->catalogue, "m1a1", 1984), ==, PL_NONE);

  /* These two rows overlap. */
  g_assert_cmpint (find (game, "soviet-infantry-cat1", 1996)->weapons[PL_MOUNT_MAW].heat_pen, ==,
                   18);
}

static void
test_unstated_flank_armour (void)
{
  g_autoptr (Game) game = game_new ();

  g_assert_cmpint (find (game, "t-80u", 1991)->flank.value, ==, 1);
  g_assert_false (find (game, "t-80u", 1991)->flank.chobham);
  g_assert_cmpint (find (game, "warrior-milan", 1991)->flank.value, ==, 0);
  g_assert_true (find (game, "m1a1", 1991)->flank.chobham);
}

static void
test_weapon_notation (void)
{
  g_autoptr (Game) game = game_new ();
  const PlWeapon *tow = &find (game, "m2a2", 1991)->weapons[PL_MOUNT_MISSILE];
  const PlWeapon *dual = &find (game, "bmp-3", 1991)->weapons[PL_MOUNT_GUN];

  g_assert_cmpint (tow->heat_pen, ==, 18);
  g_assert_cmpint (tow->generation, ==, 2);
  g_assert_true (tow->tandem);
  g_assert_cmpint (tow->min_range, ==, PL_INCH);
  g_assert_cmpint (tow->range, ==, 38 * PL_INCH);
  g_assert_true (find (game, "m2a2", 1996)->weapons[PL_MOUNT_MISSILE].top_attack);
  g_assert_cmpint (dual->pen, ==, 6);
  g_assert_cmpint (dual->heat_pen, ==, 8);
  g_assert_true (find (game, "leclerc", 1996)->traits & PL_TRAIT_CITV);
}

static void
test_a_bad_cell_is_named (void)
{
  g_autoptr (PlCatalogue) catalogue = pl_catalogue_new ();
  PlStandType *type = pl_catalogue_add (catalogue);
  g_autoptr (GError) error = NULL;

  type->cells[PL_COLUMN_PERIOD] = g_strdup ("85-89");
  type->cells[PL_COLUMN_MOVE] = g_strdup ("10t");
  type->cells[PL_COLUMN_ARMOUR] = g_strdup ("12z");

  g_assert_false (pl_notation_read (type, &error));
  g_assert_error (error, PL_ERROR, PL_ERROR_NOTATION);
  g_assert_nonnull (strstr (error->message, "12z"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/catalogue/a-year-picks-its-row", test_a_year_picks_its_row);
  g_test_add_func ("/catalogue/unstated-flank-armour", test_unstated_flank_armour);
  g_test_add_func ("/catalogue/weapon-notation", test_weapon_notation);
  g_test_add_func ("/catalogue/a-bad-cell-is-named", test_a_bad_cell_is_named);

  return g_test_run ();
}
