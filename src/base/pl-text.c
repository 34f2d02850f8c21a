/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-text.h"

char *
pl_text_tidy (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  GString *text = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      if (!g_unichar_iscntrl (character) && !g_unichar_isspace (character) && character != 0xfffe
          && character != 0xffff)
        g_string_append_unichar (text, character);
      else if (text->len > 0 && text->str[text->len - 1] != ' ')
        g_string_append_c (text, ' ');
    }

  return g_strchomp (g_string_free (text, FALSE));
}

char *
pl_text_tidy_lines (const char *typed)
{
  g_auto (GStrv) lines = g_strsplit (typed, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *untidy = *line;

      *line = pl_text_tidy (untidy);
    }

  return g_strstrip (g_strjoinv ("\n", lines));
}

char *
pl_text_fold (const char *text)
{
  g_autofree char *caseless = g_utf8_casefold (text, -1);
  g_autofree char *plain = g_utf8_normalize (caseless, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *next = plain; *next != '\0'; next = g_utf8_next_char (next))
    if (g_unichar_isalnum (g_utf8_get_char (next)))
      g_string_append_unichar (folded, g_utf8_get_char (next));

  return g_string_free (folded, FALSE);
}
