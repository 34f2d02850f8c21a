/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a campaign of random battles, each logged in full, for bench_opening.py and
 * test_reports.py. It then says how long the main loop was ever held up while that campaign was
 * saved. */

#include "document/pl-document.h"
#include "model/pl-element.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-depot.h"
#include "store/pl-campaign-file.h"
#include "support/player.h"
#include "support/season.h"

typedef struct
{
  gint64 last_beat;
  gint64 longest;
  gboolean is_saved;
} Pulse;

static gboolean
beat (gpointer data)
{
  Pulse *pulse = data;
  gint64 now = g_get_monotonic_time ();

  pulse->longest = MAX (pulse->longest, now - pulse->last_beat);
  pulse->last_beat = now;

  return G_SOURCE_CONTINUE;
}

static void
note_saved (gpointer data)
{
  ((Pulse *) data)->is_saved = TRUE;
}

static gint64
time_longest_stall (GFile *file)
{
  g_autoptr (PlDocument) document = pl_document_open (file, NULL);
  Pulse pulse = { g_get_monotonic_time () };
  guint timer = g_timeout_add (1, beat, &pulse);

  pl_document_observe (document, &(PlDocumentObserver){ NULL, note_saved, &pulse });
  pl_document_commit (document, pl_depot_award (pl_document_get_campaign (document), 1, 1, NULL));
  while (!pulse.is_saved)
    g_main_context_iteration (NULL, TRUE);
  beat (&pulse);
  g_source_remove (timer);
  pl_document_observe (document, &(PlDocumentObserver){ 0 });

  return pulse.longest;
}

/* The referee brings everyone back each time, so that the last battle is as large as the first. */
static void
fight_on (Player *player, PlMode mode)
{
  g_autoptr (GPtrArray) stands = NULL;

  season_repeat (&player->campaign, (guint) pl_campaign_battles_fought (player->campaign) % 5);
  player_fight (player, mode);
  pl_aftermath_accept (player->campaign);
  stands = pl_element_list_all_stands (player->campaign->roster);
  season_take (&player->campaign,
               pl_depot_rule (player->campaign, stands,
                              &(PlRuling){ PL_CONDITION_READY, PL_NONE, PL_NONE, PL_NONE }, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (Player) player = player_new ("starter", 1);
  g_autoptr (GFile) file = NULL;
  gint64 n_battles = 0;
  gint64 start;

  if (argc != 3 || !g_ascii_string_to_signed (argv[1], 10, 1, 1000, &n_battles, NULL))
    {
      g_printerr ("Usage: %s BATTLES FILE\n", argv[0]);
      return EXIT_FAILURE;
    }

  for (int i = 0; i < n_battles; i++)
    fight_on (player, i % 2 == 0 ? PL_MODE_MAP : PL_MODE_TABLE);

  file = g_file_new_for_path (argv[2]);
  start = g_get_monotonic_time ();
  if (!pl_campaign_save (player->campaign, file, NULL))
    return EXIT_FAILURE;
  g_print ("%" G_GINT64_FORMAT " ", g_get_monotonic_time () - start);
  g_print ("%" G_GINT64_FORMAT "\n", time_longest_stall (file));

  return EXIT_SUCCESS;
}
