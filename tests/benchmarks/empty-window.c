/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What bench_startup.py measures Phaseline against. */

#include <adwaita.h>

static void
activate (GtkApplication *application)
{
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", 1366, "default-height", 768, "content",
                                    adw_bin_new (), NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new (PL_APP_ID ".Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
