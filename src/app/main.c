/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pl-application.h"

#include "app/pl-settings.h"
#include "narrate/pl-language.h"

int
main (int argc, char **argv)
{
  g_autoptr (PlApplication) application = NULL;

  pl_language_load (argv[0]);
  pl_settings_load (argv[0]);
  g_set_application_name ("Phaseline");

  application = pl_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
