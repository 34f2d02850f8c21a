/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints a checksum for each of some seeded random battles, and one for them all. Two builds that
 * print the same play the same: .ci/run compares gcc's with clang's. */

#include "store/pl-campaign-file.h"
#include "support/player.h"

static const struct
{
  const char *campaign;
  guint32 n_seeds;
} fixtures[] = { { "starter", 2 },
                 { "crossing", 2 },
                 { PROVING_GROUND, 8 },
                 { "relief", 2 },
                 { PROVING_STREETS, 4 } };

/* Of the battle's orders, answers and events as a file has them, since in memory they have
 * padding. The ratings and the scenario come before them, and are left out. */
static char *
sign (const PlCampaign *campaign)
{
  g_autoptr (GBytes) file = pl_campaign_to_bytes (campaign);
  gsize size;
  const char *text = g_bytes_get_data (file, &size);
  const char *battle = g_strstr_len (text, (gssize) size, "<battle ");

  g_assert (battle != NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, battle, text + size - battle);
}

static void
sign_battle (GChecksum *whole, const char *campaign, PlMode mode, guint32 seed)
{
  g_autoptr (Player) player = player_new (campaign, seed);
  g_autofree char *signature = NULL;

  player_fight (player, mode);
  signature = sign (player->campaign);
  g_checksum_update (whole, (const guchar *) signature, -1);
  g_print ("%.16s  %s, %s, seed %u, %u orders\n", signature, campaign,
           pl_vocabulary_name (&pl_modes, mode), seed, player_battle (player)->records->len);
}

int
main (void)
{
  g_autoptr (GChecksum) whole = g_checksum_new (G_CHECKSUM_SHA256);

  for (gsize i = 0; i < G_N_ELEMENTS (fixtures); i++)
    for (guint32 seed = 0; seed < fixtures[i].n_seeds; seed++)
      {
        sign_battle (whole, fixtures[i].campaign, PL_MODE_MAP, seed);
        sign_battle (whole, fixtures[i].campaign, PL_MODE_TABLE, seed);
      }

  g_print ("%.16s  all\n", g_checksum_get_string (whole));

  return 0;
}
