/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "../support/types.h"
#include "base/pl-error.h"
#include "document/pl-library.h"
#include "document/pl-type-library.h"
#include "model/pl-type-draft.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

#define HEADER "name,period,move,armour\n"

static PlTypeTally
put (PlTypeLibrary *library, const char *sheet)
{
  g_autoptr (PlCatalogue) rows = read_sheet (sheet, library->types);
  PlTypeTally tally;

  g_assert_true (pl_type_library_put (library, rows, &tally, NULL));

  return tally;
}

static void
change (PlTypeLibrary *library, const char *id, int year, PlColumn column, const char *text)
{
  g_autoptr (PlStandType) old = pl_stand_type_ref (row_of (library->types, id, year));
  g_autoptr (PlStandType) row = pl_stand_type_with (old, column, text);

  g_assert_true (pl_type_library_change (library, old, row, NULL));
}

static void
write_file (const char *text)
{
  g_autoptr (GFile) file = pl_library_types_file ();
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
}

static void
test_a_new_type_is_kept (void)
{
  g_autoptr (PlTypeLibrary) library = pl_type_library_open (NULL);
  g_autoptr (PlCatalogue) types = NULL;

  g_assert_cmpint (put (library, HEADER "A & <B>,80-90,8t,5\n").added, ==, 1);
  g_assert_true (pl_type_library_save (library, NULL));

  types = pl_type_library_load ("fft2", NULL);
  g_assert_cmpuint (types->types->len, ==, library->bundled->types->len + 1);
  g_assert_cmpstr (row_of (types, "a-b", 1985)->name, ==, "A & <B>");

  g_assert_false (pl_type_library_covers (library, row_of (types, "a-b", 1985)));
  pl_type_library_remove (library, row_of (types, "a-b", 1985));
  g_assert_cmpint (pl_catalogue_find (library->types, "a-b", 1985), ==, PL_NONE);
}

static void
test_a_row_takes_over_exactly_its_years (void)
{
  g_autoptr (PlTypeLibrary) library = pl_type_library_open (NULL);

  g_assert_cmpint (put (library, HEADER "M1A1,87-97,5t,5\n").changed, ==, 1);
  put (library, HEADER "M1A1,91-92,6t,5\n");

  for (int year = 1985; year <= 2010; year++)
    {
      const PlStandType *row = row_of (library->types, "m1a1", year);

      g_assert_true (pl_stand_type_serves_in (row, year));
      g_assert_cmpint (row->source, ==,
                       year >= 1987 && year <= 1997 ? PL_SOURCE_USER : PL_SOURCE_PRINTED);
      if (row->source == PL_SOURCE_USER)
        g_assert_cmpint (row->move, ==, (year == 1991 || year == 1992 ? 6 : 5) * PL_INCH);
      else
        g_assert_true (pl_stand_type_is_rated_like (row, row_of (library->bundled, "m1a1", year)));
    }
}

static void
test_a_price_keeps_the_source (void)
{
  g_autoptr (PlTypeLibrary) library = pl_type_library_open (NULL);

  change (library, "t-55", 1985, PL_COLUMN_POINTS, "11");
  g_assert_cmpint (row_of (library->types, "t-55", 1985)->points, ==, 11);
  g_assert_cmpint (row_of (library->types, "t-55", 1985)->source, ==, PL_SOURCE_ESTIMATED);
  g_assert_nonnull (row_of (library->types, "t-55", 1985)->basis);
  g_assert_true (pl_type_library_owns (library, row_of (library->types, "t-55", 1985)));

  change (library, "t-55", 1985, PL_COLUMN_POINTS, NULL);
  g_assert_cmpuint (library->own->types->len, ==, 0);
}

static void
test_what_is_left_of_a_row_can_be_priced (void)
{
  g_autoptr (PlTypeLibrary) library = pl_type_library_open (NULL);

  put (library, HEADER "M1A1,92-93,5t,5\n");
  change (library, "m1a1", 1990, PL_COLUMN_POINTS, "70");
  g_assert_cmpint (row_of (library->types, "m1a1", 1990)->source, ==, PL_SOURCE_PRINTED);
  g_assert_cmpint (row_of (library->types, "m1a1", 1990)->points, ==, 70);
  g_assert_cmpint (row_of (library->types, "m1a1", 1992)->move, ==, 5 * PL_INCH);

  pl_type_library_remove (library, row_of (library->types, "m1a1", 1990));
  g_assert_null (row_of (library->types, "m1a1", 1990)->cells[PL_COLUMN_POINTS]);
  g_assert_cmpuint (library->own->types->len, ==, 1);
}

