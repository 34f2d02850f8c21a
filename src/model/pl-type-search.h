/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Narrowing a catalogue down, for browsing. */

#pragma once

#include "model/pl-catalogue.h"

/* The nation of a type that every army may have. */
#define PL_ANY_NATION "Any"

typedef struct
{
  const char *text;   /* words from the name, id, nation or role */
  const char *nation; /* or NULL; the types of any nation pass too */
  int year;
  gboolean is_any_year; /* then @year only chooses among a type's rows */
  int kind, role;       /* or PL_NONE */
  gboolean is_only_own; /* those with the user's figures or price */
} PlTypeSearch;

/* One row for each id: the best matches first, and then by nation, role and name. */
PlCatalogue *pl_type_search_run (const PlTypeSearch *self, const PlCatalogue *types);

/* In order, and without PL_ANY_NATION. */
GStrv pl_type_search_list_nations (const PlCatalogue *types);
