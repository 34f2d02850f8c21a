/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The user's campaigns: the recent ones, and drafts that have no name yet. Both are kept in the
 * user's data folder. */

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

void pl_library_remember (GFile *file, const char *title);

/* An array of PlRecent that still exist, the last changed first. */
GArray *pl_library_list (void);
