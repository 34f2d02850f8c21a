/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mutation.h"

#define MAX_LINES_CUT 12

typedef struct
{
  gsize start, length;
} Span;

/* An attribute's value, or a cell. */
typedef struct
{
  Span element, name, value;
} Field;

static const char *const odd_values[] = {
  "0",       "1",        "2",       "3",        "-1",        "6",          "17",          "64",
  "96",      "99",       "100",     "999",      "1000",      "9999",       "32767",       "-32768",
  "1000000", "-1000000", "9999999", "99999999", "100000000", "2147483647", "-2147483648", "1e308",
  "nan",     "90",       "-180",    "0.001",    "",          " ",          "yes",         "no",
  "none",    "%s%n",     "{stand}", "Ж戦",      "&#10;",     "&lt;&amp;",  "0,0 0,0 0,0",
};

static gsize
pick (GRand *rand, gsize n)
{
  return n > 0 ? (gsize) g_rand_int_range (rand, 0, (int) n) : 0;
}

static gboolean
is_one_of (char character, const char *set)
{
  return character != '\0' && strchr (set, character) != NULL;
}

/* The run of characters round @at that holds none of @stops. */
static Span
find_span (const GString *text, gsize at, const char *stops)
{
  gsize start = at;
  gsize end = at;

  while (start > 0 && !is_one_of (text->str[start - 1], stops))
    start--;
  while (end < text->len && !is_one_of (text->str[end], stops))
    end++;

  return (Span){ start, end - start };
}

static gboolean
is_same (const GString *text, Span a, Span b)
{
  return a.length == b.length && memcmp (text->str + a.start, text->str + b.start, a.length) == 0;
}

static char *
copy_span (const GString *text, Span span)
{
  return g_strndup (text->str + span.start, span.length);
}

static void
replace (GString *text, Span span, const char *with)
{
  g_string_erase (text, (gssize) span.start, (gssize) span.length);
  g_string_insert (text, (gssize) span.start, with);
}

static GArray *
list_fields (const GString *text)
{
  GArray *fields = g_array_new (FALSE, FALSE, sizeof (Field));
  Span element = { 0 };

  for (gsize i = 0; i + 1 < text->len; i++)
    if (text->str[i] == '<')
      element = find_span (text, i + 1, "< >");
    else if (text->str[i] == '=' && text->str[i + 1] == '"')
      g_array_append_vals (
          fields, &(Field){ element, find_span (text, i, " =\""), find_span (text, i + 2, "\"") },
          1);

  return fields;
}

/* Of a few fields the one with the rarest element, or else events would have all the attention. */
static Field
pick_field (const GString *text, const GArray *fields, GRand *rand)
{
  Field best = { 0 };
  guint fewest = G_MAXUINT;

  for (gsize tries = 1 + pick (rand, 4); tries > 0; tries--)
    {
      Field field = g_array_index (fields, Field, pick (rand, fields->len));
      guint count = 0;

      for (guint i = 0; i < fields->len; i++)
        count += is_same (text, g_array_index (fields, Field, i).element, field.element);
      if (count < fewest)
        best = field;
      fewest = MIN (fewest, count);
    }

  return best;
}

/* Some field of the same element, with the same name or with another. */
static Field
pick_fellow (const GString *text, const GArray *fields, Field field, gboolean namesake, GRand *rand)
{
  gsize first = pick (rand, fields->len);

  for (guint i = 0; i < fields->len; i++)
    {
      Field other = g_array_index (fields, Field, (first + i) % fields->len);

      if (is_same (text, other.element, field.element)
          && is_same (text, other.name, field.name) == namesake
          && !is_same (text, other.value, field.value))
        return other;
    }

  return g_array_index (fields, Field, first);
}

static void
change_word (GString *text, Span word, GRand *rand)
{
  g_autofree char *old = copy_span (text, word);
  gint64 number = CLAMP (g_ascii_strtoll (old, NULL, 10), G_MININT, G_MAXINT);
  g_autofree char *near = g_strdup_printf ("%" G_GINT64_FORMAT, number + (int) pick (rand, 9) - 4);

  if (g_ascii_isdigit (*old) && pick (rand, 3) == 0)
    replace (text, word, near);
  else
    replace (text, word, odd_values[pick (rand, G_N_ELEMENTS (odd_values))]);
}

