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

#define HE PL_TRAIT_HIGH_EXPLOSIVE
#define SMOKE PL_TRAIT_SMOKE
#define ICM PL_TRAIT_ICM
#define TOWED (-1)

static void
append_extent (GString *text, const char *before, PlExtent extent)
{
  if (extent.length > 0)
    g_string_append_printf (text, "%s%g by %g", before, (double) extent.length / PL_INCH,
                            (double) extent.width / PL_INCH);
}

static void
assert_sheaf (const PlSheaf *sheaf, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%d%s", sheaf->factors, sheaf->is_light ? " light" : "");
  append_extent (text, ", ", sheaf->shape);
  append_extent (text, ", ", sheaf->long_shape);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_the_artillery_chart (void)
{
  static const struct
  {
    const char *id;
    int move, armour, reach;
    PlTraits ammunition;
    const char *converged, *dispersed;
  } rows[] = {
    { "sp-105", 6, 0, 150, HE | SMOKE, "2 light, 1 by 1", "1 light, 2 by 1" },
    { "towed-105", TOWED, 0, 150, HE | SMOKE, "2 light, 1 by 1", "1 light, 2 by 1" },
    { "sp-155", 5, 1, 180, HE | SMOKE | ICM, "2, 1 by 1", "1, 2 by 1" },
    { "towed-155", TOWED, 0, 180, HE | SMOKE | ICM, "2, 1 by 1", "1, 2 by 1" },
    { "sp-203", 5, 0, 270, HE | ICM, "3, 1 by 1", "1, 2 by 1" },
    { "towed-203", TOWED, 0, 270, HE, "3, 1 by 1", "1, 2 by 1" },
    { "sp-81-mortar", 6, 0, 30, HE | SMOKE, "2 light, 1 by 1", "1 light, 2 by 1" },
    { "towed-81-mortar", TOWED, 0, 30, HE | SMOKE, "2 light, 1 by 1", "1 light, 2 by 1" },
    { "sp-4.2-mortar", 6, 0, 45, HE | SMOKE, "1, 1 by 1", "1, 1 by 1" },
    { "sp-120-mortar", 6, 0, 45, HE | SMOKE, "1, 1 by 1", "1, 1 by 1" },
    { "towed-120-mortar", TOWED, 0, 45, HE | SMOKE, "1, 1 by 1", "1, 1 by 1" },
    { "towed-160-mortar", TOWED, 0, 75, HE, "2, 1 by 1", "1, 2 by 1" },
    { "sp-240-mortar", 6, 0, 90, HE, "3, 1 by 1", "1, 2 by 1" },
    { "towed-240-mortar", TOWED, 0, 90, HE, "3, 1 by 1", "1, 2 by 1" },
    { "vasilek", TOWED, 0, 30, HE | SMOKE, "5 light, 1 by 1", "1 light, 5 by 1" },
    { "light-mrl", 0, 0, 200, HE, "3, 3 by 3, 6 by 1.5", "1, 6 by 6, 12 by 3" },
    { "light-mrl-smoke", 0, 0, 200, SMOKE, "0, 6 by 2", "0, 12 by 2" },
    { "heavy-mrl", 0, 0, 300, HE, "7, 4 by 4, 8 by 2", "3, 8 by 8, 16 by 4" },
    { "heavy-mrl-smoke", 0, 0, 300, SMOKE, "0, 8 by 2", "0, 16 by 2" },
  };
  g_autoptr (Game) game = game_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const PlStandType *type = find (game, rows[i].id, 1991);
      gboolean is_towed = rows[i].move == TOWED;

      g_test_message ("%s", rows[i].id);
      g_assert_cmpint (type->source, ==, PL_SOURCE_PRINTED);
      g_assert_cmpint (type->kind, ==, is_towed ? PL_KIND_INFANTRY : PL_KIND_VEHICLE);
      g_assert_cmpint (type->mobility, ==, is_towed ? PL_MOBILITY_TOWED : PL_MOBILITY_TRACKED);
      g_assert_cmpint (type->move, ==, MAX (rows[i].move, 0) * PL_INCH);
      g_assert_cmpint (type->front.value, ==, rows[i].armour);
      g_assert_cmpint (type->reach, ==, rows[i].reach * PL_INCH);
      assert_sheaf (&type->converged, rows[i].converged);
      assert_sheaf (&type->dispersed, rows[i].dispersed);
      g_assert_cmpint (type->traits & (HE | SMOKE | ICM), ==, rows[i].ammunition);
      g_assert_cmpint (!(type->traits & PL_TRAIT_MORTAR), ==, type->role != PL_ROLE_MORTAR);
      g_assert_cmpint (!(type->traits & PL_TRAIT_ROCKETS), ==, type->role != PL_ROLE_ROCKETS);
      g_assert_cmpint (type->weapons[PL_MOUNT_GUN].rof, ==, type->role == PL_ROLE_ARTILLERY);
    }
}

