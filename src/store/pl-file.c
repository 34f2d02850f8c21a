/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* It has only to tell one version from another. */
#define FINGERPRINT G_CHECKSUM_MD5

gboolean
pl_file_replace (GBytes *bytes, GFile *file, GError **error)
{
  g_autoptr (GFileInfo) link = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET,
                                                  G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) target = NULL;
  g_autofree char *path = NULL;

  /* Renaming over a symbolic link would cut it. */
  if (link != NULL && g_file_info_has_attribute (link, G_FILE_ATTRIBUTE_STANDARD_SYMLINK_TARGET))
    target = g_file_resolve_relative_path (folder, g_file_info_get_symlink_target (link));

  path = g_file_get_path (target != NULL ? target : file);
  if (path == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("Phaseline can save only to a folder on this computer."));
      return FALSE;
    }

  /* Renaming would get round its permissions. */
  if (g_access (path, F_OK) == 0 && g_access (path, W_OK) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, _ ("The file is read-only."));
      return FALSE;
    }

  return g_file_set_contents_full (
      path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
}

gboolean
pl_file_make_folder (GFile *file, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  return g_file_query_exists (folder, NULL)
         || g_file_make_directory_with_parents (folder, NULL, error);
}

char *
pl_file_fingerprint (GFile *file)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GChecksum) checksum = g_checksum_new (FINGERPRINT);
  guchar buffer[1 << 16];
  gssize length;

  if (stream == NULL)
    return NULL;

  while ((length = g_input_stream_read (G_INPUT_STREAM (stream), buffer, sizeof buffer, NULL, NULL))
         > 0)
    g_checksum_update (checksum, buffer, length);

  return g_strdup (g_checksum_get_string (checksum));
}

char *
pl_file_fingerprint_bytes (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (FINGERPRINT, bytes);
}

char *
pl_file_get_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_etag (info)) : NULL;
}
