/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/saved-copy.h"

#include "store/pl-campaign-file.h"

PlCampaign *
saved_copy (const PlCampaign *campaign)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) first = pl_campaign_to_bytes (campaign);
  PlCampaign *read = pl_campaign_from_bytes (first, &error);
  g_autoptr (GBytes) second = NULL;

  g_assert_no_error (error);
  second = pl_campaign_to_bytes (read);
  g_assert_true (g_bytes_equal (first, second));

  return read;
}
