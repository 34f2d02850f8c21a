/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/saved-copy.h"

#include "rules/pl-play.h"
#include "store/pl-campaign-file.h"

/* The files in tests/store/formats are each of the format version that they are named for, and must
 * never be changed. */
static const char *const rule_sets[] = { "fft2", "fof" };

static GFile *
find_sample (int version, const char *rules)
{
  g_autofree char *name = g_strdup_printf ("%d-%s" PL_FILE_SUFFIX, version, rules);

  return g_file_new_build_filename (g_getenv ("G_TEST_SRCDIR"), "store", "formats", name, NULL);
}

static void
test_every_version_opens_and_goes_on_from_its_roll (void)
{
  for (int version = 1; version <= PL_FORMAT_VERSION; version++)
    for (gsize i = 0; i < G_N_ELEMENTS (rule_sets); i++)
      {
        g_autoptr (GFile) file = find_sample (version, rule_sets[i]);
        g_autoptr (GError) error = NULL;
        g_autoptr (PlCampaign) campaign = pl_campaign_load (file, &error);
        g_autoptr (PlCampaign) copy = NULL;
        PlBattle *battle;
        guint n_answers;

        g_assert_no_error (error);
        g_assert_cmpint (pl_campaign_battles_fought (campaign), ==, i == 0);

        battle = pl_campaign_open_battle (campaign);
        n_answers = pl_battle_unfinished (battle)->tape->len;
        pl_play_resume (pl_rule_set_of (campaign), battle);
        g_assert_cmpuint (n_answers, >, 0);
        g_assert_cmpuint (pl_battle_unfinished (battle)->tape->len, ==, n_answers);
        g_assert_cmpint (pl_battle_question (battle)->roll.dice.total, >, 0);

        pl_play_generate (pl_rule_set_of (campaign), battle);
        copy = saved_copy (campaign);
        g_assert_true (pl_state_equal (pl_campaign_open_battle (copy)->state, battle->state));
      }
}

static void
test_the_present_version_saves_as_it_was_read (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rule_sets); i++)
    {
      g_autoptr (GFile) file = find_sample (PL_FORMAT_VERSION, rule_sets[i]);
      g_autoptr (GBytes) stored = g_file_load_bytes (file, NULL, NULL, NULL);
      g_autoptr (PlCampaign) campaign = pl_campaign_from_bytes (stored, NULL);
      g_autoptr (GBytes) saved = pl_campaign_to_bytes (campaign);

      g_assert_true (g_bytes_equal (stored, saved));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/formats/every-version-opens-and-goes-on-from-its-roll",
                   test_every_version_opens_and_goes_on_from_its_roll);
  g_test_add_func ("/formats/the-present-version-saves-as-it-was-read",
                   test_the_present_version_saves_as_it_was_read);

  return g_test_run ();
}
