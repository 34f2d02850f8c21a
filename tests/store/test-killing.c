/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Kills a process that does nothing but save, and looks at what it leaves. */

#include "store/pl-bundle.h"

#include <glib/gstdio.h>
#include <stdio.h>

#include "store/pl-campaign-file.h"
#include "store/pl-file.h"

#define N_KILLS 200

static const char *program;

/* Turning a campaign into bytes takes most of a save, so half of the savers only write. */
G_NORETURN static void
save_for_ever (const char *path, char **sources, gboolean only_writes)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  PlCampaign *campaigns[2] = { NULL };
  GBytes *bytes[2];

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GFile) source = g_file_new_for_path (sources[i]);

      bytes[i] = g_file_load_bytes (source, NULL, NULL, NULL);
      campaigns[i] = only_writes ? NULL : pl_campaign_load (source, NULL);
    }

  puts ("");
  fflush (stdout);

  for (int i = 0;; i = 1 - i)
    g_assert_true (only_writes ? pl_file_replace (bytes[i], file, NULL)
                               : pl_campaign_save (campaigns[i], file, NULL));
}

static void
test_the_file_is_always_old_or_new (void)
{
  static const char *const examples[] = { "crossing", "relief" };
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "club.phaseline", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_auto (GStrv) sources = g_new0 (char *, 3);
  g_auto (GStrv) prints = g_new0 (char *, 3);
  int n_found[2] = { 0 };

  g_assert_true (pl_file_make_folder (file, NULL));

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (PlCampaign) campaign = pl_bundle_load_example (examples[i], NULL);
      g_autoptr (GFile) source =
          g_file_new_build_filename (g_get_user_data_dir (), examples[i], NULL);

      g_assert_true (pl_campaign_save (campaign, source, NULL)
                     && pl_campaign_save (campaign, file, NULL));
      sources[i] = g_file_get_path (source);
      prints[i] = pl_file_fingerprint (source);
    }

  for (int i = 0; i < N_KILLS; i++)
    {
      g_autoptr (GSubprocess) saver = g_subprocess_new (
          G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, i % 2 == 0 ? "save" : "write", path,
          sources[i / 2 % 2], sources[1 - i / 2 % 2], NULL);
      g_autoptr (PlCampaign) left = NULL;
      g_autofree char *print = NULL;
      char ready;

      g_assert_cmpint (
          g_input_stream_read (g_subprocess_get_stdout_pipe (saver), &ready, 1, NULL, NULL), ==, 1);
      g_usleep (g_rand_int_range (rand, 0, 40000));
      g_subprocess_force_exit (saver);
      g_subprocess_wait (saver, NULL, NULL);
      g_assert_cmpint (g_subprocess_get_term_sig (saver), ==, SIGKILL);

      left = pl_campaign_load (file, NULL);
      print = pl_file_fingerprint (file);
      g_assert_nonnull (left);
      g_assert_true (g_strv_contains ((const char *const *) prints, print));
      n_found[g_str_equal (print, prints[1])]++;
    }

  g_assert_cmpint (MIN (n_found[0], n_found[1]), >, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 5 && (g_str_equal (argv[1], "save") || g_str_equal (argv[1], "write")))
    save_for_ever (argv[2], argv + 3, g_str_equal (argv[1], "write"));

  program = argv[0];
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/killing/the-file-is-always-old-or-new", test_the_file_is_always_old_or_new);
  return g_test_run ();
}
