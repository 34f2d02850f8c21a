/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-type-draft.h"

#include "base/pl-text.h"

#define MAX_ID_LENGTH 40

static char **
find_cell (PlStandType *self, int cell)
{
  return cell < PL_N_COLUMNS
             ? &self->cells[cell]
             : &self->weapons[pl_cell_mount (cell)].cells[pl_cell_weapon_column (cell)];
}

static gboolean
is_among (gunichar character, const char *characters)
{
  return g_utf8_strchr (characters, -1, character) != NULL;
}

/* A superscript decomposes to its plain character. */
static GString *
to_plain_text (const char *typed)
{
  g_autofree char *tidy = pl_text_tidy (typed);
  GString *text = g_string_new (NULL);

  for (const char *next = tidy; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);
      gunichar plain;

      if (is_among (character, "‐‑‒–—−"))
        g_string_append_c (text, '-');
      else if (is_among (character, "×"))
        g_string_append_c (text, 'x');
      else if (!is_among (character, "\"″”“'′’*"))
        g_string_append_unichar (
            text, g_unichar_fully_decompose (character, TRUE, &plain, 1) == 1 ? plain : character);
    }

  return text;
}

static void
rewrite (GString *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *changed =
      g_regex_replace (regex, text->str, -1, 0, replacement, G_REGEX_MATCH_DEFAULT, NULL);

  g_string_assign (text, changed);
}

static gboolean
is_weapon_cell (int cell, PlWeaponColumn column)
{
  return cell >= PL_N_COLUMNS && pl_cell_weapon_column (cell) == column;
}

static char *
to_notation (int cell, const char *typed)
{
  g_autoptr (GString) text = to_plain_text (typed);
  gboolean is_sheaf = cell == PL_COLUMN_CONVERGED || cell == PL_COLUMN_DISPERSED;
  gboolean is_list =
      cell == PL_COLUMN_EQUIPMENT || cell == PL_COLUMN_AMMUNITION || cell == PL_COLUMN_TRAITS;

  if (is_sheaf || cell == PL_COLUMN_SIZE || cell == PL_COLUMN_CAPACITY)
    rewrite (text, "(?<!\\d)(1/2|0[.,]50*)(?!\\d)|[.,]50*(?!\\d)", "½");

  if (is_sheaf)
    {
      rewrite (text, " ?(x) ?| (l)", "\\1\\2");

      /* §4.6 gives only one side of a square template. */
      rewrite (text, "^(\\w+) ([\\d½]+)$", "\\1 \\2x\\2");
    }
  else if (is_list)
    g_strdelimit (text->str, ".;", ',');
  else if (strchr (text->str, ' ') != NULL)
    rewrite (text, "(?<!\\d) | (?!\\d)", "");

  /* A spreadsheet takes (1) for a negative number, and may give a whole number decimals. */
  if (!is_list && strpbrk (text->str, ".,") != NULL)
    rewrite (text, "^(\\d+)[.,]00?$", "\\1");
  if (is_weapon_cell (cell, PL_WEAPON_COLUMN_ROF) && *text->str == '-')
    rewrite (text, "^-(\\d)$", "(\\1)");
  if (is_weapon_cell (cell, PL_WEAPON_COLUMN_ANTI_INFANTRY) && text->len == 1
      && g_ascii_isdigit (*text->str))
    g_string_append_c (text, '+');

  return text->str[strspn (text->str, "- ")] != '\0' ? pl_text_tidy (text->str) : NULL;
}

void
pl_type_draft_set (PlStandType *self, int cell, const char *typed)
{
  char *text = typed != NULL && *typed != '\0' ? to_notation (cell, typed) : NULL;

  g_free (*find_cell (self, cell));
  *find_cell (self, cell) = text;
}

gboolean
pl_type_draft_accepts (const PlStandType *self, int cell)
{
  const char *text = pl_notation_get (self, cell);

  if (cell == PL_WEAPON_CELL (PL_MOUNT_MISSILE, PL_WEAPON_COLUMN_PEN) && text != NULL
      && !g_regex_match_simple ("h.*\\d", text, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT))
    return FALSE;

  return pl_notation_accepts (self, cell);
}

gboolean
pl_type_draft_has_trait (const PlStandType *self, const char *word)
{
  const char *traits = self->cells[PL_COLUMN_TRAITS];
  g_autofree char *lower = g_ascii_strdown (traits != NULL ? traits : "", -1);
  g_auto (GStrv) words = g_strsplit_set (lower, ", ", -1);

  return g_strv_contains ((const char *const *) words, word);
}

