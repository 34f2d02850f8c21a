/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-backups.h"

#include "document/pl-library.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"

/* The oldest go once a campaign's backups come to this much, but so many always stay. */
#define MOST_BYTES ((goffset) 500 << 20)
#define LEAST_KEPT 10

#define ROUTINE_KEPT 3

static const PlTerm occasion_terms[] = { { "battle" },    { "aftermath" }, { "correction" },
                                         { "restoring" }, { "replaced" },  { "closed" },
                                         { "unsaved" } };
static const PlVocabulary occasions = PL_VOCABULARY (occasion_terms);

static int
count_corrections (const PlCampaign *campaign, int battle)
{
  int count = 0;

  for (guint i = 0; i < campaign->ledger->entries->len; i++)
    count += pl_ledger_entry (campaign->ledger, i)->kind == PL_ENTRY_CORRECTED
             && pl_ledger_entry (campaign->ledger, i)->battle == battle;

  return count;
}

gboolean
pl_backups_are_due (const PlCampaign *before,
                    const PlCampaign *after,
                    PlOccasion *occasion,
                    int *battle)
{
  for (guint i = 0; i < after->battles->len; i++)
    {
      const PlBattle *now = pl_campaign_battle (after, i);
      const PlBattle *then = pl_campaign_find_numbered_battle (before, now->number);

      if (then == now || (then != NULL && !now->accepted))
        continue;

      /* New ratings or tables copy every battle, and change none. */
      if (then != NULL && then->accepted
          && count_corrections (after, now->number) == count_corrections (before, now->number))
        continue;

      *occasion = then == NULL     ? PL_OCCASION_BATTLE
                  : then->accepted ? PL_OCCASION_CORRECTION
                                   : PL_OCCASION_AFTERMATH;
      *battle = now->number;
      return TRUE;
    }

  return FALSE;
}

static void
clear_backup (gpointer data)
{
  g_object_unref (((PlBackup *) data)->file);
  g_date_time_unref (((PlBackup *) data)->made);
}

static int
compare_backups (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (((const PlBackup *) b)->made, ((const PlBackup *) a)->made);
}

/* 20261231T193005.000000Z_battle_2.phaseline */
static void
read_name (GArray *backups, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_auto (GStrv) parts = g_strsplit (name, "_", 0);
  int occasion = g_strv_length (parts) == 3 && g_str_has_suffix (name, PL_FILE_SUFFIX)
                     ? pl_vocabulary_find (&occasions, parts[1])
                     : PL_NONE;
  GDateTime *made = occasion != PL_NONE ? g_date_time_new_from_iso8601 (parts[0], NULL) : NULL;

  if (made != NULL)
    g_array_append_vals (backups,
                         &(PlBackup){ g_object_ref (file), made, (PlOccasion) occasion,
                                      (int) g_ascii_strtoll (parts[2], NULL, 10) },
                         1);
}

GArray *
pl_backups_list (GFile *file)
{
  g_autoptr (GFile) folder = pl_library_backups_folder (file);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GArray *backups = g_array_new (FALSE, FALSE, sizeof (PlBackup));
  GFile *child = NULL;

  g_array_set_clear_func (backups, clear_backup);

  while (children != NULL && g_file_enumerator_iterate (children, NULL, &child, NULL, NULL)
         && child != NULL)
    read_name (backups, child);

  g_array_sort (backups, compare_backups);
  return backups;
}

static void
prune (GFile *file)
{
  g_autoptr (GArray) backups = pl_backups_list (file);
  int counts[G_N_ELEMENTS (occasion_terms)] = { 0 };
  goffset total = 0;

  for (guint i = 0; i < backups->len; i++)
    {
      const PlBackup *backup = pl_backups_get (backups, i);
      g_autoptr (GFileInfo) info = g_file_query_info (backup->file, G_FILE_ATTRIBUTE_STANDARD_SIZE,
                                                      G_FILE_QUERY_INFO_NONE, NULL, NULL);

      total += info != NULL ? g_file_info_get_size (info) : 0;
      if ((total > MOST_BYTES && i >= LEAST_KEPT)
          || (backup->occasion >= PL_OCCASION_CLOSED && ++counts[backup->occasion] > ROUTINE_KEPT))
        g_file_delete (backup->file, NULL, NULL);
    }
}

static GFile *
make_place (GFile *file, PlOccasion occasion, int battle, GError **error)
{
  g_autoptr (GFile) folder = pl_library_backups_folder (file);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *date = g_date_time_format (now, "%Y%m%dT%H%M%S.%fZ");
  g_autofree char *name = g_strdup_printf ("%s_%s_%d" PL_FILE_SUFFIX, date,
                                           pl_vocabulary_name (&occasions, (int) occasion), battle);
  g_autoptr (GFile) place = g_file_get_child (folder, name);

  return pl_file_make_folder (place, error) ? g_steal_pointer (&place) : NULL;
}

gboolean
pl_backups_add (GFile *file, GBytes *bytes, PlOccasion occasion, int battle, GError **error)
{
  g_autoptr (GFile) place = make_place (file, occasion, battle, error);

  if (place == NULL || !pl_file_replace (bytes, place, error))
    return FALSE;

  prune (file);
  return TRUE;
}

gboolean
pl_backups_add_as_is (GFile *file, GError **error)
{
  g_autoptr (GFile) place = NULL;

  if (!g_file_query_exists (file, NULL))
    return TRUE;

  place = make_place (file, PL_OCCASION_REPLACED, 0, error);
  if (place == NULL || !g_file_copy (file, place, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
    return FALSE;

  prune (file);

  return TRUE;
}

const PlBackup *
pl_backups_find_good (const GArray *backups)
{
  for (guint i = 0; i < backups->len; i++)
    {
      g_autoptr (PlCampaign) campaign = pl_campaign_load (pl_backups_get (backups, i)->file, NULL);

      if (campaign != NULL)
        return pl_backups_get (backups, i);
    }

  return NULL;
}

gboolean
pl_backups_recover (GFile *file, GFile *backup, GError **error)
{
  g_autoptr (GBytes) bytes = g_file_load_bytes (backup, NULL, NULL, error);

  return bytes != NULL && pl_backups_add_as_is (file, error)
         && pl_file_replace (bytes, file, error);
}

void
pl_backups_copy (GFile *from, GFile *to, gboolean moves)
{
  g_autoptr (GArray) backups = pl_backups_list (from);
  g_autoptr (GFile) folder = pl_library_backups_folder (to);

  for (guint i = 0; i < backups->len; i++)
    {
      GFile *old = pl_backups_get (backups, i)->file;
      g_autofree char *name = g_file_get_basename (old);
      g_autoptr (GFile) place = g_file_get_child (folder, name);

      if (pl_file_make_folder (place, NULL))
        (moves ? g_file_move : g_file_copy) (old, place, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
    }
}