static void
test_any_other_change_is_the_users (void)
{
  g_autoptr (PlTypeLibrary) library = pl_type_library_open (NULL);

  change (library, "t-55", 1985, PL_COLUMN_MOVE, "2t");
  g_assert_cmpint (row_of (library->types, "t-55", 1985)->source, ==, PL_SOURCE_USER);
  g_assert_null (row_of (library->types, "t-55", 1985)->basis);

  change (library, "t-55", 1985, PL_COLUMN_PERIOD, "84-86");
  change (library, "t-55", 1985, PL_COLUMN_POINTS, "9");
  g_assert_cmpuint (library->own->types->len, ==, 1);
  g_assert_cmpint (row_of (library->types, "t-55", 1985)->source, ==, PL_SOURCE_USER);
  g_assert_cmpint (row_of (library->types, "t-55", 1987)->source, ==, PL_SOURCE_ESTIMATED);

  pl_type_library_remove (library, row_of (library->types, "t-55", 1985));
  g_assert_true (row_of (library->types, "t-55", 1985) == row_of (library->bundled, "t-55", 1985));
}

static void
test_pricing_every_row_changes_no_rating (void)
{
  g_autoptr (PlTypeLibrary) library = pl_type_library_open (NULL);
  g_autoptr (PlCatalogue) rows = pl_catalogue_new ();

  for (int i = 0; i < (int) library->bundled->types->len; i++)
    g_ptr_array_add (rows->types, pl_stand_type_with (pl_catalogue_get (library->bundled, i),
                                                      PL_COLUMN_POINTS, "1"));
  g_assert_true (pl_type_library_put (library, rows, NULL, NULL));

  g_assert_cmpuint (library->types->types->len, ==, rows->types->len);
  for (int i = 0; i < (int) rows->types->len; i++)
    {
      const PlStandType *row = pl_catalogue_get (library->types, i);

      g_assert_cmpint (row->points, ==, 1);
      g_assert_cmpint (row->source, ==, pl_catalogue_get (rows, i)->source);
      g_assert_cmpint (row->last_year, ==, pl_catalogue_get (rows, i)->last_year);
    }
}

static void
test_a_price_lets_corrections_through (void)
{
  g_autoptr (PlCatalogue) types = NULL;

  write_file ("<phaseline version='1'><catalogue><type id='m1a1' name='M1A1' nation='US' "
              "kind='vehicle' role='tank' source='printed' period='90-95' move='1t' armour='1' "
              "points='70'/></catalogue></phaseline>");
  types = pl_type_library_load ("fft2", NULL);
  g_assert_cmpint (row_of (types, "m1a1", 1991)->points, ==, 70);
  g_assert_cmpint (row_of (types, "m1a1", 1991)->move, ==, 10 * PL_INCH);
}

static void
test_an_id_keeps_its_kind (void)
{
  g_autoptr (PlTypeLibrary) library = pl_type_library_open (NULL);
  g_autoptr (PlCatalogue) rows = read_sheet (HEADER "Sound,80-90,3\nM1A1,80-90,3\n", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (pl_type_library_put (library, rows, NULL, &error));
  g_assert_error (error, PL_ERROR, PL_ERROR_REFUSED);
  g_assert_cmpuint (library->own->types->len, ==, 0);
}

static void
test_an_unreadable_file_is_named (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (GBytes) bytes = pl_campaign_to_bytes (campaign);
  g_autofree char *whole = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  const char *const texts[] = { "", "<phaseline version='1'><catalogue>",
                                "<phaseline version='9'/>", whole };
  g_autoptr (GFile) file = pl_library_types_file ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      write_file (texts[i]);
      g_assert_null (pl_type_library_open (&error));
      g_assert_nonnull (strstr (error->message, g_file_peek_path (file)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/type-library/a-new-type-is-kept", test_a_new_type_is_kept);
  g_test_add_func ("/type-library/a-row-takes-over-exactly-its-years",
                   test_a_row_takes_over_exactly_its_years);
  g_test_add_func ("/type-library/a-price-keeps-the-source", test_a_price_keeps_the_source);
  g_test_add_func ("/type-library/what-is-left-of-a-row-can-be-priced",
                   test_what_is_left_of_a_row_can_be_priced);
  g_test_add_func ("/type-library/any-other-change-is-the-users",
                   test_any_other_change_is_the_users);
  g_test_add_func ("/type-library/pricing-every-row-changes-no-rating",
                   test_pricing_every_row_changes_no_rating);
  g_test_add_func ("/type-library/a-price-lets-corrections-through",
                   test_a_price_lets_corrections_through);
  g_test_add_func ("/type-library/an-id-keeps-its-kind", test_an_id_keeps_its_kind);
  g_test_add_func ("/type-library/an-unreadable-file-is-named", test_an_unreadable_file_is_named);

  return g_test_run ();
}
