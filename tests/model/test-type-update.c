/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../support/types.h"
#include "model/pl-type-draft.h"
#include "model/pl-type-update.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

static void
test_a_campaign_changes_only_when_asked (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (PlCatalogue) library = pl_catalogue_copy (campaign->catalogue);
  int index = pl_campaign_find_type (campaign, "m1a1");
  g_autoptr (PlStandType) faster =
      pl_stand_type_with (pl_catalogue_get (library, index), PL_COLUMN_MOVE, "14t");
  g_auto (GStrv) before = pl_type_update_list (campaign, library);
  g_auto (GStrv) ids = NULL;
  g_autoptr (PlCampaign) updated = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PlCampaign) reopened = NULL;

  g_assert_null (before[0]);
  pl_catalogue_replace (library, index, faster);
  ids = pl_type_update_list (campaign, library);
  g_assert_cmpstrv (ids, ((const char *[]){ "m1a1", NULL }));

  updated = pl_type_update_apply (campaign, library, (const char *const *) ids);
  bytes = pl_campaign_to_bytes (updated);
  reopened = pl_campaign_from_bytes (bytes, NULL);
  g_assert_cmpint (row_of (reopened->catalogue, "m1a1", 1991)->move, ==, 14 * PL_INCH);
  g_assert_cmpint (row_of (campaign->catalogue, "m1a1", 1991)->move, ==, 10 * PL_INCH);
  g_assert_null (pl_type_update_find (reopened, library, "m1a1"));
}

static void
test_an_unsuitable_row_is_not_offered (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (PlCatalogue) library = read_sheet ("id,name,period,move,armour\n"
                                                "m1a1,On foot,50+,3,\n"
                                                "t-80u,Too late,99+,9t,9\n",
                                                NULL);
  g_auto (GStrv) ids = pl_type_update_list (campaign, library);

  g_assert_null (ids[0]);
}

static void
test_a_campaign_lends_the_types_it_uses (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (PlCatalogue) library = read_sheet ("name,period,move,armour\nM1A1,50+,9t,9\n", NULL);
  g_autoptr (PlCatalogue) joined = pl_type_update_join (campaign, library);

  g_assert_cmpint (pl_catalogue_find (joined, "m1a1", 1991), ==, 0);
  g_assert_cmpint (pl_catalogue_find (joined, "t-80u", 1991), >, 0);
  g_assert_cmpint (pl_catalogue_find (joined, "leclerc", 2000), ==, PL_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/type-update/a-campaign-changes-only-when-asked",
                   test_a_campaign_changes_only_when_asked);
  g_test_add_func ("/type-update/an-unsuitable-row-is-not-offered",
                   test_an_unsuitable_row_is_not_offered);
  g_test_add_func ("/type-update/a-campaign-lends-the-types-it-uses",
                   test_a_campaign_lends_the_types_it_uses);

  return g_test_run ();
}
