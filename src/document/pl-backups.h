/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dated copies of a campaign's file, in the user's data folder. Any thread may call these. */

#pragma once

#include "model/pl-campaign.h"
#include <gio/gio.h>

typedef enum
{
  PL_OCCASION_BATTLE,
  PL_OCCASION_AFTERMATH,
  PL_OCCASION_CORRECTION,
  PL_OCCASION_RESTORING,
  PL_OCCASION_REPLACED, /* what somebody else had put in the file, or damage */
  PL_OCCASION_CLOSED,   /* of these last two only the newest few are kept */
  PL_OCCASION_UNSAVED,
} PlOccasion;

typedef struct
{
  GFile *file;
  GDateTime *made;
  PlOccasion occasion;
  int battle; /* its number, or 0 */
} PlBackup;

/* Whether going from @before to @after calls for a backup of the first. If so it sets the rest. */
gboolean pl_backups_are_due (const PlCampaign *before,
                             const PlCampaign *after,
                             PlOccasion *occasion,
                             int *battle);

gboolean
pl_backups_add (GFile *file, GBytes *bytes, PlOccasion occasion, int battle, GError **error);

/* Keeps what is in @file now, if there is such a file. */
gboolean pl_backups_add_as_is (GFile *file, GError **error);

/* An array of PlBackup, the newest first. */
GArray *pl_backups_list (GFile *file);

/* The newest of @backups that opens, or NULL. */
const PlBackup *pl_backups_find_good (const GArray *backups);

/* Puts @backup in the place of a damaged @file, which is kept among the backups. */
gboolean pl_backups_recover (GFile *file, GFile *backup, GError **error);

/* For a campaign that carries on under another name. */
void pl_backups_copy (GFile *from, GFile *to, gboolean moves);

static inline const PlBackup *
pl_backups_get (const GArray *backups, guint index)
{
  return &g_array_index (backups, PlBackup, index);
}
