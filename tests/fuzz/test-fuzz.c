/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A quick seeded run of every target. Damage that is accepted is kept, and built on. */

#include "mutation.h"
#include "targets.h"

static gpointer
share (gconstpointer bytes, gpointer data)
{
  return g_bytes_ref ((GBytes *) bytes);
}

static void
wander (const Target *target, GPtrArray *seeds, guint32 seed)
{
  g_autoptr (GPtrArray) inputs = g_ptr_array_copy (seeds, share, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  g_test_message ("Seed %u", seed);

  for (int i = 0; i < target->n_quick_runs; i++)
    {
      GBytes **input = (GBytes **) &inputs->pdata[(guint) i % inputs->len];
      GString *text =
          g_string_new_len (g_bytes_get_data (*input, NULL), (gssize) g_bytes_get_size (*input));
      g_autoptr (GBytes) damaged = NULL;

      mutate (text, rand);
      damaged = g_string_free_to_bytes (text);
      if (target->run (damaged))
        {
          g_bytes_unref (*input);
          *input = g_steal_pointer (&damaged);
        }
    }
}

/* PHASELINE_SOAK=1000-1999 uses each of those seeds instead. */
static void
test_target (gconstpointer data)
{
  const Target *target = data;
  const char *range = g_getenv ("PHASELINE_SOAK") != NULL ? g_getenv ("PHASELINE_SOAK") : "1";
  g_autoptr (GPtrArray) seeds = target_list_seeds (target);
  char *rest;
  guint64 first = g_ascii_strtoull (range, &rest, 10);
  guint64 last = *rest == '-' ? g_ascii_strtoull (rest + 1, NULL, 10) : first;

  for (guint i = 0; i < seeds->len; i++)
    g_assert_true (target->run (g_ptr_array_index (seeds, i)));

  for (guint64 seed = first; seed <= last; seed++)
    wander (target, seeds, (guint32) seed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (const Target *target = targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", target->name, NULL);

      g_test_add_data_func (path, target, test_target);
    }

  return g_test_run ();
}
