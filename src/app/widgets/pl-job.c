/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-job.h"

#define TICK_MS 50
#define WHOLE 1000

typedef struct
{
  const PlJobKind *kind;
  gpointer task;
  gpointer owner;
  GtkProgressBar *bar;
  GCancellable *cancellable;
  guint ticker;
  int share; /* of WHOLE; atomic */
} Job;

static gboolean
report (double fraction, gpointer data)
{
  Job *job = data;

  g_atomic_int_set (&job->share, (int) (fraction * WHOLE));

  return !g_cancellable_is_cancelled (job->cancellable);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, &error)
      || !job->kind->work (job->task, &(PlProgress){ report, job }, &error))
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static gboolean
tick (gpointer data)
{
  Job *job = data;

  if (job->bar != NULL && !g_cancellable_is_cancelled (job->cancellable))
    gtk_progress_bar_set_fraction (job->bar, (double) g_atomic_int_get (&job->share) / WHOLE);

  return G_SOURCE_CONTINUE;
}

static void
finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GCancellable) cancellable = job->cancellable;
  g_autoptr (GError) error = NULL;

  g_source_remove (job->ticker);
  g_task_propagate_boolean (G_TASK (result), &error);

  if (!g_cancellable_is_cancelled (cancellable))
    {
      if (job->bar != NULL)
        gtk_widget_set_visible (GTK_WIDGET (job->bar), FALSE);
      job->kind->done (job->owner, job->task, error);
    }

  job->kind->free_task (job->task);
}

void
pl_job_start (
    GCancellable **slot, const PlJobKind *kind, gpointer task, gpointer owner, GtkProgressBar *bar)
{
  Job *job = g_new (Job, 1);
  g_autoptr (GTask) runner = NULL;

  pl_job_cancel (slot);
  *slot = g_cancellable_new ();
  *job = (Job){ kind, task, owner, bar, g_object_ref (*slot), g_timeout_add (TICK_MS, tick, job) };

  tick (job);
  if (bar != NULL)
    gtk_widget_set_visible (GTK_WIDGET (bar), TRUE);

  runner = g_task_new (NULL, *slot, finished, job);
  g_task_set_task_data (runner, job, NULL);
  g_task_run_in_thread (runner, run);
}

void
pl_job_cancel (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}
