/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Work on another thread, which the window can give up on. */

#pragma once

#include <gtk/gtk.h>

#include "base/pl-progress.h"

typedef struct
{
  /* On the other thread. It keeps what it makes in @task. */
  gboolean (*work) (gpointer task, const PlProgress *progress, GError **error);

  /* On the main thread, unless the job was cancelled. @error is NULL if it went well. */
  void (*done) (gpointer owner, gpointer task, const GError *error);

  GDestroyNotify free_task;
} PlJobKind;

/* Takes @task, and cancels any job that is in *@slot. @bar, which may be NULL, shows while the job
 * runs. The owner must cancel before it, or the bar, goes. */
void pl_job_start (
    GCancellable **slot, const PlJobKind *kind, gpointer task, gpointer owner, GtkProgressBar *bar);
void pl_job_cancel (GCancellable **slot);
