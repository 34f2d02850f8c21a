/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <sys/resource.h>

#include "document/pl-document.h"
#include "document/pl-library.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/pl-play.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

#include "base/pl-error.h"
#include "document/pl-backups.h"
#include "rules/campaign/pl-aftermath.h"
#include "store/pl-file.h"

static PlDocument *
draft_new (void)
{
  return pl_document_new_draft (pl_bundle_load_example ("starter", NULL), NULL);
}

static const PlBattle *
get_battle (const PlDocument *document)
{
  return pl_campaign_open_battle (pl_document_get_campaign (document));
}

/* Two steps: the battle starts and gets past its Command Phase, and A/1 opens fire on K/1. */
static void
open_fire (PlDocument *document)
{
  PlCampaign *campaign = pl_campaign_copy (pl_document_get_campaign (document));
  PlOrder end_phase = pl_order_make (PL_ORDER_END_PHASE, 1);
  PlOrder order = pl_order_make (PL_FFT2_ORDER_FIRE, 0);

  pl_engagement_begin (campaign, PL_MODE_TABLE,
                       (const PlDiceSource[]){ PL_DICE_REAL, PL_DICE_REAL }, 1);
  pl_play_order (&pl_fft2, pl_campaign_edit_battle (campaign), &end_phase, NULL);
  pl_document_commit (document, campaign);

  campaign = pl_campaign_copy (campaign);
  pl_order_add_actor (&order, 0);
  order.target = pl_state_count (get_battle (document)->state, 0, PL_STATUS_IN_PLAY);
  pl_play_order (&pl_fft2, pl_campaign_edit_battle (campaign), &order, NULL);
  pl_document_commit (document, campaign);
}

static void
note_save (gpointer saved)
{
  *(gboolean *) saved = TRUE;
}

static void
wait_for_autosave (PlDocument *document)
{
  gboolean saved = FALSE;

  pl_document_observe (document, &(PlDocumentObserver){ NULL, note_save, &saved });
  while (!saved)
    g_main_context_iteration (NULL, TRUE);
  pl_document_observe (document, &(PlDocumentObserver){ 0 });
}

static void
test_a_draft_is_safe_at_once (void)
{
  g_autoptr (PlDocument) document = draft_new ();
  g_autoptr (GArray) recents = pl_library_list ();
  g_autoptr (PlCampaign) stored =
      pl_campaign_load (g_array_index (recents, PlRecent, 0).file, NULL);

  g_assert_true (pl_document_is_draft (document));
  g_assert_cmpuint (recents->len, ==, 1);
  g_assert_cmpstr (stored->title, ==, "The Road to Altenfeld");
}

static void
test_autosave_keeps_a_waiting_roll (void)
{
  g_autoptr (PlDocument) document = draft_new ();
  g_autoptr (PlDocument) reopened = NULL;

  open_fire (document);
  wait_for_autosave (document);
  reopened = pl_document_open (pl_document_get_file (document), NULL);

  g_assert_cmpint (pl_battle_question (get_battle (reopened))->roll.dice.total, ==, 3);
  g_assert_true (pl_fft2_has (&get_battle (reopened)->state->stands[0], PL_FFT2_MARKER_FIRED));
}

static void
test_undo_and_redo (void)
{
  g_autoptr (PlDocument) document = draft_new ();

  open_fire (document);
  pl_document_undo (document);
  g_assert_null (pl_battle_question (get_battle (document)));
  pl_document_undo (document);
  g_assert_null (get_battle (document));
  g_assert_false (pl_document_can_undo (document));

  pl_document_redo (document);
  pl_document_redo (document);
  g_assert_nonnull (pl_battle_question (get_battle (document)));
  g_assert_false (pl_document_can_redo (document));
}

static void
test_undo_reaches_back_past_a_restart (void)
{
  PlDocument *first = draft_new ();
  g_autoptr (GFile) file = g_object_ref (pl_document_get_file (first));
  g_autoptr (PlDocument) document = NULL;

  open_fire (first);
  pl_document_free (first);
  document = pl_document_open (file, NULL);

  pl_document_undo (document);
  g_assert_false (pl_fft2_has (&get_battle (document)->state->stands[0], PL_FFT2_MARKER_FIRED));
  pl_document_undo (document);
  g_assert_cmpint (get_battle (document)->state->now.phase, ==, PL_FFT2_PHASE_COMMAND);
  pl_document_undo (document);
  g_assert_null (get_battle (document));
  g_assert_false (pl_document_can_undo (document));
}

