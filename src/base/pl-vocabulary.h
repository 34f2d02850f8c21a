/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names of an enum's values, as files and the command line spell them. */

#pragma once

#include <glib.h>

/* No stand, side, term or value. */
#define PL_NONE (-1)

typedef struct
{
  const char *name;
  const char *section; /* of the rulebook, or NULL */
} PlTerm;

typedef struct
{
  const PlTerm *terms;
  int n_terms;
} PlVocabulary;

#define PL_VOCABULARY(terms)                                                                       \
  {                                                                                                \
    (terms), G_N_ELEMENTS (terms)                                                                  \
  }

const char *pl_vocabulary_name (const PlVocabulary *self, int value);

/* Returns PL_NONE for an unknown name. Letter case does not matter. */
int pl_vocabulary_find (const PlVocabulary *self, const char *name);

/* Every name, separated by commas, for an error message. */
char *pl_vocabulary_list (const PlVocabulary *self);
