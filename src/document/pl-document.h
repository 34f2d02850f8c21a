/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The open campaign: its undo history, and keeping its file up to date. It lives on the main
 * thread, and saves on another. */

#pragma once

#include <gio/gio.h>

#include "model/pl-campaign.h"

typedef struct _PlDocument PlDocument;

typedef struct
{
  void (*changed) (gpointer data); /* the campaign is another one */
  void (*saved) (gpointer data);   /* a save has ended, well or badly */
  gpointer data;
} PlDocumentObserver;

PlDocument *pl_document_open (GFile *file, GError **error);

/* Takes @campaign, and saves it at once among the drafts, so that it is safe without a name. */
PlDocument *pl_document_new_draft (PlCampaign *campaign, GError **error);

/* Takes @campaign, to try changes on. It has no file, and is never saved. */
PlDocument *pl_document_new_scratch (PlCampaign *campaign);

/* Saves any change first. */
void pl_document_free (PlDocument *self);

void pl_document_observe (PlDocument *self, const PlDocumentObserver *observer);

/* Valid until the next change. */
const PlCampaign *pl_document_get_campaign (const PlDocument *self);
GFile *pl_document_get_file (const PlDocument *self);
gboolean pl_document_is_draft (const PlDocument *self);

/* Why the last save failed, or PL_ERROR_CHANGED if somebody else has written to the file; or NULL.
 */
const GError *pl_document_get_save_error (const PlDocument *self);

/* Takes @campaign, a changed copy of the present one, as one step of the history. */
void pl_document_commit (PlDocument *self, PlCampaign *campaign);

/* The same, without making a step of the history. */
void pl_document_amend (PlDocument *self, PlCampaign *campaign);

/* Beyond what was done since the file was opened, undo goes on back through its battles. */
gboolean pl_document_can_undo (const PlDocument *self);
gboolean pl_document_has_steps (const PlDocument *self); /* since it was opened */
gboolean pl_document_can_redo (const PlDocument *self);
void pl_document_undo (PlDocument *self);
void pl_document_redo (PlDocument *self);

/* The campaign that undo would bring back. */
PlCampaign *pl_document_preview_undo (const PlDocument *self);

/* Waits until the file is up to date. */
gboolean pl_document_flush (PlDocument *self, GError **error);

/* Carries on in @file. A draft that has been given a name is deleted, and a file that is replaced
 * is kept among the backups. */
gboolean pl_document_save_as (PlDocument *self, GFile *file, GError **error);

/* Hands over why a backup could not be made, if one could not. */
GError *pl_document_take_backup_error (PlDocument *self);

/* Goes back to @backup, as one step, having backed up the present. */
gboolean pl_document_restore (PlDocument *self, GFile *backup, GError **error);

/* The two ways on from PL_ERROR_CHANGED. Each keeps the version that loses among the backups. */
gboolean pl_document_reload (PlDocument *self, GError **error);
gboolean pl_document_overwrite (PlDocument *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlDocument, pl_document_free)
