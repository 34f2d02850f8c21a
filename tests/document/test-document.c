/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "document/pl-document.h"
#include "document/pl-library.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/pl-play.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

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

  return g_test_run ();
}