static void
test_naming_a_draft_moves_it (void)
{
  g_autoptr (PlDocument) document = draft_new ();
  g_autoptr (GFile) draft = g_object_ref (pl_document_get_file (document));
  g_autoptr (GFile) nowhere =
      g_file_new_build_filename (g_get_user_data_dir (), "missing", "club.phaseline", NULL);
  g_autoptr (GFile) named =
      g_file_new_build_filename (g_get_user_data_dir (), "club.phaseline", NULL);
  g_autoptr (GArray) recents = NULL;

  g_assert_false (pl_document_save_as (document, nowhere, NULL));
  g_assert_true (g_file_query_exists (draft, NULL));
  g_assert_true (pl_document_save_as (document, named, NULL));
  g_assert_false (g_file_query_exists (draft, NULL));

  recents = pl_library_list ();
  g_assert_cmpuint (recents->len, ==, 1);
  g_assert_true (g_file_equal (g_array_index (recents, PlRecent, 0).file, named));
}

static void
test_a_failed_save_is_reported_and_made_good (void)
{
  g_autoptr (PlDocument) document = draft_new ();
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (pl_document_get_file (document)));
  g_autofree char *elsewhere = g_strconcat (folder, "-gone", NULL);
  g_autoptr (PlCampaign) stored = NULL;

  g_assert_no_errno (g_rename (folder, elsewhere));
  open_fire (document);
  wait_for_autosave (document);
  g_assert_nonnull (pl_document_get_save_error (document));

  g_assert_no_errno (g_rename (elsewhere, folder));
  g_assert_true (pl_document_flush (document, NULL));
  stored = pl_campaign_load (pl_document_get_file (document), NULL);
  g_assert_cmpuint (stored->battles->len, ==, 1);
}

static GBytes *
read_file (const PlDocument *document)
{
  return g_file_load_bytes (pl_document_get_file (document), NULL, NULL, NULL);
}

static void
change_elsewhere (const PlDocument *document)
{
  g_autoptr (PlCampaign) other = pl_bundle_load_example ("heath", NULL);

  g_assert_true (pl_campaign_save (other, pl_document_get_file (document), NULL));
}

static PlCampaign *
load_backup (const PlDocument *document, PlOccasion occasion)
{
  g_autoptr (GArray) backups = pl_backups_list (pl_document_get_file (document));

  for (guint i = 0; i < backups->len; i++)
    if (pl_backups_get (backups, i)->occasion == occasion)
      return pl_campaign_load (pl_backups_get (backups, i)->file, NULL);

  return NULL;
}

static void
test_a_changed_file_is_never_overwritten_unasked (void)
{
  g_autoptr (PlDocument) document = draft_new ();
  g_autoptr (GBytes) theirs = NULL;
  g_autoptr (GBytes) after = NULL;
  g_autoptr (PlCampaign) rescued = NULL;
  g_autoptr (PlCampaign) kept = NULL;
  g_autoptr (PlCampaign) stored = NULL;
  g_autoptr (GError) error = NULL;

  open_fire (document);
  change_elsewhere (document);
  theirs = read_file (document);

  g_assert_false (pl_document_flush (document, &error));
  g_assert_error (error, PL_ERROR, PL_ERROR_CHANGED);
  after = read_file (document);
  g_assert_true (g_bytes_equal (theirs, after));
  rescued = load_backup (document, PL_OCCASION_UNSAVED);
  g_assert_cmpuint (rescued->battles->len, ==, 1);

  g_assert_true (pl_document_overwrite (document, NULL));
  kept = load_backup (document, PL_OCCASION_REPLACED);
  stored = pl_campaign_load (pl_document_get_file (document), NULL);
  g_assert_cmpstr (kept->title, ==, "Two Bridges on the Heath");
  g_assert_cmpuint (stored->battles->len, ==, 1);
}

