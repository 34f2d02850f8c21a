/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-document.h"

#include "document/pl-keeper.h"
#include "document/pl-library.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/pl-play.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"

#define MAX_UNDO_STEPS 500

struct _PlDocument
{
  PlCampaign *campaign;
  GQueue past;      /* newest first */
  GQueue future;    /* nearest first */
  PlKeeper *keeper; /* NULL for a scratch one */
  PlDocumentObserver observer;
};

static void
report_save (gpointer data)
{
  const PlDocument *self = data;

  if (self->observer.saved != NULL)
    self->observer.saved (self->observer.data);
}

/* Takes @fingerprint. */
static void
keep_in (PlDocument *self, GFile *file, char *fingerprint)
{
  self->keeper = pl_keeper_new (file, fingerprint, report_save, self);
  pl_library_remember (file, self->campaign->title);
}

/* Sets any @fingerprint, to NULL if the file changed while it was being read. */
static PlCampaign *
load (GFile *file, char **fingerprint, GError **error)
{
  g_autofree char *before = pl_file_get_etag (file);
  PlCampaign *campaign = pl_campaign_load (file, error);
  g_autofree char *found =
      campaign != NULL && fingerprint != NULL ? pl_file_fingerprint (file) : NULL;
  g_autofree char *after = pl_file_get_etag (file);

  for (guint i = 0; campaign != NULL && i < campaign->battles->len; i++)
    if (!pl_campaign_battle (campaign, i)->accepted)
      pl_play_resume (pl_rule_set_of (campaign), pl_campaign_battle (campaign, i));

  if (fingerprint != NULL)
    *fingerprint = g_strcmp0 (before, after) == 0 ? g_steal_pointer (&found) : NULL;

  return campaign;
}

/* Returns the fingerprint of what it wrote, or NULL. */
static char *
store (const PlCampaign *campaign, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = pl_campaign_to_proven_bytes (campaign, error);

  return bytes != NULL && pl_file_replace (bytes, file, error) ? pl_file_fingerprint_bytes (bytes)
                                                               : NULL;
}

PlDocument *
pl_document_new_scratch (PlCampaign *campaign)
{
  PlDocument *self = g_new0 (PlDocument, 1);

  self->campaign = campaign;

  return self;
}

PlDocument *
pl_document_open (GFile *file, GError **error)
{
  char *fingerprint;
  PlCampaign *campaign = load (file, &fingerprint, error);
  PlDocument *self = campaign != NULL ? pl_document_new_scratch (campaign) : NULL;

  if (self != NULL)
    keep_in (self, file, fingerprint);

  return self;
}

PlDocument *
pl_document_new_draft (PlCampaign *campaign, GError **error)
{
  g_autoptr (PlDocument) self = pl_document_new_scratch (campaign);
  g_autoptr (GFile) file = pl_library_new_draft (error);
  char *fingerprint = file != NULL ? store (campaign, file, error) : NULL;

  if (fingerprint == NULL)
    return NULL;

  keep_in (self, file, fingerprint);
  return g_steal_pointer (&self);
}

void
pl_document_free (PlDocument *self)
{
  g_clear_pointer (&self->keeper, pl_keeper_free);
  g_queue_clear_full (&self->past, (GDestroyNotify) pl_campaign_unref);
  g_queue_clear_full (&self->future, (GDestroyNotify) pl_campaign_unref);
  pl_campaign_unref (self->campaign);
  g_free (self);
}

void
pl_document_observe (PlDocument *self, const PlDocumentObserver *observer)
{
  self->observer = *observer;
}

const PlCampaign *
pl_document_get_campaign (const PlDocument *self)
{
  return self->campaign;
}

GFile *
pl_document_get_file (const PlDocument *self)
{
  return pl_keeper_get_file (self->keeper);
}

gboolean
pl_document_is_draft (const PlDocument *self)
{
  return pl_library_is_draft (pl_document_get_file (self));
}

const GError *
pl_document_get_save_error (const PlDocument *self)
{
  return pl_keeper_get_error (self->keeper);
}

GError *
pl_document_take_backup_error (PlDocument *self)
{
  return pl_keeper_take_backup_error (self->keeper);
}

gboolean
pl_document_flush (PlDocument *self, GError **error)
{
  return pl_keeper_flush (self->keeper, error);
}

/* Puts the present campaign on @history, if there is one, and @campaign in its place. */
static void
replace (PlDocument *self, PlCampaign *campaign, GQueue *history)
{
  if (self->keeper != NULL && !g_str_equal (campaign->title, self->campaign->title))
    pl_library_remember (pl_document_get_file (self), campaign->title);

  if (history != NULL)
    g_queue_push_head (history, self->campaign);
  else
    pl_campaign_unref (self->campaign);

  self->campaign = campaign;

  if (self->keeper != NULL)
    pl_keeper_save (self->keeper, campaign);
  if (self->observer.changed != NULL)
    self->observer.changed (self->observer.data);
}

