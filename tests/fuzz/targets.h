/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each reader, together with what the program goes on to do with whatever it accepts. Both
 * test-fuzz.c and libfuzzer.c run these. docs/limits.md says how. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  void (*add_seeds) (GPtrArray *seeds); /* of GBytes */
  gboolean (*run) (GBytes *input);      /* returns whether it was accepted, and aborts on a fault */
  int n_quick_runs;
} Target;

/* The last has no name. */
extern const Target targets[];

GPtrArray *target_list_seeds (const Target *self);

/* A refusal must have a message that can be shown. Returns @is_accepted. */
static inline gboolean
target_check_verdict (gboolean is_accepted, const GError *error)
{
  g_assert_true (is_accepted == (error == NULL));
  g_assert_true (error == NULL
                 || (*error->message != '\0' && g_utf8_validate (error->message, -1, NULL)));

  return is_accepted;
}

void campaign_add_seeds (GPtrArray *seeds);
gboolean campaign_run (GBytes *input);
