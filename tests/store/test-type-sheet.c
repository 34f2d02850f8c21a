/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../support/types.h"
#include "base/pl-error.h"
#include "model/pl-type-draft.h"
#include "store/pl-bundle.h"

static void
assert_faults (const char *sheet, const char *expected)
{
  g_autoptr (PlCampaign) bundle = pl_bundle_load_ratings ("fft2");
  g_autoptr (GError) error = NULL;

  g_assert_null (try_sheet (sheet, bundle->catalogue, &error));
  g_assert_error (error, PL_ERROR, PL_ERROR_SHEET);
  g_assert_cmpstr (error->message, ==, expected);
}

static void
test_an_export_imports_unchanged (void)
{
  g_autoptr (PlCampaign) bundle = pl_bundle_load_ratings ("fft2");
  g_autoptr (GBytes) bytes = pl_type_sheet_write (bundle->catalogue);
  g_autoptr (PlCatalogue) none = pl_catalogue_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (PlCatalogue) rows = pl_type_sheet_read (bytes, none, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (rows->types->len, ==, bundle->catalogue->types->len);

  for (int i = 0; i < (int) rows->types->len; i++)
    {
      const PlStandType *row = pl_catalogue_get (rows, i);
      const PlStandType *original = pl_catalogue_get (bundle->catalogue, i);

      g_assert_cmpstr (row->id, ==, original->id);
      g_assert_cmpint (row->first_year, ==, original->first_year);
      g_assert_cmpint (row->last_year, ==, original->last_year);
      g_assert_true (pl_stand_type_is_rated_like (row, original));
    }
}

static void
test_a_pasted_chart_is_understood (void)
{
  g_autoptr (PlCatalogue) rows = read_sheet (
      "Swedish vehicles\n"
      "Vehicle\tPeriod\tPV\tMove\tArmor\tPen\tROF\tRng\tSA\tMsl Pen\tMsl Rng\tEquip\tCap\tMBT\n"
      "Strv 122\t97–10\t–\t12ta\t10c/2c\t14\t{3}\t24″\t5+\t18h²ᵀ\t1–38″\tss, t\t-\t•\n",
      NULL);
  const PlStandType *type = row_of (rows, "strv-122", 2000);
  const PlWeapon *missile = &type->weapons[PL_MOUNT_MISSILE];

  g_assert_cmpint (type->source, ==, PL_SOURCE_USER);
  g_assert_cmpstr (type->nation, ==, "Any");
  g_assert_null (type->cells[PL_COLUMN_POINTS]);
  g_assert_cmpint (type->traits, ==,
                   PL_TRAIT_MBT | PL_TRAIT_AMPHIBIOUS | PL_TRAIT_CITV | PL_TRAIT_THERMALS
                       | PL_TRAIT_STABILISED | PL_TRAIT_WELL_STABILISED);
  g_assert_true (type->flank.value == 2 && type->flank.chobham);
  g_assert_cmpint (type->weapons[PL_MOUNT_GUN].range, ==, 24 * PL_INCH);
  g_assert_true (missile->heat_pen == 18 && missile->generation == 2 && missile->tandem);
  g_assert_true (missile->min_range == PL_INCH && missile->range == 38 * PL_INCH);
}

static void
test_kind_and_role_are_inferred (void)
{
  static const struct
  {
    PlKind kind;
    PlRole role;
  } expected[] = {
    { PL_KIND_VEHICLE, PL_ROLE_TANK },       { PL_KIND_VEHICLE, PL_ROLE_CARRIER },
    { PL_KIND_VEHICLE, PL_ROLE_SUPPORT },    { PL_KIND_INFANTRY, PL_ROLE_INFANTRY },
    { PL_KIND_INFANTRY, PL_ROLE_ANTI_TANK }, { PL_KIND_INFANTRY, PL_ROLE_MORTAR },
    { PL_KIND_VEHICLE, PL_ROLE_ROCKETS },
  };
  g_autoptr (PlCatalogue) rows = read_sheet (
      "name,period,move,armor,cap,pen,rof,range,sa,conv af,conv template,dispersed,ammo\n"
      "A,50+,8t,5,,9,2,16\n"
      "B,50+,8t,0,1\n"
      "C,50+,6w,s,1\n"
      "D,50+,3,,,,2,4,3+\n"
      "E,50+,t,s,,9,2,16\n"
      "F Mortar,,t,s,,,,30,,2L,1 x 1”,1L 2x1,h\n"
      "G,,5,0,,,,20km,,3,3x3 or 6x1½,1 6x6,h\n",
      NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (expected); i++)
    {
      g_assert_cmpint (pl_catalogue_get (rows, i)->kind, ==, expected[i].kind);
      g_assert_cmpint (pl_catalogue_get (rows, i)->role, ==, expected[i].role);
    }

  g_assert_cmpint (row_of (rows, "a", 1990)->flank.value, ==, 1);
  g_assert_cmpint (row_of (rows, "d", 1990)->weapons[PL_MOUNT_SMALL_ARMS].anti_infantry, ==, 3);
  g_assert_cmpint (row_of (rows, "f-mortar", 1990)->reach, ==, 30 * PL_INCH);
  g_assert_true (row_of (rows, "g", 1990)->traits & PL_TRAIT_ROCKETS);
}

static void
test_a_known_name_keeps_its_id_and_traits (void)
{
  g_autoptr (PlCampaign) bundle = pl_bundle_load_ratings ("fft2");
  g_autoptr (PlCatalogue) rows = read_sheet ("name,nation,period,move,armour\n"
                                             "t80u,,96-00,11t,10c\n"
                                             "M1A1,egypt,92-99,9t,8c\n"
                                             "M1A1,EGYPT,00-10,9t,9c\n",
                                             bundle->catalogue);
  const PlStandType *type = row_of (rows, "t-80u", 1996);

  g_assert_cmpstr (type->name, ==, "T-80U (without missile)");
  g_assert_cmpstr (type->nation, ==, "Russia");
  g_assert_cmpint (type->traits, ==, PL_TRAIT_MBT | PL_TRAIT_POINT_DEFENCE);
  g_assert_cmpint (row_of (rows, "m1a1-2", 1995)->front.value, ==, 8);
  g_assert_cmpstr (row_of (rows, "m1a1-2", 2005)->nation, ==, "egypt");
}

static void
test_a_price_alone_keeps_the_ratings (void)
{
  g_autoptr (PlCampaign) bundle = pl_bundle_load_ratings ("fft2");
  g_autoptr (PlCatalogue) rows =
      read_sheet ("name,period,pv\nLeClerc,,80\nM1A1,90-95,70\n", bundle->catalogue);

  g_assert_cmpuint (rows->types->len, ==, 3);
  g_assert_cmpint (row_of (rows, "leclerc", 2005)->points, ==, 80);
  g_assert_true (pl_stand_type_is_rated_like (row_of (rows, "m1a1", 1991),
                                              row_of (bundle->catalogue, "m1a1", 1991)));
}

static void
test_each_fault_has_its_row_and_cause (void)
{
  assert_faults ("name,period,move,armour,pen,rof,rng\n"
                 "Sound,80-90,8t,5\n"
                 "Slow,80-90,8 q,5\n"
                 "\n"
                 "Bare,80-90,8t\n"
                 "Dated,01-Oct,8t,5\n"
                 ",80-90,8t,5\n"
                 "Total\n"
                 "sound,80-85,9t,5\n",
                 "Row 3: “move” cannot be “8 q”. Write it like “12ta”.\n"
                 "Row 5: “armour” is empty. Write it like “10c/2c”.\n"
                 "Row 6: “period” has become the date “01-Oct”. Format the column as text, and "
                 "write it like “90-95”.\n"
                 "Row 7: It has no name.\n"
                 "Row 8: “Total” has no ratings and no price.\n"
                 "Row 9: Row 2 already gives Sound from 1980. Change a name, id or period.");
  assert_faults ("id,name,kind,period,move,pv\n"
                 "m1a1,M1A1,infantry,80-90,3\n"
                 "a b,Spaced,,80-90,3\n"
                 ",Odd,boat,80-90,3\n"
                 ",Nobody,,,,5\n",
                 "Row 2: “m1a1” cannot change between vehicle and infantry. Give it a new id.\n"
                 "Row 3: “id” cannot be “a b”. Write it like “t-72b”, or leave it empty.\n"
                 "Row 4: “kind” cannot be “boat”. It must be one of: vehicle, infantry.\n"
                 "Row 5: There is no type “Nobody” to price. A new type needs its ratings.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/type-sheet/an-export-imports-unchanged", test_an_export_imports_unchanged);
  g_test_add_func ("/type-sheet/a-pasted-chart-is-understood", test_a_pasted_chart_is_understood);
  g_test_add_func ("/type-sheet/kind-and-role-are-inferred", test_kind_and_role_are_inferred);
  g_test_add_func ("/type-sheet/a-known-name-keeps-its-id-and-traits",
                   test_a_known_name_keeps_its_id_and_traits);
  g_test_add_func ("/type-sheet/a-price-alone-keeps-the-ratings",
                   test_a_price_alone_keeps_the_ratings);
  g_test_add_func ("/type-sheet/each-fault-has-its-row-and-cause",
                   test_each_fault_has_its_row_and_cause);

  return g_test_run ();
}
