/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far a long job has got, and whether it should go on. */

#pragma once

#include <glib.h>

typedef struct
{
  /* Called on the job's thread, with a fraction from 0 to 1. It returns FALSE to cancel. */
  gboolean (*report) (double fraction, gpointer data);
  gpointer data;
} PlProgress;

/* Returns FALSE, with PL_ERROR_CANCELLED, if the job is to stop. @self may be NULL. */
gboolean pl_progress_report (const PlProgress *self, double fraction, GError **error);