static void
test_guns_fire_directly (void)
{
  static const struct
  {
    const char *id;
    int pen, heat_pen;
  } rows[] = {
    { "sp-105", PL_NONE, 10 },   { "towed-105", PL_NONE, 10 }, { "sp-155", 2, PL_NONE },
    { "towed-155", 2, PL_NONE }, { "sp-203", 7, PL_NONE },     { "towed-203", 7, PL_NONE },
  };
  g_autoptr (Game) game = game_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const PlWeapon *gun = &find (game, rows[i].id, 1991)->weapons[PL_MOUNT_GUN];

      g_assert_cmpint (gun->pen, ==, rows[i].pen);
      g_assert_cmpint (gun->heat_pen, ==, rows[i].heat_pen);
      g_assert_cmpint (gun->range, ==, 8 * PL_INCH);
    }
}

static void
test_the_fist_v_is_an_m901_without_missiles (void)
{
  g_autoptr (Game) game = game_new ();
  const PlStandType *fist = find (game, "fist-v", 1991);
  const PlStandType *m901 = find (game, "m901", 1991);

  g_assert_cmpint (fist->move, ==, m901->move);
  g_assert_cmpint (fist->front.value, ==, m901->front.value);
  g_assert_cmpint (fist->traits, ==,
                   (m901->traits & ~PL_TRAIT_UNLIMITED_MISSILES) | PL_TRAIT_OBSERVER);
  g_assert_cmpint (fist->weapons[PL_MOUNT_MISSILE].rof, ==, 0);
}

static void
test_uncharted_types_are_estimated (void)
{
  static const struct
  {
    const char *id;
    PlMobility mobility;
    PlTraits traits;
  } rows[] = {
    { "forward-observer", PL_MOBILITY_LEG, PL_TRAIT_OBSERVER },
    { "recovery-vehicle", PL_MOBILITY_TRACKED, PL_TRAIT_RECOVERY },
    { "truck", PL_MOBILITY_WHEELED, PL_TRAIT_SOFT },
    { "light-infantry", PL_MOBILITY_LEG, PL_TRAIT_LIGHT_INFANTRY },
    { "machine-gun-team", PL_MOBILITY_LEG, PL_TRAIT_MACHINE_GUNS },
  };
  g_autoptr (Game) game = game_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const PlStandType *type = find (game, rows[i].id, 1991);

      g_assert_cmpint (type->source, ==, PL_SOURCE_ESTIMATED);
      g_assert_cmpint (type->mobility, ==, rows[i].mobility);
      g_assert_cmpint (type->traits, ==, rows[i].traits);
    }
}

