/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-library.h"

#include "store/pl-campaign-file.h"

static char *
data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "phaseline", name, NULL);
}

static GFile *
drafts_folder (void)
{
  g_autofree char *path = data_path ("drafts");

  return g_file_new_for_path (path);
}

GFile *
pl_library_new_draft (GError **error)
{
  g_autoptr (GFile) folder = drafts_folder ();
  g_autofree char *uuid = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (uuid, PL_FILE_SUFFIX, NULL);

  if (!g_file_query_exists (folder, NULL)
      && !g_file_make_directory_with_parents (folder, NULL, error))
    return NULL;

  return g_file_get_child (folder, name);
}

gboolean
pl_library_is_draft (GFile *file)
{
  g_autoptr (GFile) folder = drafts_folder ();

  return g_file_has_parent (file, folder);
}

GFile *
pl_library_types_file (void)
{
  g_autofree char *path = data_path ("types.xml");

  return g_file_new_for_path (path);
}

GFile *
pl_library_box_file (void)
{
  g_autofree char *path = data_path ("terrain-box.xml");

  return g_file_new_for_path (path);
}

GFile *
pl_library_backups_folder (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *key = g_compute_checksum_for_string (G_CHECKSUM_SHA256, uri, -1);
  g_autofree char *path = data_path ("backups");

  key[16] = '\0';
  return g_file_new_build_filename (path, key, NULL);
}

/* The list is a convenience: one that cannot be read or written starts again empty. */
static GBookmarkFile *
load_recents (void)
{
  g_autofree char *path = data_path ("recent.xbel");
  GBookmarkFile *recents = g_bookmark_file_new ();

  g_bookmark_file_load_from_file (recents, path, NULL);

  return recents;
}

void
pl_library_remember (GFile *file, const char *title)
{
  g_autoptr (GBookmarkFile) recents = load_recents ();
  g_autofree char *path = data_path ("recent.xbel");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *known = g_bookmark_file_get_title (recents, uri, NULL);

  if (g_strcmp0 (known, title) == 0)
    return;

  g_bookmark_file_set_title (recents, uri, title);
  g_bookmark_file_add_application (recents, uri, "Phaseline", "phaseline %u");
  g_mkdir_with_parents (folder, 0700);
  g_bookmark_file_to_file (recents, path, NULL);
}

static void
clear_recent (gpointer data)
{
  PlRecent *recent = data;

  g_object_unref (recent->file);
  g_free (recent->title);
  g_date_time_unref (recent->changed);
}

static int
compare_recents (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (((const PlRecent *) b)->changed, ((const PlRecent *) a)->changed);
}

static void
add_recent (GArray *list, GBookmarkFile *recents, GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autofree char *uri = g_file_get_uri (file);
  char *title;

  if (info == NULL)
    return;

  title = g_bookmark_file_get_title (recents, uri, NULL);
  g_array_append_vals (list,
                       &(PlRecent){ g_object_ref (file),
                                    title != NULL ? title : g_file_get_basename (file),
                                    g_file_info_get_modification_date_time (info) },
                       1);
}

GArray *
pl_library_list (void)
{
  g_autoptr (GBookmarkFile) recents = load_recents ();
  g_auto (GStrv) uris = g_bookmark_file_get_uris (recents, NULL);
  g_autoptr (GFile) folder = drafts_folder ();
  g_autoptr (GFileEnumerator) drafts = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (PlRecent));
  GFile *draft = NULL;

  g_array_set_clear_func (list, clear_recent);

  /* Drafts are found by looking, since this list is the only way to them. */
  while (drafts != NULL && g_file_enumerator_iterate (drafts, NULL, &draft, NULL, NULL)
         && draft != NULL)
    if (g_str_has_suffix (g_file_peek_path (draft), PL_FILE_SUFFIX))
      add_recent (list, recents, draft);

  for (int i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);

      if (!pl_library_is_draft (file))
        add_recent (list, recents, file);
    }

  g_array_sort (list, compare_recents);

  return list;
}
