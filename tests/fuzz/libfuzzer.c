/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the target that PHASELINE_FUZZ names under libFuzzer, having written its seeds to the
 * folder in PHASELINE_CORPUS, if that is set. tests/fuzz/run builds and starts it. */

#include <stdlib.h>

#include "mutation.h"
#include "targets.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned int seed);
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t room);

static const Target *target = targets;

static void
write_seeds (const char *folder)
{
  g_autoptr (GPtrArray) seeds = target_list_seeds (target);

  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", folder, i);
      GBytes *seed = g_ptr_array_index (seeds, i);

      g_assert_true (g_file_set_contents (path, g_bytes_get_data (seed, NULL),
                                          (gssize) g_bytes_get_size (seed), NULL));
    }
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("PHASELINE_FUZZ")) != 0)
    target++;

  if (target->name == NULL)
    {
      g_printerr ("The targets are:\n");
      for (target = targets; target->name != NULL; target++)
        g_printerr ("  %s\n", target->name);
      exit (EXIT_FAILURE);
    }

  if (g_getenv ("PHASELINE_CORPUS") != NULL)
    write_seeds (g_getenv ("PHASELINE_CORPUS"));

  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  target->run (input);

  return 0;
}

size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned int seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);

  if (g_rand_int_range (rand, 0, 5) == 0)
    return LLVMFuzzerMutate (data, size, room);

  mutate (text, rand);
  memcpy (data, text->str, MIN (text->len, room));

  return MIN (text->len, room);
}
