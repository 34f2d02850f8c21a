/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-workers.h"

typedef struct
{
  const PlWork *work;
  gpointer data;
  PlMeter *meter;
  GThread *caller;
  int next, end;
} Run;

static gpointer
work_through (gpointer data)
{
  Run *run = data;
  gpointer desk = run->work->open_desk != NULL ? run->work->open_desk (run->data) : NULL;
  int game;
  int n_done;

  while (!g_atomic_int_get (&run->meter->is_cancelled)
         && (game = g_atomic_int_add (&run->next, 1)) < run->end)
    {
      run->work->play (desk, game, run->data);
      n_done = g_atomic_int_add (&run->meter->n_done, 1) + 1;
      if (g_thread_self () == run->caller
          && !pl_progress_report (run->meter->progress,
                                  (double) n_done / MAX (run->meter->n_due, n_done), NULL))
        g_atomic_int_set (&run->meter->is_cancelled, TRUE);
    }

  return desk;
}

static void
close_desk (const Run *run, gpointer desk)
{
  if (desk != NULL)
    run->work->close_desk (desk, run->data);
}

gboolean
pl_workers_run (const PlWork *work, gpointer data, int n_games, int n_threads, PlMeter *meter)
{
  Run run = { work, data, meter, g_thread_self (), 0, n_games };
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();
  gpointer own;

  for (int i = 1; i < MIN (n_threads > 0 ? n_threads : (int) g_get_num_processors (), n_games); i++)
    g_ptr_array_add (helpers, g_thread_new ("games", work_through, &run));

  own = work_through (&run);
  for (guint i = 0; i < helpers->len; i++)
    close_desk (&run, g_thread_join (g_ptr_array_index (helpers, i)));
  close_desk (&run, own);

  return !g_atomic_int_get (&meter->is_cancelled);
}
