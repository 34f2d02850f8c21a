/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pl-settings.h"

#include <gtk/gtk.h>

static GSettings *settings;

void
pl_settings_load (const char *program)
{
  g_autofree char *path = g_find_program_in_path (program);
  g_autofree char *beside = g_path_get_dirname (path != NULL ? path : program);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (beside, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;

  if (source == NULL)
    source = g_settings_schema_source_new_from_directory (
        PL_SCHEMADIR, g_settings_schema_source_get_default (), FALSE, NULL);

  schema = source != NULL ? g_settings_schema_source_lookup (source, PL_APP_ID, TRUE) : NULL;
  settings = schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (PL_APP_ID);
}

GSettings *
pl_settings_get (void)
{
  return settings;
}

PlPaper
pl_settings_get_paper (void)
{
  g_autofree char *name = g_settings_get_string (settings, "paper");
  int paper = pl_vocabulary_find (&pl_papers, name);

  if (paper != PL_NONE)
    return (PlPaper) paper;

  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? PL_PAPER_LETTER
                                                                            : PL_PAPER_A4;
}
