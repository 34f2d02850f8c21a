/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-type-index.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "base/pl-text.h"
#include "model/pl-type-aliases.h"

#define N_SUGGESTIONS 3
#define MAX_COMPARED 64

typedef struct
{
  const PlStandType *type;
  char *id, *name; /* folded */
  GStrv aliases;
  int distance;
} Entry;

struct _PlTypeIndex
{
  int year;
  GArray *entries;   /* one for each id: the row that best suits the year */
  GHashTable *names; /* from a folded id or name to its row */
};

static void
clear_entry (gpointer data)
{
  g_free (((Entry *) data)->id);
  g_free (((Entry *) data)->name);
  g_strfreev (((Entry *) data)->aliases);
}

/* An id outranks a name, and a name an alias. The charts give two types one name, and the first of
 * those keeps it. */
static void
claim (PlTypeIndex *self, char *word, const PlStandType *type)
{
  const PlStandType *holder = g_hash_table_lookup (self->names, word);

  if (holder == NULL
      || (!pl_stand_type_serves_in (holder, self->year)
          && pl_stand_type_serves_in (type, self->year)))
    g_hash_table_insert (self->names, word, (gpointer) type);
}

PlTypeIndex *
pl_type_index_new (const PlCatalogue *catalogue, int year)
{
  PlTypeIndex *self = g_new (PlTypeIndex, 1);

  *self = (PlTypeIndex){ year, g_array_new (FALSE, FALSE, sizeof (Entry)),
                         g_hash_table_new (g_str_hash, g_str_equal) };
  g_array_set_clear_func (self->entries, clear_entry);

  for (int i = 0; i < (int) catalogue->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (catalogue, i);

      if (pl_catalogue_find_nearest (catalogue, type->id, year) == i)
        g_array_append_vals (self->entries,
                             &(Entry){ type, pl_text_fold (type->id), pl_text_fold (type->name),
                                       pl_type_list_aliases (type) },
                             1);
    }

  for (guint i = 0; i < self->entries->len; i++)
    claim (self, g_array_index (self->entries, Entry, i).name,
           g_array_index (self->entries, Entry, i).type);
  for (guint i = 0; i < self->entries->len; i++)
    for (char **alias = g_array_index (self->entries, Entry, i).aliases; *alias != NULL; alias++)
      claim (self, *alias, g_array_index (self->entries, Entry, i).type);
  for (guint i = 0; i < self->entries->len; i++)
    g_hash_table_insert (self->names, g_array_index (self->entries, Entry, i).id,
                         (gpointer) g_array_index (self->entries, Entry, i).type);

  return self;
}

void
pl_type_index_free (PlTypeIndex *self)
{
  g_hash_table_unref (self->names);
  g_array_unref (self->entries);
  g_free (self);
}

/* Levenshtein's, except that what @name has before and after the part that matches costs a tenth:
 * people type "Bradley" for "M2A2 Bradley". */
static int
measure_distance (const char *typed, const char *name)
{
  const int edit = 10;
  int length = (int) MIN (strlen (name), MAX_COMPARED);
  int costs[MAX_COMPARED + 1];
  int least = G_MAXINT;

  for (int j = 0; j <= length; j++)
    costs[j] = j;

  for (int i = 0; i < MAX_COMPARED && typed[i] != '\0'; i++)
    {
      int diagonal = costs[0];

      costs[0] += edit;
      for (int j = 1; j <= length; j++)
        {
          int replaced = diagonal + (typed[i] == name[j - 1] ? 0 : edit);

          diagonal = costs[j];
          costs[j] = MIN (replaced, MIN (costs[j], costs[j - 1]) + edit);
        }
    }

  for (int j = 0; j <= length; j++)
    least = MIN (least, costs[j] + length - j);

  return least;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return ((const Entry *) a)->distance - ((const Entry *) b)->distance;
}

/* For a type that is out of its period, others of its nation and role come first. */
static char *
suggest (const PlTypeIndex *self, const char *folded, const PlStandType *meant)
{
  const int unlike = 1000;
  g_autoptr (GArray) ranked = g_array_new (FALSE, FALSE, sizeof (Entry));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry entry = g_array_index (self->entries, Entry, i);

      entry.distance =
          MIN (measure_distance (folded, entry.id), measure_distance (folded, entry.name));
      for (char **alias = entry.aliases; *alias != NULL; alias++)
        entry.distance = MIN (entry.distance, measure_distance (folded, *alias));
      if (meant != NULL
          && (entry.type->role != meant->role || !g_str_equal (entry.type->nation, meant->nation)))
        entry.distance += unlike;
      if (pl_stand_type_serves_in (entry.type, self->year))
        g_array_append_val (ranked, entry);
    }

  g_array_sort (ranked, compare_entries);
  for (guint i = 0; i < MIN (ranked->len, N_SUGGESTIONS); i++)
    g_string_append_printf (text, "%s%s (%s)", i > 0 ? ", " : "",
                            g_array_index (ranked, Entry, i).type->name,
                            g_array_index (ranked, Entry, i).type->id);

  return g_string_free (text, FALSE);
}

static char *
describe_fault (const PlTypeIndex *self, const char *name, const PlStandType *type)
{
  if (type == NULL)
    return g_strdup_printf (_ ("There is no type “%s”."), name);
  if (type->first_year > self->year)
    return g_strdup_printf (_ ("%s is not in service in %d: its period begins in %d."), type->name,
                            self->year, type->first_year);

  return g_strdup_printf (_ ("%s is not in service in %d: its period ends in %d."), type->name,
                          self->year, type->last_year);
}

const PlStandType *
pl_type_index_find (const PlTypeIndex *self, const char *name, GError **error)
{
  g_autofree char *folded = pl_text_fold (name);
  const PlStandType *type = g_hash_table_lookup (self->names, folded);
  g_autofree char *fault = NULL;
  g_autofree char *nearest = NULL;

  if (type != NULL && pl_stand_type_serves_in (type, self->year))
    return type;

  fault = describe_fault (self, name, type);
  nearest = suggest (self, folded, type);
  if (*nearest == '\0')
    g_set_error_literal (error, PL_ERROR, PL_ERROR_NOT_FOUND, fault);
  else
    /* Translators: what is wrong with a type, and a list of others */
    g_set_error (error, PL_ERROR, PL_ERROR_NOT_FOUND, _ ("%s Nearest matches: %s."), fault,
                 nearest);

  return NULL;
}
