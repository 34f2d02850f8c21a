/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-dice.h"

#include "base/pl-error.h"

#include <glib/gi18n.h>

/* SplitMix64, by Steele, Lea and Flood. GRand would need 2.5 kB seeded for every roll. */
static guint64
next_bits (PlDice *self)
{
  return pl_scramble (self->position += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15));
}

PlDice
pl_dice_for_roll (guint32 seed, guint order, guint roll)
{
  PlDice dice = { seed };

  dice.position = next_bits (&dice) ^ order;
  dice.position = next_bits (&dice) ^ roll;
  dice.position = next_bits (&dice);

  return dice;
}

int
pl_dice_roll (PlDice *self, int sides)
{
  g_assert (sides > 0);

  return 1 + (int) (next_bits (self) % (guint64) sides);
}

GBytes *
pl_dice_roll_many (PlDice *self, int count, int sides)
{
  guint8 *faces = g_new (guint8, count);

  for (int i = 0; i < count; i++)
    faces[i] = (guint8) pl_dice_roll (self, sides);

  return g_bytes_new_take (faces, count);
}

GBytes *
pl_faces_parse (const char *text, int sides, GError **error)
{
  g_autoptr (GByteArray) faces = g_byte_array_new ();
  const char *separators = " \t,;";

  for (text += strspn (text, separators); *text != '\0'; text += strspn (text, separators))
    {
      gsize length = sides < 10 && g_ascii_isdigit (*text) ? 1 : strcspn (text, separators);
      g_autofree char *word = g_strndup (text, length);
      guint64 face;

      if (!g_ascii_string_to_unsigned (word, 10, 1, sides, &face, NULL))
        {
          g_set_error (error, PL_ERROR, PL_ERROR_NOTATION,
                       _ ("“%s” is not a face of a die. Use 1 to %d."), word, sides);
          return NULL;
        }

      g_byte_array_append (faces, &(guint8){ (guint8) face }, 1);
      text += length;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&faces));
}

char *
pl_faces_to_string (GBytes *faces)
{
  gsize count;
  const guint8 *face = g_bytes_get_data (faces, &count);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < count; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? " " : "", face[i]);

  return g_string_free (text, FALSE);
}
