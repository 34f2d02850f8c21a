/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-error.h"
#include "model/pl-terrain-draft.h"

/* Returns the new type, or NULL. */
static const PlTerrain *
add (PlTables **tables, const char *name, GError **error)
{
  PlTables *longer = pl_terrain_draft_add (&(PlTerrain){ .name = (char *) name }, *tables, error);

  if (longer == NULL)
    return NULL;

  pl_tables_unref (*tables);
  *tables = longer;

  return pl_tables_terrain (longer, (int) longer->terrain->len - 1);
}

static void
assert_refused (PlTables **tables, const char *name, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (add (tables, name, &error));
  g_assert_error (error, PL_ERROR, PL_ERROR_REFUSED);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_ids_follow_names_and_differ (void)
{
  g_autoptr (PlTables) tables = pl_tables_new ();

  g_assert_cmpstr (add (&tables, "Forêt <dense>", NULL)->id, ==, "foret-dense");
  g_assert_cmpstr (add (&tables, "Foret, dense", NULL)->id, ==, "foret-dense-2");
  g_assert_cmpstr (add (&tables, "森", NULL)->id, ==, "terrain");
  g_assert_cmpstr (add (&tables, "林", NULL)->id, ==, "terrain-2");
}

static void
test_a_name_holds_only_what_a_file_can (void)
{
  g_autoptr (PlTables) tables = pl_tables_new ();

  g_assert_cmpstr (add (&tables, " Rice\001\t\357\277\277paddy\n", NULL)->name, ==, "Rice paddy");
  assert_refused (&tables, "rice  PADDY", "already");
  assert_refused (&tables, " \002 ", "a name");
}

static void
test_a_full_table_takes_no_more (void)
{
  g_autoptr (PlTables) tables = pl_tables_new ();

  for (int i = 0; i < PL_MAX_TERRAIN; i++)
    {
      g_autofree char *name = g_strdup_printf ("Field %d", i);

      g_assert_nonnull (add (&tables, name, NULL));
    }

  assert_refused (&tables, "Orchard", "full");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/terrain-draft/ids-follow-names-and-differ", test_ids_follow_names_and_differ);
  g_test_add_func ("/terrain-draft/a-name-holds-only-what-a-file-can",
                   test_a_name_holds_only_what_a_file_can);
  g_test_add_func ("/terrain-draft/a-full-table-takes-no-more", test_a_full_table_takes_no_more);

  return g_test_run ();
}
