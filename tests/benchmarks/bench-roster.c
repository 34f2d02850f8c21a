/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Importing a sheet of 5,000 stands against one of 500, a row for each. The work is that of
 * `phaseline-cli roster import`, less its fixed costs of starting up and of syncing the file. */

#include <time.h>

#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"
#include "store/pl-roster-sheet.h"

#define N_ROUNDS 9
#define MOST_GROWTH 15

static GBytes *
make_sheet (int n_stands)
{
  static const char *const types[] = { "M1A1", "M2A2 Bradley", "us-infantry", "T80U", "BMP-2" };
  GString *sheet = g_string_new ("side,formation,unit,type,quality\n");

  for (int i = 0; i < n_stands; i++)
    g_string_append_printf (sheet, "Side %d,Battalion %d,%c Company,%s,veteran\n", i * 2 / n_stands,
                            i / 25, 'A' + i / 5 % 5, types[i % 5]);

  return g_string_free_to_bytes (sheet);
}

static double
time_import (GBytes *sheet, const PlCatalogue *library, guint n_stands)
{
  clock_t start = clock ();
  g_autoptr (PlCampaign) campaign = pl_roster_sheet_read (sheet, library, 1991, NULL, NULL);
  g_autoptr (GBytes) saved = pl_campaign_to_bytes (campaign);
  g_autoptr (PlCampaign) proof = pl_campaign_from_bytes (saved, NULL);

  g_assert_cmpuint (pl_roster_count_stands (proof->roster), ==, n_stands);

  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

int
main (void)
{
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings ("fft2");
  g_autoptr (GBytes) small = make_sheet (500);
  g_autoptr (GBytes) large = make_sheet (5000);
  double small_time = G_MAXDOUBLE;
  double large_time = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double first = time_import (small, ratings->catalogue, 500);
      double second = time_import (large, ratings->catalogue, 5000);

      small_time = MIN (small_time, first);
      large_time = MIN (large_time, second);
    }

  g_print ("500 stands: %.1f ms. 5,000: %.1f ms, or %.1f times as long (at most %d).\n",
           1000 * small_time, 1000 * large_time, large_time / small_time, MOST_GROWTH);

  return large_time <= MOST_GROWTH * small_time ? EXIT_SUCCESS : EXIT_FAILURE;
}
