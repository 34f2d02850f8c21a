/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A first pass over one of our XML files, which counts and keeps nothing. An order can take a
 * hundred times as much room in memory as in the file, so limits that were checked only while
 * reading would come too late. docs/limits.md lists them. */

#pragma once

#include <gio/gio.h>

#define PL_MAX_FILE_MEGABYTES 256
#define PL_MAX_XML_DEPTH 32
#define PL_MAX_XML_ATTRIBUTES 64

/* Fails if the rest of @stream is past a limit or declares a document type. Any other fault is left
 * for the reader to find. It puts the stream back where it was, and passes one that cannot seek. */
gboolean pl_census_take (GInputStream *stream, GError **error);

GError *pl_census_size_error_new (void);
GError *pl_census_doctype_error_new (void);