/* One stand's rating or marker seldom matters, where those of them all do. */
static void
change_namesakes (GString *text, const GArray *fields, GRand *rand)
{
  Field field = pick_field (text, fields, rand);
  gsize style = pick (rand, 6);
  g_autofree char *value = copy_span (text, pick_fellow (text, fields, field, TRUE, rand).value);
  const char *odd = odd_values[pick (rand, G_N_ELEMENTS (odd_values))];
  g_autoptr (GString) before = g_string_new_len (text->str, (gssize) text->len);

  for (guint i = fields->len; i-- > 0;)
    {
      Field other = g_array_index (fields, Field, i);

      if (!is_same (before, other.element, field.element)
          || !is_same (before, other.name, field.name)
          || other.value.start + other.value.length > text->len)
        continue;

      if (style == 0)
        replace (text, find_span (text, other.name.start, "\n"), "");
      else
        replace (text, other.value, style < 3 ? value : odd);
    }
}

static void
change_attribute (GString *text, const GArray *fields, GRand *rand)
{
  Field field = pick_field (text, fields, rand);
  gsize style = pick (rand, 10);
  Field other = pick_fellow (text, fields, field, style != 0, rand);
  g_autofree char *name = copy_span (text, other.name);
  g_autofree char *value = copy_span (text, other.value);
  g_autofree char *whole = g_strdup_printf ("%s=\"%s\" ", name, value);
  gsize end = MIN (field.value.start + field.value.length + 1, text->len);

  if (style == 0)
    replace (text, (Span){ field.name.start }, whole);
  else if (style == 1)
    replace (text, (Span){ field.name.start, end - field.name.start }, "");
  else if (style < 6)
    replace (text, field.value, value);
  else
    change_word (
        text, find_span (text, field.value.start + pick (rand, field.value.length), "\" ,/"), rand);
}

static void
change_cell (GString *text, GRand *rand)
{
  const char *stops = pick (rand, 2) == 0 ? ",;\r\n" : ",;\r\n /-{}";
  Span cell = find_span (text, pick (rand, text->len), stops);
  g_autofree char *other = copy_span (text, find_span (text, pick (rand, text->len), stops));

  if (pick (rand, 2) == 0)
    replace (text, cell, other);
  else
    change_word (text, cell, rand);
}

/* Drops a few lines, repeats one, or copies one to a place nearby. */
static void
change_lines (GString *text, GRand *rand)
{
  Span line = find_span (text, pick (rand, text->len), "\n");
  g_autofree char *bare = copy_span (text, line);
  g_autofree char *copy = g_strconcat (bare, "\n", NULL);
  gsize style = pick (rand, 4);
  gsize end = line.start;

  for (gsize n = style == 0 ? 1 : pick (rand, MAX_LINES_CUT); n > 0; n--)
    end = MIN (end + find_span (text, end, "\n").length + 1, text->len);

  if (style < 2)
    replace (text, (Span){ line.start, end - line.start }, "");
  else
    for (gsize n = style == 2 ? 1 : 1 + pick (rand, 60); n > 0; n--)
      replace (text, (Span){ style == 2 ? end : line.start }, copy);
}

static void
change_byte (GString *text, GRand *rand)
{
  gsize at = pick (rand, text->len);
  char byte = (char) pick (rand, 256);

  if (text->len == 0 || pick (rand, 4) == 0)
    g_string_insert_c (text, (gssize) at, byte);
  else if (pick (rand, 8) == 0)
    g_string_truncate (text, at);
  else
    text->str[at] = byte;
}

void
mutate (GString *text, GRand *rand)
{
  g_autoptr (GArray) fields = list_fields (text);
  gsize style = pick (rand, 10);

  if (style == 0 || memchr (text->str, '\0', text->len) != NULL)
    change_byte (text, rand);
  else if (style < 3)
    change_lines (text, rand);
  else if (fields->len > 0 && style < 6)
    change_namesakes (text, fields, rand);
  else if (fields->len > 0)
    change_attribute (text, fields, rand);
  else
    change_cell (text, rand);
}
