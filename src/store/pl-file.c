/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-file.h"

#include <glib/gi18n.h>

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
