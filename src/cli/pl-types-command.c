/* SPDX-License-Identifier: GPL-3.0-or-later */

/* types: listing, importing and exporting them. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/pl-command.h"
#include "document/pl-type-library.h"
#include "narrate/pl-type-words.h"
#include "rules/fft2/pl-points.h"
#include "store/pl-file.h"
#include "store/pl-sheet.h"
#include "store/pl-type-sheet.h"

#define ANY_YEAR G_MAXINT

/* One row stands for all of an id's years: the user's own, or else the printed, and the latest of
 * those. */
static gboolean
outranks (const PlStandType *row, const PlStandType *other)
{
  static const int ranks[] = {
    [PL_SOURCE_ESTIMATED] = 0, [PL_SOURCE_PRINTED] = 1, [PL_SOURCE_USER] = 2
  };

  return row->source != other->source ? ranks[row->source] > ranks[other->source]
                                      : row->first_year > other->first_year;
}

static gboolean
is_listed (const PlCatalogue *types, int index, int year)
{
  const PlStandType *type = pl_catalogue_get (types, index);

  if (year != ANY_YEAR)
    return pl_stand_type_serves_in (type, year)
           && pl_catalogue_find (types, type->id, year) == index;

  for (int i = 0; i < (int) types->types->len; i++)
    {
      const PlStandType *other = pl_catalogue_get (types, i);

      if (g_ascii_strcasecmp (other->id, type->id) == 0
          && (i < index ? !outranks (type, other) : outranks (other, type)))
        return FALSE;
    }

  return TRUE;
}

static void
describe (PlCommand *command, const PlStandType *type)
{
  g_autofree char *period = g_strdup_printf ("%d-%d", type->first_year, type->last_year);
  g_autofree char *points = pl_type_words_points (type);
  const char *source = pl_vocabulary_name (&pl_sources, (int) type->source);

  json_builder_begin_object (command->builder);
  pl_command_add_string (command, "id", type->id);
  pl_command_add_string (command, "name", type->name);
  pl_command_add_string (command, "source", source);
  pl_command_add_string (command, "nation", type->nation);
  pl_command_add_string (command, "kind", pl_vocabulary_name (&pl_kinds, (int) type->kind));
  pl_command_add_string (command, "role", pl_vocabulary_name (&pl_roles, (int) type->role));
  pl_command_add_string (command, "period", period);
  pl_command_add_int (command, "points", pl_points_of_type (type));
  pl_command_add_string (command, "points_source",
                         type->cells[PL_COLUMN_POINTS] != NULL ? "user" : "estimated");
  json_builder_end_object (command->builder);

  g_string_append_printf (command->text, "%-26s %-8s %s  %-9s %*s%s  %s\n", type->id, type->nation,
                          period, source, 5 - (int) g_utf8_strlen (points, -1), "", points,
                          type->name);
}

static void
list (PlCommand *command, const PlCatalogue *types, int year)
{
  pl_command_begin_array (command, "types");
  for (int i = 0; i < (int) types->types->len; i++)
    if (is_listed (types, i, year))
      describe (command, pl_catalogue_get (types, i));
  json_builder_end_array (command->builder);
}

static gboolean
import (PlCommand *command, PlTypeLibrary *library, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = pl_sheet_load (file, error);
  g_autofree char *remark = NULL;
  g_autoptr (PlCatalogue) rows =
      bytes != NULL ? pl_type_sheet_read (bytes, library->types, &remark, error) : NULL;
  g_autofree char *summary = NULL;
  PlTypeTally tally;

  if (rows == NULL)
    {
      g_prefix_error (error, _ ("Nothing was imported from %s.\n"), name);
      return FALSE;
    }

  if (!pl_type_library_put (library, rows, &tally, error) || !pl_type_library_save (library, error))
    return FALSE;

  if (remark != NULL)
    fprintf (stderr, _ ("Warning: %s\n"), remark);

  summary = pl_type_words_tally (&tally);
  pl_command_add_int (command, "added", tally.added);
  pl_command_add_int (command, "changed", tally.changed);
  pl_command_add_int (command, "unchanged", tally.unchanged);
  g_string_append_printf (command->text, "%s\n", summary);

  return TRUE;
}

static gboolean export(
    PlCommand *command, const PlCatalogue *types, int year, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (PlCatalogue) rows = pl_catalogue_new ();
  g_autoptr (GBytes) bytes = NULL;

  for (int i = 0; i < (int) types->types->len; i++)
    if (year == ANY_YEAR || is_listed (types, i, year))
      pl_catalogue_append (rows, pl_catalogue_get (types, i));

  bytes = pl_type_sheet_write (rows);
  pl_command_add_int (command, "rows", (int) rows->types->len);

  return pl_command_save_sheet (bytes, file, error);
}

static gboolean
is_well_formed (char **words, int year, const char *output)
{
  if (words[1] == NULL)
    return output == NULL;
  if (g_str_equal (words[1], "import"))
    return words[2] != NULL && output == NULL && year == ANY_YEAR;

  return g_str_equal (words[1], "export") && words[2] == NULL && output != NULL;
}

gboolean
pl_command_types (PlCommand *command, GError **error)
{
  int year = ANY_YEAR;
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "year", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_INT, &year,
      N_ ("Only those in service in this year"), N_ ("YEAR") },
    { "output", 'o', G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &output,
      N_ ("Where to export them"), N_ ("FILE") },
    { NULL },
  };
  g_autoptr (PlTypeLibrary) library = NULL;

  if (!pl_command_parse (command, entries, 0, 2, error))
    return FALSE;

  if (!is_well_formed (command->words, year, output))
    return pl_command_fail_with_synopsis (command, error);

  library = pl_type_library_open (error);
  if (library == NULL)
    return FALSE;

  if (output != NULL)
    return export(command, library->types, year, output, error);
  if (command->words[1] != NULL)
    return import (command, library, command->words[2], error);

  list (command, library->types, year);

  return TRUE;
}
