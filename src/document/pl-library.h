/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The user's data folder: recent campaigns, drafts that have no name yet, and the user's types
 * and terrain. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  GFile *file;
  char *title;
  GDateTime *changed;
} PlRecent;

/* A new place among the drafts. */
GFile *pl_library_new_draft (GError **error);
gboolean pl_library_is_draft (GFile *file);

/* Where the user's own types and terrain box are, or would be. */
GFile *pl_library_types_file (void);
GFile *pl_library_box_file (void);

void pl_library_remember (GFile *file, const char *title);

/* An array of PlRecent that still exist, the last changed first. */
GArray *pl_library_list (void);

/* The folder for the backups of @file, which may not exist. */
GFile *pl_library_backups_folder (GFile *file);
