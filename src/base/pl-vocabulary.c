/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-vocabulary.h"

const char *
pl_vocabulary_name (const PlVocabulary *self, int value)
{
  g_assert (value >= 0 && value < self->n_terms);

  return self->terms[value].name;
}

int
pl_vocabulary_find (const PlVocabulary *self, const char *name)
{
  for (int i = 0; i < self->n_terms; i++)
    if (g_ascii_strcasecmp (self->terms[i].name, name) == 0)
      return i;

  return PL_NONE;
}

char *
pl_vocabulary_list (const PlVocabulary *self)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < self->n_terms; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", self->terms[i].name);

  return g_string_free (list, FALSE);
}
