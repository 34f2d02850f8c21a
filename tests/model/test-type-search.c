/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../support/types.h"
#include "model/pl-type-search.h"

static const char sheet[] = "name,nation,role,period,move,armour\n"
                            "Lorry,Any,support,50+,6w,s\n"
                            "BMP-10,Russia,carrier,95-10,8t,1\n"
                            "BMP-2,Russia,carrier,80-89,8t,1\n"
                            "BMP-2,Russia,carrier,90-10,9t,1\n"
                            "Old BMP-2,Russia,tank,70-79,8t,1\n"
                            "Jäger,Germany,infantry,70-10,3,\n";

static void
assert_finds (PlTypeSearch search, const char *expected)
{
  g_autoptr (PlCatalogue) types = read_sheet (sheet, NULL);
  g_autoptr (PlCatalogue) found = pl_type_search_run (&search, types);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < (int) found->types->len; i++)
    g_string_append_printf (text, "%s%s:%d", i > 0 ? " " : "", pl_catalogue_get (found, i)->id,
                            pl_catalogue_get (found, i)->first_year % 100);

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_filters_narrow_the_list (void)
{
  assert_finds ((PlTypeSearch){ "", NULL, 1996, FALSE, PL_NONE, PL_NONE },
                "jager:70 bmp-2:90 bmp-10:95 lorry:50");
  assert_finds ((PlTypeSearch){ "", "Russia", 1985, FALSE, PL_NONE, PL_NONE }, "bmp-2:80 lorry:50");
  assert_finds ((PlTypeSearch){ "", NULL, 1985, FALSE, PL_KIND_INFANTRY, PL_NONE }, "jager:70");
  assert_finds ((PlTypeSearch){ "", NULL, 1985, TRUE, PL_NONE, PL_ROLE_CARRIER },
                "bmp-2:80 bmp-10:95");
}

static void
test_the_closest_name_comes_first (void)
{
  assert_finds ((PlTypeSearch){ "bmp 2", NULL, 1985, TRUE, PL_NONE, PL_NONE },
                "bmp-2:80 old-bmp-2:70");
  assert_finds ((PlTypeSearch){ "JAGER", NULL, 1985, TRUE, PL_NONE, PL_NONE }, "jager:70");
  assert_finds ((PlTypeSearch){ "russia tank", NULL, 1985, TRUE, PL_NONE, PL_NONE },
                "old-bmp-2:70");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/type-search/filters-narrow-the-list", test_filters_narrow_the_list);
  g_test_add_func ("/type-search/the-closest-name-comes-first", test_the_closest_name_comes_first);

  return g_test_run ();
}
