/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exporting types. */

#include "store/pl-type-columns.h"
#include "store/pl-type-sheet.h"

/* The source follows the cells, and is only for the reader's eye. */
#define SOURCE_FIELD (PL_FIELD_FIRST_CELL + PL_N_CELLS)
#define N_FIELDS (SOURCE_FIELD + 1)

static void
append_type (GString *sheet, const PlStandType *type)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  const char *fields[N_FIELDS] = {
    [PL_FIELD_ID] = type->id,
    [PL_FIELD_NAME] = type->name,
    [PL_FIELD_NATION] = type->nation,
    [PL_FIELD_KIND] = pl_vocabulary_name (&pl_kinds, (int) type->kind),
    [PL_FIELD_ROLE] = pl_vocabulary_name (&pl_roles, (int) type->role),
    [SOURCE_FIELD] = pl_vocabulary_name (&pl_sources, (int) type->source),
  };

  for (int cell = 0; cell < PL_N_CELLS; cell++)
    {
      GString *text = g_string_new (pl_notation_get (type, cell));

      /* A spreadsheet would take 1-38 or 01-10 for a date, but leaves an en dash alone. */
      if (cell != PL_COLUMN_TRAITS)
        g_string_replace (text, "-", "–", 0);

      fields[PL_FIELD_FIRST_CELL + cell] = text->str;
      g_ptr_array_add (texts, g_string_free (text, FALSE));
    }

  pl_sheet_append_row (sheet, fields, N_FIELDS);
}

GBytes *
pl_type_sheet_write (const PlCatalogue *types)
{
  PlSheetColumn columns[N_FIELDS] = { [SOURCE_FIELD] = { "source" } };
  GString *sheet;

  memcpy (columns, pl_type_columns, SOURCE_FIELD * sizeof *columns);
  sheet = pl_sheet_start (columns, N_FIELDS);
  for (int i = 0; i < (int) types->types->len; i++)
    append_type (sheet, pl_catalogue_get (types, i));

  return g_string_free_to_bytes (sheet);
}
