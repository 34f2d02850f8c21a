/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-rulebook.h"

#include <gio/gio.h>

#define SECTION_SIGN "§"

/* Of the "7.12", or the "V4", "P2" or "W7", at the start of @text. A full stop after it is no part
 * of it. */
static gsize
measure_number (const char *text)
{
  gsize length = text[0] != '\0' && strchr ("VPW", text[0]) != NULL && g_ascii_isdigit (text[1]);

  while (g_ascii_isdigit (text[length])
         || (length > 0 && text[length] == '.' && g_ascii_isdigit (text[length + 1])))
    length++;

  return length;
}

/* Appends a citation or else one character, and returns what follows it. */
static const char *
append_next (GString *markup, const char *text)
{
  const char *number = g_utf8_next_char (text);
  int length = g_str_has_prefix (text, SECTION_SIGN) ? (int) measure_number (number) : 0;
  g_autofree char *escaped = g_markup_escape_text (text, number + length - text);

  if (length > 0)
    g_string_append_printf (markup, "<a href=\"" PL_SECTION_SCHEME "%.*s\">%s</a>", length, number,
                            escaped);
  else
    g_string_append (markup, escaped);

  return number + length;
}

char *
pl_rulebook_link_citations (const char *text)
{
  GString *markup = g_string_new (NULL);

  while (*text != '\0')
    text = append_next (markup, text);

  return g_string_free (markup, FALSE);
}

static const struct
{
  const char *mark;
  const char *tag;
} styles[] = { { "`", "tt" }, { "**", "b" }, { "*", "i" } };

/* Where the style that opens at @text closes, or NULL if it does not open there. */
static const char *
find_closing (const char *text, const char *end, const char *mark)
{
  const char *inside;

  if (!g_str_has_prefix (text, mark))
    return NULL;

  inside = text + strlen (mark);

  return inside < end && *inside != ' ' ? g_strstr_len (inside + 1, end - inside - 1, mark) : NULL;
}

/* A mark that is never closed is text, so the markup is always well formed. */
static void
append_styled (GString *markup, const char *text, const char *end)
{
  while (text < end)
    {
      const char *closing = NULL;
      gsize style = 0;

      while (style < G_N_ELEMENTS (styles)
             && (closing = find_closing (text, end, styles[style].mark)) == NULL)
        style++;

      if (closing == NULL)
        {
          text = append_next (markup, text[0] == '\\' && text[1] == '*' ? text + 1 : text);
          continue;
        }

      g_string_append_printf (markup, "<%s>", styles[style].tag);
      text += strlen (styles[style].mark);
      while (*styles[style].mark == '`' && text < closing)
        text = append_next (markup, text);
      append_styled (markup, text, closing);
      g_string_append_printf (markup, "</%s>", styles[style].tag);
      text = closing + strlen (styles[style].mark);
    }
}

static void
clear_paragraph (gpointer data)
{
  g_free (((PlParagraph *) data)->markup);
}

static void
free_section (gpointer data)
{
  PlSection *self = data;

  g_free (self->number);
  g_free (self->title);
  g_array_unref (self->paragraphs);
  g_string_free (self->words, TRUE);
  g_free (self);
}

static void
add_words (PlSection *self, const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  g_string_append_printf (self->words, "%s ", folded);
}

static PlSection *
section_new (const char *heading)
{
  PlSection *self = g_new0 (PlSection, 1);
  int level = (int) strspn (heading, "#");
  const char *text = heading + level + strspn (heading + level, " ");
  gsize length = measure_number (text);

  self->number = g_strndup (text, text[length] == ' ' ? length : 0);
  self->title = g_strstrip (g_strdup (text + strlen (self->number)));
  self->depth = MAX (level - 2, 0);
  self->paragraphs = g_array_new (FALSE, FALSE, sizeof (PlParagraph));
  self->words = g_string_new (NULL);
  g_array_set_clear_func (self->paragraphs, clear_paragraph);
  add_words (self, self->title);

  return self;
}

/* Empties @lines. */
static void
end_paragraph (GPtrArray *sections, GString *lines)
{
  if (sections->len > 0 && lines->len > 0)
    {
      PlSection *section = g_ptr_array_index (sections, sections->len - 1);
      gboolean is_bullet = g_str_has_prefix (lines->str, "- ");
      GString *markup = g_string_new (NULL);

      append_styled (markup, lines->str + (is_bullet ? 2 : 0), lines->str + lines->len);
      g_array_append_vals (section->paragraphs,
                           &(PlParagraph){ g_string_free (markup, FALSE), is_bullet }, 1);
      add_words (section, lines->str);
    }

  g_string_truncate (lines, 0);
}

GPtrArray *
pl_rulebook_parse (const char *markdown)
{
  GPtrArray *sections = g_ptr_array_new_with_free_func (free_section);
  g_auto (GStrv) lines = g_strsplit (markdown, "\n", -1);
  g_autoptr (GString) paragraph = g_string_new (NULL);

  for (int i = 0; lines[i] != NULL; i++)
    {
      const char *line = g_strstrip (lines[i]);

      if (*line == '\0' || *line == '#' || g_str_has_prefix (line, "- "))
        end_paragraph (sections, paragraph);

      if (*line == '#')
        g_ptr_array_add (sections, section_new (line));
      else if (*line != '\0')
        g_string_append_printf (paragraph, "%s%s", paragraph->len > 0 ? " " : "", line);
    }

  end_paragraph (sections, paragraph);

  return sections;
}

GPtrArray *
pl_rulebook_load (void)
{
  static const char *const paths[] = { "/io/github/phaseline/Phaseline/rules.md",
                                       "/io/github/phaseline/Phaseline/force-on-force.md" };
  g_autoptr (GString) markdown = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GBytes) text =
          g_resources_lookup_data (paths[i], G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

      g_assert (text != NULL);
      g_string_append (markdown, g_bytes_get_data (text, NULL));
    }

  return pl_rulebook_parse (markdown->str);
}

int
pl_rulebook_find (const GPtrArray *sections, const char *number)
{
  gsize longest = 0;
  int found = PL_NONE;

  for (guint i = 0; i < sections->len; i++)
    {
      const PlSection *section = g_ptr_array_index (sections, i);
      gsize length = strlen (section->number);

      if (length > longest && g_str_has_prefix (number, section->number)
          && (number[length] == '\0' || number[length] == '.'))
        {
          longest = length;
          found = (int) i;
        }
    }

  return found;
}

gboolean
pl_section_matches (const PlSection *self, const char *query)
{
  g_autofree char *folded = g_strstrip (g_utf8_casefold (query, -1));
  const char *wanted = g_str_has_prefix (folded, SECTION_SIGN) ? g_utf8_next_char (folded) : folded;
  g_auto (GStrv) words = g_strsplit (wanted, " ", -1);

  if (wanted[strspn (wanted, "0123456789.")] == '\0')
    return g_str_has_prefix (self->number, wanted);

  for (int i = 0; words[i] != NULL; i++)
    if (strstr (self->words->str, words[i]) == NULL)
      return FALSE;

  return TRUE;
}
