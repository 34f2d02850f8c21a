/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-document.h"

#include "document/pl-library.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/pl-play.h"
#include "store/pl-campaign-file.h"

#define MAX_UNDO_STEPS 500

/* Counted from the first unsaved change, so that a stream of changes cannot put the save off. */
#define AUTOSAVE_DELAY_MS 400
#define RETRY_DELAY_MS 5000

typedef struct
{
  PlCampaign *campaign;
  GFile *file;
  GThread *thread;
  GSource *done; /* made ready by the thread */
  GError *error;
} Save;

struct _PlDocument
{
  PlCampaign *campaign;
  GQueue past;   /* newest first */
  GQueue future; /* nearest first */
  GFile *file;
  gboolean dirty; /* changed since the last save began */
  guint timer;
  Save *save; /* under way, or NULL */
  GError *save_error;
  PlDocumentObserver observer;
};

static gboolean start_save (gpointer data);

static void
schedule_save (PlDocument *self, guint delay)
{
  if (self->dirty && self->file != NULL && self->timer == 0 && self->save == NULL)
    self->timer = g_timeout_add (delay, start_save, self);
}

static void
note_save (PlDocument *self, GError *error)
{
  g_clear_error (&self->save_error);
  self->save_error = error;
  self->dirty |= error != NULL;
  schedule_save (self, error != NULL ? RETRY_DELAY_MS : 0);

  if (self->observer.saved != NULL)
    self->observer.saved (self->observer.data);
}

static gpointer
save_in_thread (gpointer data)
{
  Save *save = data;

  pl_campaign_save (save->campaign, save->file, &save->error);
  g_source_attach (save->done, NULL);

  return NULL;
}

/* Waits for the thread if it has not ended. */
static gboolean
finish_save (gpointer data)
{
  PlDocument *self = data;
  g_autofree Save *save = g_steal_pointer (&self->save);

  g_thread_join (save->thread);
  g_source_destroy (save->done);
  g_source_unref (save->done);
  pl_campaign_unref (save->campaign);
  g_object_unref (save->file);
  note_save (self, save->error);

  return G_SOURCE_REMOVE;
}

static gboolean
start_save (gpointer data)
{
  PlDocument *self = data;

  self->timer = 0;
  self->dirty = FALSE;
  self->save = g_new (Save, 1);
  *self->save = (Save){ g_atomic_rc_box_acquire (self->campaign), g_object_ref (self->file),
                        .done = g_idle_source_new () };
  g_source_set_callback (self->save->done, finish_save, self, NULL);
  self->save->thread = g_thread_new ("autosave", save_in_thread, self->save);

  return G_SOURCE_REMOVE;
}

static void
stop_saving (PlDocument *self)
{
  if (self->save != NULL)
    finish_save (self);
  g_clear_handle_id (&self->timer, g_source_remove);
}

gboolean
pl_document_flush (PlDocument *self, GError **error)
{
  GError *failure = NULL;

  stop_saving (self);
  if (!self->dirty || self->file == NULL)
    return TRUE;

  self->dirty = FALSE;
  if (!pl_campaign_save (self->campaign, self->file, &failure))
    g_propagate_error (error, g_error_copy (failure));
  note_save (self, failure);

  return self->save_error == NULL;
}

static PlDocument *
document_new (PlCampaign *campaign, GFile *file)
{
  PlDocument *self = g_new0 (PlDocument, 1);

  self->campaign = campaign;
  self->file = g_object_ref (file);
  pl_library_remember (file, campaign->title);

  return self;
}

PlDocument *
pl_document_open (GFile *file, GError **error)
{
  PlCampaign *campaign = pl_campaign_load (file, error);

  if (campaign == NULL)
    return NULL;

  for (guint i = 0; i < campaign->battles->len; i++)
    if (!pl_campaign_battle (campaign, i)->accepted)
      pl_play_resume (pl_rule_set_of (campaign), pl_campaign_battle (campaign, i));

  return document_new (campaign, file);
}

PlDocument *
pl_document_new_draft (PlCampaign *campaign, GError **error)
{
  g_autoptr (PlCampaign) owned = campaign;
  g_autoptr (GFile) file = pl_library_new_draft (error);

  if (file == NULL || !pl_campaign_save (campaign, file, error))
    return NULL;

  return document_new (g_steal_pointer (&owned), file);
}

PlDocument *
pl_document_new_scratch (PlCampaign *campaign)
{
  PlDocument *self = g_new0 (PlDocument, 1);

  self->campaign = campaign;

  return self;
}

void
pl_document_free (PlDocument *self)
{
  self->observer = (PlDocumentObserver){ 0 };
  pl_document_flush (self, NULL);
  stop_saving (self);

  g_queue_clear_full (&self->past, (GDestroyNotify) pl_campaign_unref);
  g_queue_clear_full (&self->future, (GDestroyNotify) pl_campaign_unref);
  pl_campaign_unref (self->campaign);
  g_clear_object (&self->file);
  g_clear_error (&self->save_error);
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
  return self->file;
}

gboolean
pl_document_is_draft (const PlDocument *self)
{
  return pl_library_is_draft (self->file);
}

const GError *
pl_document_get_save_error (const PlDocument *self)
{
  return self->save_error;
}

/* Puts the present campaign on @history, if there is one, and @campaign in its place. */
static void
replace (PlDocument *self, PlCampaign *campaign, GQueue *history)
{
  if (self->file != NULL && !g_str_equal (campaign->title, self->campaign->title))
    pl_library_remember (self->file, campaign->title);

  if (history != NULL)
    g_queue_push_head (history, self->campaign);
  else
    pl_campaign_unref (self->campaign);
  self->campaign = campaign;
  self->dirty = TRUE;

  /* A change does not wait for a failed save's turn to be tried again. */
  if (self->save_error != NULL)
    g_clear_handle_id (&self->timer, g_source_remove);
  schedule_save (self, AUTOSAVE_DELAY_MS);

  if (self->observer.changed != NULL)
    self->observer.changed (self->observer.data);
}

void
pl_document_commit (PlDocument *self, PlCampaign *campaign)
{
  g_queue_clear_full (&self->future, (GDestroyNotify) pl_campaign_unref);
  if (self->past.length >= MAX_UNDO_STEPS)
    pl_campaign_unref (g_queue_pop_tail (&self->past));

  replace (self, campaign, &self->past);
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
         || (self->file != NULL && pl_engagement_can_take_back (self->campaign));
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
  stop_saving (self);

  if (!pl_campaign_save (self->campaign, file, error))
    {
      schedule_save (self, AUTOSAVE_DELAY_MS);
      return FALSE;
    }

  if (pl_document_is_draft (self) && !g_file_equal (file, self->file))
    g_file_delete (self->file, NULL, NULL);

  g_set_object (&self->file, file);
  pl_library_remember (file, self->campaign->title);
  self->dirty = FALSE;
  note_save (self, NULL);

  return TRUE;
}
