/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-keeper.h"

#include "base/pl-error.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"
#include <glib/gi18n.h>

/* Counted from the first unsaved change, so that a stream of changes cannot put the save off. */
#define AUTOSAVE_DELAY_MS 400
#define RETRY_DELAY_MS 5000

typedef struct
{
  PlCampaign *campaign;
  PlOccasion occasion;
  int battle;
} Copy;

/* While there is a thread, all of this is its own. */
typedef struct
{
  PlCampaign *campaign;
  GFile *file;
  GArray *copies;
  gboolean is_fresh; /* it is not being tried again */
  char *fingerprint, *etag;
  GError *error, *backup_error;
  GThread *thread;
  GSource *done; /* attached by the thread */
} Save;

struct _PlKeeper
{
  GFile *file;
  GFileMonitor *monitor;
  char *fingerprint, *etag;
  PlCampaign *campaign;        /* the latest, or NULL if there has been no change */
  gboolean is_dirty, is_fresh; /* since the last save began */
  GArray *copies;              /* that are still to be made */
  guint timer;
  Save *save; /* under way, or NULL */
  GError *error, *backup_error;
  PlKeeperFunc notify;
  gpointer data;
};

static gboolean start_save (gpointer data);

static void
clear_copy (gpointer data)
{
  pl_campaign_unref (((Copy *) data)->campaign);
}

static GArray *
copies_new (void)
{
  GArray *copies = g_array_new (FALSE, FALSE, sizeof (Copy));

  g_array_set_clear_func (copies, clear_copy);
  return copies;
}

/* A file that has gone has nothing to be overwritten. */
static gboolean
check_unchanged (GFile *file, const char *fingerprint, GError **error)
{
  g_autofree char *found = pl_file_fingerprint (file);

  if (found == NULL || g_strcmp0 (found, fingerprint) == 0)
    return TRUE;

  g_set_error_literal (error, PL_ERROR, PL_ERROR_CHANGED,
                       _ ("Something else has changed this campaign’s file."));
  return FALSE;
}

/* Work that cannot go in its file goes among the backups, in case the program stops. */
static void
write_out (Save *save)
{
  g_autoptr (GBytes) bytes = pl_campaign_to_proven_bytes (save->campaign, &save->error);

  for (guint i = 0; i < save->copies->len && save->backup_error == NULL; i++)
    {
      const Copy *copy = &g_array_index (save->copies, Copy, i);
      g_autoptr (GBytes) earlier = pl_campaign_to_bytes (copy->campaign);

      pl_backups_add (save->file, earlier, copy->occasion, copy->battle, &save->backup_error);
    }

  if (bytes == NULL)
    return;

  if (check_unchanged (save->file, save->fingerprint, &save->error)
      && pl_file_replace (bytes, save->file, &save->error))
    {
      g_free (save->fingerprint);
      save->fingerprint = pl_file_fingerprint_bytes (bytes);
      save->etag = pl_file_get_etag (save->file);
    }
  else if (save->is_fresh)
    {
      pl_backups_add (save->file, bytes, PL_OCCASION_UNSAVED, 0, NULL);
    }
}

static gpointer
write_in_thread (gpointer data)
{
  write_out (data);
  g_source_attach (((Save *) data)->done, NULL);
  return NULL;
}

static void
schedule_save (PlKeeper *self, guint delay)
{
  if (self->is_dirty && self->timer == 0 && self->save == NULL)
    self->timer = g_timeout_add (delay, start_save, self);
}

static void
prepare_save (PlKeeper *self)
{
  self->save = g_new (Save, 1);
  *self->save = (Save){ g_atomic_rc_box_acquire (self->campaign), self->file, self->copies,
                        self->is_fresh, g_strdup (self->fingerprint) };
  self->copies = copies_new ();
  self->is_dirty = self->is_fresh = FALSE;
}

static void
set_error (PlKeeper *self, GError *error)
{
  g_clear_error (&self->error);
  self->error = error;

  if (self->notify != NULL)
    self->notify (self->data);
}

