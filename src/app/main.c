/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <locale.h>

#include "app/pl-application.h"

#include "app/pl-settings.h"

int
main (int argc, char **argv)
{
  g_autoptr (PlApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, PL_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  pl_settings_load (argv[0]);
  g_set_application_name ("Phaseline");

  application = pl_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
