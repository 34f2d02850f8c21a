/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-type-search.h"

#include "base/pl-text.h"
#include "model/pl-type-aliases.h"

typedef enum
{
  MATCH_WHOLE,
  MATCH_START,
  MATCH_WORDS,
  MATCH_NONE,
} Match;

typedef struct
{
  const PlStandType *type;
  Match match;
  char *order; /* by which BMP-2 comes before BMP-10 */
} Hit;

static void
clear_hit (gpointer data)
{
  g_free (((Hit *) data)->order);
}

static Match
match_text (const PlStandType *type, const char *text)
{
  g_autofree char *typed = pl_text_fold (text);
  g_autofree char *name = pl_text_fold (type->name);
  g_autofree char *id = pl_text_fold (type->id);
  g_autofree char *nation = pl_text_fold (type->nation);
  g_autofree char *role = pl_text_fold (pl_vocabulary_name (&pl_roles, (int) type->role));
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  g_auto (GStrv) aliases = pl_type_list_aliases (type);
  g_autofree char *other_names = g_strjoinv (" ", aliases);

  if (*typed == '\0' || g_str_equal (typed, name) || g_str_equal (typed, id))
    return MATCH_WHOLE;
  if (g_str_has_prefix (name, typed) || g_str_has_prefix (id, typed))
    return MATCH_START;

  for (int i = 0; words[i] != NULL; i++)
    {
      g_autofree char *word = pl_text_fold (words[i]);

      if (strstr (name, word) == NULL && strstr (id, word) == NULL
          && strstr (other_names, word) == NULL
          && !(g_str_equal (nation, "russia") && g_str_has_prefix ("soviet", word))
          && !g_str_has_prefix (nation, word) && !g_str_has_prefix (role, word))
        return MATCH_NONE;
    }

  return MATCH_WORDS;
}

static gboolean
is_universal (const PlStandType *type)
{
  return g_str_equal (type->nation, PL_ANY_NATION);
}

static gboolean
passes (const PlTypeSearch *self, const PlStandType *type)
{
  return (self->nation == NULL || g_str_equal (type->nation, self->nation) || is_universal (type))
         && (self->is_any_year || pl_stand_type_serves_in (type, self->year))
         && (self->kind == PL_NONE || self->kind == (int) type->kind)
         && (self->role == PL_NONE || self->role == (int) type->role)
         && (!self->is_only_own || type->source == PL_SOURCE_USER
             || type->cells[PL_COLUMN_POINTS] != NULL);
}

static int
compare_hits (gconstpointer first, gconstpointer second)
{
  const Hit *a = first;
  const Hit *b = second;

  if (a->match != b->match)
    return (int) a->match - (int) b->match;
  if (is_universal (a->type) != is_universal (b->type))
    return is_universal (a->type) - is_universal (b->type);
  if (!g_str_equal (a->type->nation, b->type->nation))
    return g_utf8_collate (a->type->nation, b->type->nation);

  return a->type->role != b->type->role ? (int) a->type->role - (int) b->type->role
                                        : strcmp (a->order, b->order);
}

PlCatalogue *
pl_type_search_run (const PlTypeSearch *self, const PlCatalogue *types)
{
  g_autoptr (PlCatalogue) matching = pl_catalogue_new ();
  g_autoptr (GArray) hits = g_array_new (FALSE, FALSE, sizeof (Hit));
  PlCatalogue *found = pl_catalogue_new ();

  g_array_set_clear_func (hits, clear_hit);

  for (int i = 0; i < (int) types->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (types, i);

      if (passes (self, type) && match_text (type, self->text) != MATCH_NONE)
        pl_catalogue_append (matching, type);
    }

  for (int i = 0; i < (int) matching->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (matching, i);

      if (pl_catalogue_find_nearest (matching, type->id, self->year) == i)
        g_array_append_vals (hits,
                             &(Hit){ type, match_text (type, self->text),
                                     g_utf8_collate_key_for_filename (type->name, -1) },
                             1);
    }

  g_array_sort (hits, compare_hits);
  for (guint i = 0; i < hits->len; i++)
    pl_catalogue_append (found, g_array_index (hits, Hit, i).type);

  return found;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

GStrv
pl_type_search_list_nations (const PlCatalogue *types)
{
  GPtrArray *nations = g_ptr_array_new ();

  for (int i = 0; i < (int) types->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (types, i);

      if (!is_universal (type)
          && !g_ptr_array_find_with_equal_func (nations, type->nation, g_str_equal, NULL))
        g_ptr_array_add (nations, g_strdup (type->nation));
    }

  g_ptr_array_sort (nations, compare_names);
  g_ptr_array_add (nations, NULL);

  return (GStrv) g_ptr_array_free (nations, FALSE);
}