/* Waits for the thread, if there is one that has not ended. */
static gboolean
finish_save (gpointer data)
{
  PlKeeper *self = data;
  g_autofree Save *save = g_steal_pointer (&self->save);

  if (save->thread != NULL)
    {
      g_thread_join (save->thread);
      g_source_destroy (save->done);
      g_source_unref (save->done);
    }

  pl_campaign_unref (save->campaign);
  g_array_unref (save->copies);
  g_free (self->fingerprint);
  g_free (self->etag);
  g_clear_error (&self->backup_error);

  self->fingerprint = save->fingerprint;
  self->etag = save->etag;
  self->backup_error = save->backup_error;
  self->is_dirty |= save->error != NULL;

  schedule_save (self, self->is_fresh ? 0 : RETRY_DELAY_MS);
  set_error (self, save->error);
  return G_SOURCE_REMOVE;
}

static gboolean
start_save (gpointer data)
{
  PlKeeper *self = data;

  self->timer = 0;
  prepare_save (self);
  self->save->done = g_idle_source_new ();
  g_source_set_callback (self->save->done, finish_save, self, NULL);
  self->save->thread = g_thread_new ("autosave", write_in_thread, self->save);
  return G_SOURCE_REMOVE;
}

static void
stop_saving (PlKeeper *self)
{
  if (self->save != NULL)
    finish_save (self);

  g_clear_handle_id (&self->timer, g_source_remove);
}

/* Our own saves are reported too, and the etag tells those without reading the file. */
static void
file_changed (PlKeeper *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  g_autofree char *etag = pl_file_get_etag (self->file);
  GError *error = NULL;

  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || self->is_dirty || self->save != NULL
      || g_strcmp0 (etag, self->etag) == 0)
    return;

  check_unchanged (self->file, self->fingerprint, &error);
  set_error (self, error);
}

PlKeeper *
pl_keeper_new (GFile *file, char *fingerprint, PlKeeperFunc notify, gpointer data)
{
  PlKeeper *self = g_new (PlKeeper, 1);

  *self =
      (PlKeeper){ g_object_ref (file), g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL),
                  fingerprint,         .copies = copies_new (),
                  .notify = notify,    .data = data };

  if (self->monitor != NULL)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (file_changed), self);

  return self;
}

void
pl_keeper_free (PlKeeper *self)
{
  g_autoptr (GBytes) bytes = NULL;

  self->notify = NULL;
  if (pl_keeper_flush (self, NULL) && self->campaign != NULL)
    {
      bytes = pl_campaign_to_bytes (self->campaign);
      pl_backups_add (self->file, bytes, PL_OCCASION_CLOSED, 0, NULL);
    }

  if (self->monitor != NULL)
    g_signal_handlers_disconnect_by_data (self->monitor, self);

  pl_keeper_abandon (self);
  g_clear_object (&self->monitor);
  g_object_unref (self->file);
  g_array_unref (self->copies);
  g_free (self->fingerprint);
  g_free (self->etag);
  g_clear_error (&self->error);
  g_clear_error (&self->backup_error);
  g_free (self);
}

GFile *
pl_keeper_get_file (const PlKeeper *self)
{
  return self->file;
}

const GError *
pl_keeper_get_error (const PlKeeper *self)
{
  return self->error;
}

GError *
pl_keeper_take_backup_error (PlKeeper *self)
{
  return g_steal_pointer (&self->backup_error);
}

void
pl_keeper_save (PlKeeper *self, const PlCampaign *campaign)
{
  g_clear_pointer (&self->campaign, pl_campaign_unref);
  self->campaign = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  self->is_dirty = self->is_fresh = TRUE;

  /* A change does not wait for a failed save's turn to be tried again. */
  if (self->error != NULL)
    g_clear_handle_id (&self->timer, g_source_remove);

  schedule_save (self, AUTOSAVE_DELAY_MS);
}

void
pl_keeper_back_up (PlKeeper *self, const PlCampaign *campaign, PlOccasion occasion, int battle)
{
  g_array_append_vals (
      self->copies, &(Copy){ g_atomic_rc_box_acquire ((PlCampaign *) campaign), occasion, battle },
      1);
}

gboolean
pl_keeper_flush (PlKeeper *self, GError **error)
{
  stop_saving (self);
  if (!self->is_dirty)
    return TRUE;

  prepare_save (self);
  write_out (self->save);
  finish_save (self);

  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}

void
pl_keeper_settle (PlKeeper *self, char *fingerprint)
{
  stop_saving (self);
  g_free (self->fingerprint);
  self->fingerprint = fingerprint;
  schedule_save (self, 0);
  set_error (self, NULL);
}

void
pl_keeper_abandon (PlKeeper *self)
{
  stop_saving (self);
  g_clear_pointer (&self->campaign, pl_campaign_unref);
  self->is_dirty = FALSE;
}