static void
test_carrier_notes (void)
{
  g_autoptr (Game) game = game_new ();

  g_assert_true (find (game, "amx-10p", 1991)->traits & PL_TRAIT_MISSILE_PORT);
  g_assert_true (find (game, "sp-81-mortar", 1991)->traits & PL_TRAIT_AMPHIBIOUS);
  g_assert_false (find (game, "sp-240-mortar", 1991)->traits & PL_TRAIT_AMPHIBIOUS);
  g_assert_cmpint (find (game, "truck", 1991)->capacity, >=, find (game, "towed-155", 1991)->size);
  g_assert_cmpint (find (game, "machine-gun-team", 1991)->size, ==, 1);
}

static void
test_a_bad_artillery_cell_shows_the_mend (void)
{
  static const char *const sound[PL_N_COLUMNS] = {
    [PL_COLUMN_PERIOD] = "50+",      [PL_COLUMN_MOVE] = "5",
    [PL_COLUMN_ARMOUR] = "1",        [PL_COLUMN_REACH] = "18(30)km",
    [PL_COLUMN_CONVERGED] = "2 1x1", [PL_COLUMN_DISPERSED] = "1 2x1",
    [PL_COLUMN_AMMUNITION] = "h,s",
  };
  static const struct
  {
    PlColumn column;
    const char *cell, *message;
  } rows[] = {
    { PL_COLUMN_REACH, "18(30km", "“18(30km” for its reach. Write it like “18(30)km”." },
    { PL_COLUMN_REACH, NULL, "“” for its reach." },
    { PL_COLUMN_CONVERGED, "2L", "“2L” for its converged. Write it like “2L 1x1”." },
    { PL_COLUMN_CONVERGED, "2 0x1", "“2 0x1” for its converged." },
    { PL_COLUMN_CONVERGED, "2 100½x1", "“2 100½x1” for its converged." },
    { PL_COLUMN_DISPERSED, "1 6x6 or", "“1 6x6 or” for its dispersed." },
    { PL_COLUMN_AMMUNITION, "h,s.c", "“h,s.c” for its ammunition. Write it like “h,s,i”." },
    { PL_COLUMN_AMMUNITION, NULL, "“” for its ammunition." },
    { PL_COLUMN_MOVE, "x", "“x” for its move." },
    { PL_COLUMN_TRAITS, "mortars", "“mortars” for its traits." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (PlCatalogue) catalogue = pl_catalogue_new ();
      PlStandType *type = pl_catalogue_add (catalogue);
      g_autoptr (GError) error = NULL;

      type->name = g_strdup ("M109");
      for (PlColumn column = 0; column < PL_N_COLUMNS; column++)
        type->cells[column] = g_strdup (column == rows[i].column ? rows[i].cell : sound[column]);

      g_test_message ("%s", rows[i].message);
      g_assert_false (pl_notation_read (type, &error));
      g_assert_error (error, PL_ERROR, PL_ERROR_NOTATION);
      g_assert_true (g_str_has_prefix (error->message, "M109 has "));
      g_assert_nonnull (strstr (error->message, rows[i].message));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/catalogue/a-year-picks-its-row", test_a_year_picks_its_row);
  g_test_add_func ("/catalogue/unstated-flank-armour", test_unstated_flank_armour);
  g_test_add_func ("/catalogue/weapon-notation", test_weapon_notation);
  g_test_add_func ("/catalogue/a-bad-cell-is-named", test_a_bad_cell_is_named);
  g_test_add_func ("/catalogue/the-artillery-chart", test_the_artillery_chart);
  g_test_add_func ("/catalogue/guns-fire-directly", test_guns_fire_directly);
  g_test_add_func ("/catalogue/the-fist-v-is-an-m901-without-missiles",
                   test_the_fist_v_is_an_m901_without_missiles);
  g_test_add_func ("/catalogue/uncharted-types-are-estimated", test_uncharted_types_are_estimated);
  g_test_add_func ("/catalogue/carrier-notes", test_carrier_notes);
  g_test_add_func ("/catalogue/a-bad-artillery-cell-shows-the-mend",
                   test_a_bad_artillery_cell_shows_the_mend);

  return g_test_run ();
}
