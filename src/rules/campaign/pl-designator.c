/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-designator.h"

#define MAX_NUMBER 999999
#define LONGEST_PREFIX 3

struct _PlDesignator
{
  GHashTable *names;
  GHashTable *words;   /* that start names of more than one */
  GHashTable *highest; /* from a prefix to the highest number that follows it */
  GHashTable *repeats; /* from an initial to how many units have wanted it */
};

static GHashTable *
table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static int
look_up (GHashTable *table, const char *key)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (table, key));
}

/* Returns the prefix, or NULL if @name is no designation. */
static char *
split (const char *name, int *number)
{
  const char *slash = strrchr (name, '/');
  guint64 value;

  if (slash == NULL || !g_ascii_string_to_unsigned (slash + 1, 10, 1, MAX_NUMBER, &value, NULL))
    return NULL;

  *number = (int) value;

  return g_strndup (name, (gsize) (slash - name));
}

PlDesignator *
pl_designator_new (const PlSide *side)
{
  PlDesignator *self = g_new (PlDesignator, 1);

  *self = (PlDesignator){ table_new (), table_new (), table_new (), table_new () };
  for (guint i = 0; i < side->units->len; i++)
    {
      const GPtrArray *stands = ((const PlUnit *) g_ptr_array_index (side->units, i))->stands;

      for (guint j = 0; j < stands->len; j++)
        pl_designator_take (self, ((const PlStand *) g_ptr_array_index (stands, j))->name);
    }

  return self;
}

void
pl_designator_free (PlDesignator *self)
{
  g_hash_table_unref (self->names);
  g_hash_table_unref (self->words);
  g_hash_table_unref (self->highest);
  g_hash_table_unref (self->repeats);
  g_free (self);
}

gboolean
pl_designator_is_taken (const PlDesignator *self, const char *name)
{
  return g_hash_table_contains (self->names, name);
}

void
pl_designator_take (PlDesignator *self, const char *name)
{
  int number = 0;
  g_autofree char *prefix = split (name, &number);

  g_hash_table_add (self->names, g_strdup (name));

  /* What comes before a figure's role is its unit's prefix too. */
  if (prefix == NULL && strchr (name, ' ') != NULL)
    g_hash_table_add (self->words, g_strndup (name, strcspn (name, " ")));
  if (prefix != NULL && number > look_up (self->highest, prefix))
    g_hash_table_insert (self->highest, g_steal_pointer (&prefix), GINT_TO_POINTER (number));
}

/* The number that @name starts with, or else its first letter. */
static char *
find_initial (const char *name)
{
  const gsize longest_number = 3;

  while (*name != '\0' && !g_unichar_isalnum (g_utf8_get_char (name)))
    name = g_utf8_next_char (name);

  if (g_ascii_isdigit (*name))
    return g_strndup (name, MIN (strspn (name, "0123456789"), longest_number));

  return *name != '\0' ? g_utf8_strup (name, g_utf8_next_char (name) - name) : g_strdup ("U");
}

/* A second A Company is A2, and a second 1st Battalion is 1.2. */
static char *
make_prefix (PlDesignator *self, const char *unit_name)
{
  g_autofree char *initial = find_initial (unit_name);
  int repeat = MAX (look_up (self->repeats, initial), 1);
  char *prefix = g_strdup (initial);

  while (g_hash_table_contains (self->highest, prefix)
         || g_hash_table_contains (self->words, prefix))
    {
      g_free (prefix);
      prefix = g_strdup_printf ("%s%s%d", initial, g_ascii_isdigit (*initial) ? "." : "", ++repeat);
    }

  g_hash_table_insert (self->repeats, g_steal_pointer (&initial), GINT_TO_POINTER (repeat));

  return prefix;
}

char *
pl_designator_next (PlDesignator *self, const PlUnit *unit)
{
  g_autofree char *prefix = NULL;
  char *name;
  int number;

  for (guint i = 0; prefix == NULL && i < unit->stands->len; i++)
    prefix = split (((const PlStand *) g_ptr_array_index (unit->stands, i))->name, &number);
  if (prefix == NULL)
    prefix = make_prefix (self, unit->name);

  name = g_strdup_printf ("%s/%d", prefix, look_up (self->highest, prefix) + 1);
  pl_designator_take (self, name);

  return name;
}

char *
pl_designator_name_figure (PlDesignator *self, const PlUnit *unit, const char *type)
{
  const char *first =
      unit->stands->len > 0 ? ((const PlStand *) g_ptr_array_index (unit->stands, 0))->name : "";
  gsize length = strcspn (first, " ");
  g_autofree char *prefix = first[length] == ' ' && length <= LONGEST_PREFIX
                                ? g_strndup (first, length)
                                : make_prefix (self, unit->name);
  g_autofree char *role = g_strchomp (g_strndup (type, strcspn (type, "(")));
  char *name = g_strdup_printf ("%s %s", prefix, role);

  for (int number = 2; pl_designator_is_taken (self, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %s %d", prefix, role, number);
    }

  return name;
}
