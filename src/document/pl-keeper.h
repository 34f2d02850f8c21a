/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeping one campaign's file up to date: saving on another thread, making backups, and noticing
 * when somebody else has changed it. It lives on the main thread. */

#pragma once

#include "document/pl-backups.h"

typedef struct _PlKeeper PlKeeper;

typedef void (*PlKeeperFunc) (gpointer data);

/* @fingerprint, which it takes, is that of what @file is known to hold. @notify is called when a
 * save has ended, or the file is found to have changed. */
PlKeeper *pl_keeper_new (GFile *file, char *fingerprint, PlKeeperFunc notify, gpointer data);

/* Saves any change first, and calls nobody. */
void pl_keeper_free (PlKeeper *self);

GFile *pl_keeper_get_file (const PlKeeper *self);

/* Why the file is not up to date, or NULL. After PL_ERROR_CHANGED nothing is written until
 * pl_keeper_settle(). */
const GError *pl_keeper_get_error (const PlKeeper *self);

/* Hands over why a backup could not be made, if one could not. */
GError *pl_keeper_take_backup_error (PlKeeper *self);

/* These two hold the campaign. The backup is made with the next save. */
void pl_keeper_save (PlKeeper *self, const PlCampaign *campaign);
void
pl_keeper_back_up (PlKeeper *self, const PlCampaign *campaign, PlOccasion occasion, int battle);

gboolean pl_keeper_flush (PlKeeper *self, GError **error);

/* Takes @fingerprint as what the file holds, and so may be replaced. */
void pl_keeper_settle (PlKeeper *self, char *fingerprint);

/* Drops what has not been saved. */
void pl_keeper_abandon (PlKeeper *self);
