/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-packed-file.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "base/pl-error.h"

#define BLOCK_SIZE ((gsize) 64 * 1024)

/* Maps pack to a twentieth at best. The allowance is for tiles of the sea, which pack to nothing.
 */
#define MAX_RATIO 200
#define ALLOWANCE ((goffset) 64 * 1024 * 1024)

struct _PlPackedFile
{
  struct archive *archive;
  char *name;
  goffset size;
  goffset unpacked;
  gboolean is_in_entry;
};

static void
report_damage (const PlPackedFile *self, GError **error)
{
  const char *said = archive_error_string (self->archive);
  g_autofree char *cause = g_utf8_make_valid (said != NULL ? said : "?", -1);

  g_set_error (error, PL_ERROR, PL_ERROR_DAMAGED,
               _ ("The file cannot be unpacked (%s). It may be cut short: download it again."),
               cause);
}

PlPackedFile *
pl_packed_file_open (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GFileInfo) info =
      stream != NULL
          ? g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, error)
          : NULL;
  g_autoptr (PlPackedFile) self = NULL;

  if (info == NULL)
    return NULL;

  if (g_file_peek_path (file) == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("The file is not on this computer. Copy it here first."));
      return NULL;
    }

  self = g_new (PlPackedFile, 1);
  *self = (PlPackedFile){ archive_read_new (), g_file_get_basename (file),
                          g_file_info_get_size (info) };
  archive_read_support_filter_gzip (self->archive);
  archive_read_support_filter_bzip2 (self->archive);
  archive_read_support_format_zip (self->archive);
  archive_read_support_format_raw (self->archive);
  archive_read_support_format_empty (self->archive);
  if (archive_read_open_filename (self->archive, g_file_peek_path (file), BLOCK_SIZE) == ARCHIVE_OK)
    return g_steal_pointer (&self);

  report_damage (self, error);

  return NULL;
}

void
pl_packed_file_free (PlPackedFile *self)
{
  archive_read_free (self->archive);
  g_free (self->name);
  g_free (self);
}

/* Returns FALSE if that is too many. */
static gboolean
count_unpacked (PlPackedFile *self, gssize n_bytes, GError **error)
{
  self->unpacked += n_bytes;
  if (self->unpacked <= ALLOWANCE + MAX_RATIO * archive_filter_bytes (self->archive, -1))
    return TRUE;

  g_set_error (
      error, PL_ERROR, PL_ERROR_REFUSED,
      _ ("The file unpacks to more than %d times its size, which no real map does. Download it again."),
      MAX_RATIO);

  return FALSE;
}

/* libarchive may have to unpack an entry to get past it, and would do that without any limit. */
static gboolean
skip_entry (PlPackedFile *self, GError **error)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  gssize n_read;

  while ((n_read = archive_read_data (self->archive, block, BLOCK_SIZE)) > 0)
    if (!count_unpacked (self, n_read, error))
      return FALSE;

  return TRUE;
}

const char *
pl_packed_file_next (PlPackedFile *self, GError **error)
{
  struct archive_entry *entry;
  int status;

  if (self->is_in_entry && !skip_entry (self, error))
    return NULL;

  status = archive_read_next_header (self->archive, &entry);
  self->is_in_entry = status == ARCHIVE_OK || status == ARCHIVE_WARN;
  if (status < ARCHIVE_WARN)
    report_damage (self, error);
  if (status < ARCHIVE_WARN || status == ARCHIVE_EOF)
    return NULL;

  if (archive_format (self->archive) == ARCHIVE_FORMAT_RAW
      || archive_entry_pathname (entry) == NULL)
    return self->name;

  return archive_entry_pathname (entry);
}

gssize
pl_packed_file_read (PlPackedFile *self, void *buffer, gsize size, GError **error)
{
  gssize n_read = archive_read_data (self->archive, buffer, size);

  if (n_read < 0)
    report_damage (self, error);

  return n_read >= 0 && count_unpacked (self, n_read, error) ? n_read : -1;
}

double
pl_packed_file_fraction (const PlPackedFile *self)
{
  return MIN ((double) archive_filter_bytes (self->archive, -1) / (double) MAX (self->size, 1), 1);
}
