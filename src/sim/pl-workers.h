/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Many numbered games, shared out among threads. */

#pragma once

#include "base/pl-progress.h"

/* How far one run, or several in a row, has got. */
typedef struct
{
  const PlProgress *progress; /* told on the caller's thread; or NULL */
  int n_due;
  int n_done;
  gboolean is_cancelled;
} PlMeter;

/* Each thread has a desk of its own, which it fills in no particular order. Work that needs none
 * has only @play. */
typedef struct
{
  gpointer (*open_desk) (gpointer data);
  void (*play) (gpointer desk, int game, gpointer data);
  void (*close_desk) (gpointer desk, gpointer data); /* on the caller's thread */
} PlWork;

/* With 0 for @n_threads it uses every core. Returns FALSE if it was cancelled. */
gboolean
pl_workers_run (const PlWork *work, gpointer data, int n_games, int n_threads, PlMeter *meter);
