/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Types for tests, written as a sheet. */

#pragma once

#include "store/pl-type-sheet.h"

static inline PlCatalogue *
try_sheet (const char *text, const PlCatalogue *known, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (PlCatalogue) none = pl_catalogue_new ();

  return pl_type_sheet_read (bytes, known != NULL ? known : none, NULL, error);
}

/* @known may be NULL. */
static inline PlCatalogue *
read_sheet (const char *text, const PlCatalogue *known)
{
  g_autoptr (GError) error = NULL;
  PlCatalogue *rows = try_sheet (text, known, &error);

  g_assert_no_error (error);

  return rows;
}

static inline const PlStandType *
row_of (const PlCatalogue *types, const char *id, int year)
{
  return pl_catalogue_get (types, pl_catalogue_find (types, id, year));
}
