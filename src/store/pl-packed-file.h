/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading a file that may be gzipped, or the entries of a zip file, a block at a time. */

#pragma once

#include <gio/gio.h>

typedef struct _PlPackedFile PlPackedFile;

PlPackedFile *pl_packed_file_open (GFile *file, GError **error);
void pl_packed_file_free (PlPackedFile *self);

/* Moves to the next entry, and returns its name. A file that is no archive has one, with its own
 * name. Returns NULL, with no error, after the last. */
const char *pl_packed_file_next (PlPackedFile *self, GError **error);

/* Returns 0 at the end of the entry, and -1 with an error. */
gssize pl_packed_file_read (PlPackedFile *self, void *buffer, gsize size, GError **error);

/* How much of the file on disk has been read, from 0 to 1. */
double pl_packed_file_fraction (const PlPackedFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlPackedFile, pl_packed_file_free)