static void
test_a_changed_file_is_noticed_and_can_be_loaded (void)
{
  g_autoptr (PlDocument) document = draft_new ();

  change_elsewhere (document);
  while (pl_document_get_save_error (document) == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (pl_document_reload (document, NULL));
  g_assert_no_error (pl_document_get_save_error (document));
  g_assert_cmpstr (pl_document_get_campaign (document)->title, ==, "Two Bridges on the Heath");

  pl_document_undo (document);
  g_assert_cmpstr (pl_document_get_campaign (document)->title, ==, "The Road to Altenfeld");
  g_assert_true (pl_document_flush (document, NULL));
}

static void
fight_and_accept (PlDocument *document)
{
  PlOrder order = pl_order_make (PL_ORDER_CONCEDE, 0);
  PlCampaign *campaign;

  open_fire (document);
  campaign = pl_campaign_copy (pl_document_get_campaign (document));
  pl_play_order (&pl_fft2, pl_campaign_edit_battle (campaign), &order, NULL);
  for (PlBattle *battle = pl_campaign_open_battle (campaign); pl_battle_question (battle) != NULL;)
    pl_play_answer (
        &pl_fft2, battle,
        &(PlAnswer){ PL_ANSWER_CHOICE, .option = pl_battle_question (battle)->options[0] });
  pl_document_commit (document, campaign);

  campaign = pl_campaign_copy (campaign);
  pl_aftermath_accept (campaign);
  pl_document_commit (document, campaign);
}

static void
test_battles_and_aftermaths_are_backed_up (void)
{
  g_autoptr (PlDocument) document = draft_new ();
  g_autoptr (GFile) named =
      g_file_new_build_filename (g_get_user_data_dir (), "club.phaseline", NULL);
  g_autoptr (PlCampaign) unaccepted = NULL;
  g_autoptr (PlCampaign) replaced = NULL;
  g_autoptr (GArray) backups = NULL;

  fight_and_accept (document);
  g_assert_true (pl_document_save_as (document, named, NULL));

  backups = pl_backups_list (named);
  g_assert_cmpuint (backups->len, ==, 2);
  unaccepted = load_backup (document, PL_OCCASION_AFTERMATH);
  g_assert_true (pl_state_is_over (pl_campaign_open_battle (unaccepted)->state));

  g_assert_cmpint (pl_backups_get (backups, 1)->occasion, ==, PL_OCCASION_BATTLE);
  g_assert_true (pl_document_restore (document, pl_backups_get (backups, 1)->file, NULL));
  g_assert_cmpuint (pl_document_get_campaign (document)->battles->len, ==, 0);

  pl_document_flush (document, NULL);
  replaced = load_backup (document, PL_OCCASION_RESTORING);
  g_assert_cmpint (pl_campaign_battles_fought (replaced), ==, 1);
}

static void
test_a_damaged_file_gets_its_newest_good_backup (void)
{
  PlDocument *first = draft_new ();
  g_autoptr (GFile) file = g_object_ref (pl_document_get_file (first));
  g_autoptr (GBytes) rubbish = g_bytes_new_static ("<phaseline", 10);
  g_autoptr (PlDocument) document = NULL;
  g_autoptr (GArray) backups = NULL;

  open_fire (first);
  pl_document_free (first);
  pl_file_replace (rubbish, file, NULL);
  pl_backups_add (file, rubbish, PL_OCCASION_BATTLE, 2, NULL);

  backups = pl_backups_list (file);
  g_assert_true (pl_backups_find_good (backups) == pl_backups_get (backups, 1));
  g_assert_true (pl_backups_recover (file, pl_backups_get (backups, 1)->file, NULL));

  document = pl_document_open (file, NULL);
  g_assert_nonnull (pl_battle_question (get_battle (document)));
}

/* A limit on the size of files stops a write part of the way, as a full disk does. */
static void
test_a_full_disk_spoils_nothing (void)
{
  g_autoptr (PlDocument) document = draft_new ();
  g_autoptr (GBytes) before = read_file (document);
  g_autoptr (GBytes) after = NULL;
  struct rlimit usual;
  gboolean is_saved;

  open_fire (document);
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, usual.rlim_max }));
  is_saved = pl_document_flush (document, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  after = read_file (document);
  g_assert_false (is_saved);
  g_assert_true (g_bytes_equal (before, after));
  g_assert_nonnull (pl_battle_question (get_battle (document)));
  g_assert_true (pl_document_flush (document, NULL));
}

