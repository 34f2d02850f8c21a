/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writing a file safely. */

#pragma once

#include <gio/gio.h>

/* Replaces @file in one step, or leaves it as it was. Any thread may call it. */
gboolean pl_file_replace (GBytes *bytes, GFile *file, GError **error);

/* Makes the folder that @file is to go in, if that is not there. */
gboolean pl_file_make_folder (GFile *file, GError **error);

/* The same for the same contents. The first returns NULL if there is no such file. */
char *pl_file_fingerprint (GFile *file);
char *pl_file_fingerprint_bytes (GBytes *bytes);

/* Quicker, but it also changes when the file is only touched. It may be NULL. */
char *pl_file_get_etag (GFile *file);