static void
take_step (PlDocument *self, PlCampaign *campaign)
{
  g_queue_clear_full (&self->future, (GDestroyNotify) pl_campaign_unref);
  if (self->past.length >= MAX_UNDO_STEPS)
    pl_campaign_unref (g_queue_pop_tail (&self->past));

  replace (self, campaign, &self->past);
}

void
pl_document_commit (PlDocument *self, PlCampaign *campaign)
{
  PlOccasion occasion;
  int battle;

  if (self->keeper != NULL && pl_backups_are_due (self->campaign, campaign, &occasion, &battle))
    pl_keeper_back_up (self->keeper, self->campaign, occasion, battle);

  take_step (self, campaign);
}

void
pl_document_amend (PlDocument *self, PlCampaign *campaign)
{
  replace (self, campaign, NULL);
}

gboolean
pl_document_can_undo (const PlDocument *self)
{
  return self->past.length > 0
         || (self->keeper != NULL && pl_engagement_can_take_back (self->campaign));
}

gboolean
pl_document_has_steps (const PlDocument *self)
{
  return self->past.length > 0;
}

gboolean
pl_document_can_redo (const PlDocument *self)
{
  return self->future.length > 0;
}

/* Takes @campaign, and returns it or a copy, in which any battle that is still open has its present
 * sitting. */
static PlCampaign *
keep_sitting (const PlDocument *self, PlCampaign *campaign)
{
  const PlBattle *now = pl_campaign_open_battle (self->campaign);
  const PlBattle *then = pl_campaign_open_battle (campaign);
  PlCampaign *copy;

  if (now == NULL || then == NULL || now->opening != then->opening
      || memcmp (&now->sitting, &then->sitting, sizeof now->sitting) == 0)
    return campaign;

  copy = pl_campaign_copy (campaign);
  pl_campaign_edit_battle (copy)->sitting = now->sitting;
  pl_campaign_unref (campaign);
  return copy;
}

PlCampaign *
pl_document_preview_undo (const PlDocument *self)
{
  PlCampaign *earlier;

  if (self->past.head != NULL)
    return keep_sitting (self, g_atomic_rc_box_acquire (self->past.head->data));

  earlier = pl_campaign_copy (self->campaign);
  pl_engagement_take_back (earlier);
  return earlier;
}

void
pl_document_undo (PlDocument *self)
{
  PlCampaign *earlier = pl_document_preview_undo (self);

  if (self->past.head != NULL)
    pl_campaign_unref (g_queue_pop_head (&self->past));

  replace (self, earlier, &self->future);
}

void
pl_document_redo (PlDocument *self)
{
  replace (self, keep_sitting (self, g_queue_pop_head (&self->future)), &self->past);
}

gboolean
pl_document_save_as (PlDocument *self, GFile *file, GError **error)
{
  g_autoptr (GFile) old = g_object_ref (pl_document_get_file (self));
  gboolean was_draft = pl_document_is_draft (self);
  char *fingerprint;

  if (g_file_equal (file, old))
    return pl_document_overwrite (self, error);

  if (!pl_backups_add_as_is (file, error))
    return FALSE;

  pl_keeper_flush (self->keeper, NULL);
  fingerprint = store (self->campaign, file, error);
  if (fingerprint == NULL)
    return FALSE;

  pl_keeper_abandon (self->keeper);
  pl_keeper_free (self->keeper);
  pl_backups_copy (old, file, was_draft);
  if (was_draft)
    g_file_delete (old, NULL, NULL);

  keep_in (self, file, fingerprint);
  report_save (self);
  return TRUE;
}

gboolean
pl_document_restore (PlDocument *self, GFile *backup, GError **error)
{
  PlCampaign *campaign = load (backup, NULL, error);

  if (campaign == NULL)
    return FALSE;

  pl_keeper_back_up (self->keeper, self->campaign, PL_OCCASION_RESTORING, 0);
  take_step (self, campaign);
  return TRUE;
}

gboolean
pl_document_reload (PlDocument *self, GError **error)
{
  char *fingerprint;
  PlCampaign *campaign = load (pl_document_get_file (self), &fingerprint, error);

  if (campaign == NULL)
    return FALSE;

  pl_keeper_settle (self->keeper, fingerprint);
  pl_keeper_back_up (self->keeper, self->campaign, PL_OCCASION_RESTORING, 0);
  take_step (self, campaign);
  return TRUE;
}

gboolean
pl_document_overwrite (PlDocument *self, GError **error)
{
  GFile *file = pl_document_get_file (self);
  g_autofree char *fingerprint = NULL;

  if (pl_keeper_flush (self->keeper, NULL) && pl_keeper_get_error (self->keeper) == NULL)
    return TRUE;

  fingerprint = pl_file_fingerprint (file);
  if (!pl_backups_add_as_is (file, error))
    return FALSE;

  pl_keeper_settle (self->keeper, g_steal_pointer (&fingerprint));
  pl_keeper_save (self->keeper, self->campaign);
  return pl_keeper_flush (self->keeper, error);
}
