/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-language.h"

#include <glib/gi18n.h>
#include <locale.h>

void
pl_language_load (const char *program)
{
  g_autofree char *path = g_find_program_in_path (program);
  g_autofree char *beside = g_path_get_dirname (path != NULL ? path : program);
  g_autofree char *built = g_build_filename (beside, "..", "po", NULL);
  g_autofree char *recipe = g_build_filename (beside, "..", "build.ninja", NULL);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, g_file_test (recipe, G_FILE_TEST_EXISTS) ? built : PL_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
