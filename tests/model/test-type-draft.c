/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-type-draft.h"
#include "store/pl-bundle.h"

#define MISSILE(column) PL_WEAPON_CELL (PL_MOUNT_MISSILE, PL_WEAPON_COLUMN_##column)

static void
test_typography_becomes_notation (void)
{
  static const struct
  {
    int cell;
    const char *typed, *written;
  } cases[] = {
    { PL_COLUMN_PERIOD, " 1985 – 95 ", "1985-95" },
    { PL_COLUMN_MOVE, "12″ ta", "12ta" },
    { PL_COLUMN_ARMOUR, "10ᶜ / 2ᶜ", "10c/2c" },
    { PL_COLUMN_ARMOUR, "1/2", "1/2" },
    { PL_COLUMN_ARMOUR, "—", NULL },
    { PL_COLUMN_SIZE, "0.5", "½" },
    { PL_COLUMN_CAPACITY, "1 1/2", "1½" },
    { PL_COLUMN_CAPACITY, "1,5", "1½" },
    { PL_COLUMN_POINTS, "24.0", "24" },
    { PL_COLUMN_CONVERGED, "2L 1”", "2L 1x1" },
    { PL_COLUMN_DISPERSED, "1 6” × 6” or 12 x 1.5", "1 6x6 or 12x1½" },
    { PL_COLUMN_AMMUNITION, "h,s.c,l**", "h,s,c,l" },
    { MISSILE (PEN), "18h²ᵀ", "18h2T" },
    { MISSILE (PEN), "8h²†", "8h2†" },
    { MISSILE (ROF), "-1", "(1)" },
    { MISSILE (RANGE), "1–38\"", "1-38" },
    { MISSILE (ANTI_INFANTRY), "4", "4+" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlStandType) draft = pl_stand_type_new ();

      pl_type_draft_set (draft, cases[i].cell, cases[i].typed);
      g_assert_cmpstr (pl_notation_get (draft, cases[i].cell), ==, cases[i].written);
      g_assert_true (cases[i].written == NULL || pl_type_draft_accepts (draft, cases[i].cell));
    }
}

static void
test_doubtful_cells_are_refused (void)
{
  static const struct
  {
    int cell;
    const char *typed;
  } cases[] = {
    { PL_COLUMN_MOVE, "1 2t" }, { PL_COLUMN_POINTS, "1,000" }, { PL_COLUMN_POINTS, "2.5" },
    { PL_COLUMN_POINTS, "-3" }, { PL_COLUMN_SIZE, "1.05" },    { PL_COLUMN_PERIOD, "95-85" },
    { MISSILE (PEN), "18h" },   { MISSILE (RANGE), "38-1" },   { PL_COLUMN_MOVE, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PlStandType) draft = pl_stand_type_new ();

      pl_type_draft_set (draft, cases[i].cell, cases[i].typed);
      g_assert_false (pl_type_draft_accepts (draft, cases[i].cell));
    }
}

static void
test_every_example_is_acceptable (void)
{
  for (PlKind kind = PL_KIND_VEHICLE; kind <= PL_KIND_INFANTRY; kind++)
    for (int cell = 0; cell < PL_N_CELLS; cell++)
      {
        g_autoptr (PlStandType) draft = pl_stand_type_new ();

        draft->kind = kind;
        pl_type_draft_set (draft, cell, pl_notation_example (kind, cell));
        g_assert_true (pl_type_draft_accepts (draft, cell));
      }
}

static void
test_ids_come_from_names (void)
{
  static const char *const cases[][2] = {
    { "Strv 103C (Sverige)", "strv-103c-sverige" },
    { "Kürassier", "kurassier" },
    { "M1A1", "m1a1-2" },
    { "T80U", "t80u-2" },
    { "戦車", "type" },
  };
  g_autoptr (PlCampaign) bundle = pl_bundle_load_ratings ("fft2");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *id = pl_catalogue_make_id (bundle->catalogue, cases[i][0]);

      g_assert_cmpstr (id, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/type-draft/typography-becomes-notation", test_typography_becomes_notation);
  g_test_add_func ("/type-draft/doubtful-cells-are-refused", test_doubtful_cells_are_refused);
  g_test_add_func ("/type-draft/every-example-is-acceptable", test_every_example_is_acceptable);
  g_test_add_func ("/type-draft/ids-come-from-names", test_ids_come_from_names);

  return g_test_run ();
}