void
pl_type_draft_add_trait (PlStandType *self, const char *word)
{
  g_autofree char *traits = g_strjoin (" ", word, self->cells[PL_COLUMN_TRAITS], NULL);

  if (!pl_type_draft_has_trait (self, word))
    pl_type_draft_set (self, PL_COLUMN_TRAITS, traits);
}

PlStandType *
pl_type_draft_finish (PlStandType *self)
{
  g_autoptr (GError) error = NULL;

  if (!pl_notation_read (self, &error))
    g_error ("%s", error->message);

  return self;
}

PlStandType *
pl_stand_type_with (const PlStandType *self, PlColumn column, const char *text)
{
  PlStandType *copy = pl_stand_type_copy (self);

  pl_type_draft_set (copy, (int) column, text);

  return pl_type_draft_finish (copy);
}

PlStandType *
pl_stand_type_with_period (const PlStandType *self, int first_year, int last_year)
{
  g_autofree char *period = g_strdup_printf ("%d-%d", first_year, last_year);

  return pl_stand_type_with (self, PL_COLUMN_PERIOD, period);
}

static gboolean
is_same_armour (const PlArmour *a, const PlArmour *b)
{
  return a->value == b->value && a->reactive == b->reactive && a->laminate == b->laminate
         && a->chobham == b->chobham;
}

static gboolean
is_same_weapon (const PlWeapon *a, const PlWeapon *b)
{
  return a->pen == b->pen && a->heat_pen == b->heat_pen && a->generation == b->generation
         && a->tandem == b->tandem && a->top_attack == b->top_attack && a->rof == b->rof
         && a->halved_by_moving == b->halved_by_moving && a->min_range == b->min_range
         && a->range == b->range && a->anti_infantry == b->anti_infantry;
}

/* For the cells that hold more than the rules read. */
static gboolean
is_same_text (const PlStandType *a, const PlStandType *b, PlColumn column)
{
  g_autofree char *first = pl_text_fold (a->cells[column] != NULL ? a->cells[column] : "");
  g_autofree char *second = pl_text_fold (b->cells[column] != NULL ? b->cells[column] : "");

  return g_str_equal (first, second);
}

gboolean
pl_stand_type_is_rated_like (const PlStandType *self, const PlStandType *other)
{
  if (self->profile != NULL || other->profile != NULL)
    return self->profile != NULL && other->profile != NULL && g_str_equal (self->name, other->name)
           && pl_profile_equal (self->profile, other->profile);

  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    if (!is_same_weapon (&self->weapons[mount], &other->weapons[mount]))
      return FALSE;

  for (PlColumn column = PL_COLUMN_REACH; column <= PL_COLUMN_CALIBRE; column++)
    if (!is_same_text (self, other, column))
      return FALSE;

  return g_str_equal (self->name, other->name) && g_str_equal (self->nation, other->nation)
         && self->kind == other->kind && self->role == other->role && self->move == other->move
         && self->mobility == other->mobility && is_same_armour (&self->front, &other->front)
         && is_same_armour (&self->flank, &other->flank) && self->traits == other->traits
         && self->capacity == other->capacity && self->size == other->size
         && is_same_text (self, other, PL_COLUMN_EQUIPMENT);
}

gboolean
pl_stand_type_is_priced_like (const PlStandType *self, const PlStandType *other)
{
  return self->points == other->points
         && (self->cells[PL_COLUMN_POINTS] == NULL) == (other->cells[PL_COLUMN_POINTS] == NULL);
}

/* People may leave out an id's punctuation, so that cannot be what tells two apart. */
static gboolean
is_taken (const PlCatalogue *taken, const char *id)
{
  for (int i = 0; i < (int) taken->types->len; i++)
    {
      const char *a = id;
      const char *b = pl_catalogue_get (taken, i)->id;

      for (;; a++, b++)
        {
          a += strspn (a, "-._");
          b += strspn (b, "-._");
          if (*a != g_ascii_tolower (*b))
            break;
          if (*a == '\0')
            return TRUE;
        }
    }

  return FALSE;
}

char *
pl_catalogue_make_id (const PlCatalogue *taken, const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  GString *id = g_string_ascii_down (g_string_truncate (g_string_new (ascii), MAX_ID_LENGTH));
  gsize length;

  rewrite (id, "[^a-z0-9]+", "-");
  rewrite (id, "^-|-$", "");
  if (id->len == 0)
    g_string_assign (id, "type");

  length = id->len;
  for (int number = 2; is_taken (taken, id->str); number++)
    g_string_append_printf (g_string_truncate (id, length), "-%d", number);

  return g_string_free (id, FALSE);
}