static void
test_undo_leaves_the_view_alone (void)
{
  g_autoptr (PlDocument) document = draft_new ();
  PlCampaign *campaign;

  open_fire (document);
  campaign = pl_campaign_copy (pl_document_get_campaign (document));
  pl_campaign_edit_battle (campaign)->sitting.viewing = PL_VIEWING_SECOND;
  pl_document_amend (document, campaign);

  pl_document_undo (document);
  g_assert_cmpint (get_battle (document)->sitting.viewing, ==, PL_VIEWING_SECOND);
}

static void
test_save_as_keeps_the_file_that_it_replaces (void)
{
  g_autoptr (PlDocument) first = draft_new ();
  g_autoptr (PlDocument) second = draft_new ();
  g_autoptr (GFile) named =
      g_file_new_build_filename (g_get_user_data_dir (), "club.phaseline", NULL);
  g_autoptr (PlCampaign) replaced = NULL;

  fight_and_accept (first);
  g_assert_true (pl_document_save_as (first, named, NULL));
  g_clear_pointer (&first, pl_document_free);
  g_assert_true (pl_document_save_as (second, named, NULL));

  replaced = load_backup (second, PL_OCCASION_REPLACED);
  g_assert_cmpint (pl_campaign_battles_fought (replaced), ==, 1);
}

static void
test_only_a_correction_is_backed_up_as_one (void)
{
  g_autoptr (PlDocument) document = draft_new ();
  PlOccasion occasion;
  int battle;
  const PlCampaign *before;
  g_autoptr (PlCampaign) after = NULL;

  fight_and_accept (document);
  before = pl_document_get_campaign (document);
  after = pl_campaign_copy (before);
  pl_campaign_set_tables (after, g_atomic_rc_box_acquire (before->tables));
  g_assert_false (pl_backups_are_due (before, after, &occasion, &battle));

  pl_aftermath_begin_correction (after, 1);
  pl_aftermath_accept (after);
  pl_aftermath_end_correction (after, before, 1, "Misread");
  g_assert_true (pl_backups_are_due (before, after, &occasion, &battle));
  g_assert_cmpint (occasion, ==, PL_OCCASION_CORRECTION);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/document/a-draft-is-safe-at-once", test_a_draft_is_safe_at_once);
  g_test_add_func ("/document/autosave-keeps-a-waiting-roll", test_autosave_keeps_a_waiting_roll);
  g_test_add_func ("/document/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/document/undo-reaches-back-past-a-restart",
                   test_undo_reaches_back_past_a_restart);
  g_test_add_func ("/document/naming-a-draft-moves-it", test_naming_a_draft_moves_it);
  g_test_add_func ("/document/a-failed-save-is-reported-and-made-good",
                   test_a_failed_save_is_reported_and_made_good);

  g_test_add_func ("/document/a-changed-file-is-never-overwritten-unasked",
                   test_a_changed_file_is_never_overwritten_unasked);
  g_test_add_func ("/document/a-changed-file-is-noticed-and-can-be-loaded",
                   test_a_changed_file_is_noticed_and_can_be_loaded);
  g_test_add_func ("/document/battles-and-aftermaths-are-backed-up",
                   test_battles_and_aftermaths_are_backed_up);
  g_test_add_func ("/document/a-damaged-file-gets-its-newest-good-backup",
                   test_a_damaged_file_gets_its_newest_good_backup);
  g_test_add_func ("/document/a-full-disk-spoils-nothing", test_a_full_disk_spoils_nothing);
  g_test_add_func ("/document/undo-leaves-the-view-alone", test_undo_leaves_the_view_alone);
  g_test_add_func ("/document/save-as-keeps-the-file-that-it-replaces",
                   test_save_as_keeps_the_file_that_it_replaces);
  g_test_add_func ("/document/only-a-correction-is-backed-up-as-one",
                   test_only_a_correction_is_backed_up_as_one);

  return g_test_run ();
}
