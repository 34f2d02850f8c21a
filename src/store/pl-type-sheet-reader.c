/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Importing types. */

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "base/pl-text.h"
#include "model/pl-type-draft.h"
#include "model/pl-type-search.h"
#include "store/pl-type-columns.h"
#include "store/pl-type-guess.h"
#include "store/pl-type-sheet.h"

#define MAX_ROWS 5000

typedef struct
{
  PlCatalogue *known;  /* and then the rows that have been read */
  GHashTable *by_id;   /* from a folded id to the rows of @known that have it */
  GHashTable *by_name; /* the same */
  GHashTable *by_nation;
  GHashTable *starts; /* from the id and first year of a row that has been read to its number */
  PlCatalogue *rows;
  const PlSheetRow *row; /* being read */
  GError *faults;
} Reader;

static void
reader_clear (Reader *self)
{
  pl_catalogue_unref (self->known);
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->by_name);
  g_hash_table_unref (self->by_nation);
  g_hash_table_unref (self->starts);
  pl_catalogue_unref (self->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static GHashTable *
index_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) pl_catalogue_unref);
}

static PlCatalogue *
look_up (GHashTable *index, const char *text)
{
  g_autofree char *folded = pl_text_fold (text);

  if (!g_hash_table_contains (index, folded))
    g_hash_table_insert (index, g_strdup (folded), pl_catalogue_new ());

  return g_hash_table_lookup (index, folded);
}

static void
learn (Reader *self, const PlStandType *type)
{
  pl_catalogue_append (self->known, type);
  pl_catalogue_append (look_up (self->by_id, type->id), type);
  pl_catalogue_append (look_up (self->by_name, type->name), type);
  pl_catalogue_append (look_up (self->by_nation, type->nation), type);
}

/* NULL for a lone dash too. */
static const char *
get_field (const Reader *self, PlTypeField field)
{
  const char *text = self->row->cells[field];

  return text != NULL && g_utf8_strlen (text, -1) == 1 && strstr ("-–—", text) != NULL ? NULL
                                                                                       : text;
}

static gboolean
is_same_word (const char *a, const char *b)
{
  g_autofree char *first = pl_text_fold (a);
  g_autofree char *second = pl_text_fold (b);

  return g_str_equal (first, second);
}

static gboolean
is_ticked (const Reader *self, PlTypeField field)
{
  const char *text = get_field (self, field);

  return text != NULL
         && !g_regex_match_simple ("^(no?|false|0)$", text, G_REGEX_CASELESS,
                                   G_REGEX_MATCH_DEFAULT);
}

static void
add_template (const Reader *self, PlStandType *draft, PlColumn column, PlTypeField field)
{
  g_autofree char *sheaf =
      g_strjoin (" ", draft->cells[column] != NULL ? draft->cells[column] : "na",
                 get_field (self, field), NULL);

  if (get_field (self, field) != NULL)
    pl_type_draft_set (draft, (int) column, sheaf);
}

static PlStandType *
start_draft (const Reader *self)
{
  PlStandType *draft = pl_stand_type_new ();
  int range_cell;

  draft->source = PL_SOURCE_USER;
  for (int cell = 0; cell < PL_N_CELLS; cell++)
    pl_type_draft_set (draft, cell, self->row->cells[PL_FIELD_FIRST_CELL + cell]);

  add_template (self, draft, PL_COLUMN_CONVERGED, PL_FIELD_CONVERGED_TEMPLATE);
  add_template (self, draft, PL_COLUMN_DISPERSED, PL_FIELD_DISPERSED_TEMPLATE);

  /* The artillery chart means its reach by “Range”, and has no periods. */
  range_cell = draft->cells[PL_COLUMN_CONVERGED] != NULL
                   ? PL_COLUMN_REACH
                   : PL_WEAPON_CELL (PL_MOUNT_GUN, PL_WEAPON_COLUMN_RANGE);
  if (pl_notation_get (draft, range_cell) == NULL)
    pl_type_draft_set (draft, range_cell, get_field (self, PL_FIELD_RANGE));
  if (range_cell == PL_COLUMN_REACH && draft->cells[PL_COLUMN_PERIOD] == NULL)
    pl_type_draft_set (draft, PL_COLUMN_PERIOD, "50+");

  return draft;
}

static gboolean
accepts (Reader *self, const PlStandType *draft, int cell)
{
  const char *heading = pl_type_columns[PL_FIELD_FIRST_CELL + cell].name;
  const char *example = pl_notation_example (draft->kind, cell);
  const char *text = pl_notation_get (draft, cell);
  const char *typed = self->row->cells[PL_FIELD_FIRST_CELL + cell];

  if (pl_type_draft_accepts (draft, cell))
    return TRUE;

  /* As it was typed, unless it was put together from other columns. */
  if (text != NULL && typed != NULL && cell != PL_COLUMN_CONVERGED && cell != PL_COLUMN_DISPERSED)
    text = typed;

  if (text == NULL)
    pl_sheet_add_fault (&self->faults, self->row, _ ("“%s” is empty. Write it like “%s”."), heading,
                        example);
  else if (g_regex_match_simple ("^\\d+([-/.])\\d+\\1\\d+|^\\d+-\\pL{3}$|^\\pL{3}-\\d+$", text,
                                 G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT))
    pl_sheet_add_fault (
        &self->faults, self->row,
        _ ("“%s” has become the date “%s”. Format the column as text, and write it like “%s”."),
        heading, text, example);
  else
    pl_sheet_add_fault (&self->faults, self->row, _ ("“%s” cannot be “%s”. Write it like “%s”."),
                        heading, text, example);

  return FALSE;
}

/* A type with the years of @draft, whose period must be acceptable, and nothing else. */
static PlStandType *
read_years (const PlStandType *draft)
{
  PlStandType *years = pl_stand_type_new ();

  years->kind = PL_KIND_INFANTRY;
  pl_type_draft_set (years, PL_COLUMN_MOVE, "0");
  pl_type_draft_set (years, PL_COLUMN_PERIOD,
                     draft->cells[PL_COLUMN_PERIOD] != NULL ? draft->cells[PL_COLUMN_PERIOD]
                                                            : "1900-2099");

  return pl_type_draft_finish (years);
}

/* The known row that this one names, and that starts nearest to @year, or NULL. */
static const PlStandType *
find_namesake (Reader *self, int year)
{
  const char *id = get_field (self, PL_FIELD_ID);
  const char *name = get_field (self, PL_FIELD_NAME);
  const char *nation = get_field (self, PL_FIELD_NATION);
  const PlCatalogue *rows = id != NULL ? look_up (self->by_id, id) : look_up (self->by_name, name);
  const PlStandType *best = NULL;

  if (id == NULL && rows->types->len == 0)
    rows = look_up (self->by_id, name);

  for (int i = 0; i < (int) rows->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (rows, i);

      if ((id != NULL || nation == NULL || is_same_word (nation, type->nation))
          && (best == NULL || ABS (type->first_year - year) < ABS (best->first_year - year)))
        best = type;
    }

  return best;
}

static void
keep (Reader *self, const PlStandType *type)
{
  char *start = g_strdup_printf ("%s %d", type->id, type->first_year);
  int earlier = GPOINTER_TO_INT (g_hash_table_lookup (self->starts, start));

  g_hash_table_insert (self->starts, start, GINT_TO_POINTER (self->row->number));
  if (earlier != 0)
    pl_sheet_add_fault (&self->faults, self->row,
                        _ ("Row %d already gives %s from %d. Change a name, id or period."),
                        earlier, type->name, type->first_year);

  pl_catalogue_append (self->rows, type);
}

static gboolean
has_ratings (const PlStandType *draft)
{
  for (int cell = 0; cell < PL_N_CELLS; cell++)
    if (cell != PL_COLUMN_PERIOD && cell != PL_COLUMN_POINTS
        && pl_notation_get (draft, cell) != NULL)
      return TRUE;

  return FALSE;
}

static void
read_price (Reader *self, const PlStandType *draft)
{
  g_autoptr (PlStandType) years = NULL;
  const PlStandType *namesake;
  const PlCatalogue *rows;
  guint n_rows = self->rows->types->len;

  if (!accepts (self, draft, PL_COLUMN_POINTS)
      || (draft->cells[PL_COLUMN_PERIOD] != NULL && !accepts (self, draft, PL_COLUMN_PERIOD)))
    return;

  years = read_years (draft);
  namesake = find_namesake (self, years->first_year);
  rows = namesake != NULL ? look_up (self->by_id, namesake->id) : NULL;

  for (int i = 0; rows != NULL && i < (int) rows->types->len; i++)
    if (pl_stand_type_serves_in (years, pl_catalogue_get (rows, i)->first_year))
      {
        g_autoptr (PlStandType) priced = pl_stand_type_with (
            pl_catalogue_get (rows, i), PL_COLUMN_POINTS, draft->cells[PL_COLUMN_POINTS]);

        keep (self, priced);
      }

  if (self->rows->types->len == n_rows)
    pl_sheet_add_fault (
        &self->faults, self->row,
        namesake == NULL
            ? _ ("There is no type “%s” to price. A new type needs its ratings.")
            : _ ("No ratings of “%s” begin in that period. Leave it empty to price them all."),
        get_field (self, PL_FIELD_NAME));
}

/* Leaves @value alone if the field is empty. */
static gboolean
read_term (Reader *self, PlTypeField field, const PlVocabulary *terms, int *value)
{
  g_autoptr (GString) text = g_string_ascii_down (g_string_new (get_field (self, field)));
  g_autofree char *known = NULL;

  /* Artillery has a chart of its own, but may be of either kind. */
  if (text->len == 0 || (field == PL_FIELD_KIND && g_str_equal (text->str, "artillery")))
    return TRUE;

  g_string_replace (text, "defense", "defence", 0);
  for (int i = 0; i < terms->n_terms; i++)
    if (is_same_word (text->str, pl_vocabulary_name (terms, i)))
      {
        *value = i;
        return TRUE;
      }

  known = pl_vocabulary_list (terms);
  pl_sheet_add_fault (&self->faults, self->row, _ ("“%s” cannot be “%s”. It must be one of: %s."),
                      pl_type_columns[field].name, get_field (self, field), known);

  return FALSE;
}

static gboolean
read_kind (Reader *self, PlStandType *draft, const PlStandType *namesake)
{
  draft->kind = namesake != NULL ? namesake->kind : pl_type_guess_kind (draft);
  if (!read_term (self, PL_FIELD_KIND, &pl_kinds, (int *) &draft->kind))
    return FALSE;
  if (namesake == NULL || namesake->kind == draft->kind)
    return TRUE;

  pl_sheet_add_fault (&self->faults, self->row,
                      _ ("“%s” cannot change between vehicle and infantry. Give it a new id."),
                      namesake->id);

  return FALSE;
}

static gboolean
read_id (Reader *self, PlStandType *draft, const PlStandType *namesake)
{
  const char *id = get_field (self, PL_FIELD_ID);

  if (namesake != NULL)
    draft->id = g_strdup (namesake->id);
  else if (id == NULL)
    draft->id = pl_catalogue_make_id (self->known, draft->name);
  else if (g_regex_match_simple ("^[A-Za-z0-9][A-Za-z0-9._-]*$", id, G_REGEX_DEFAULT,
                                 G_REGEX_MATCH_DEFAULT))
    draft->id = g_ascii_strdown (id, -1);
  else
    pl_sheet_add_fault (&self->faults, self->row,
                        _ ("“id” cannot be “%s”. Write it like “t-72b”, or leave it empty."), id);

  return draft->id != NULL;
}

/* Returns how many footnote stars the name had. An export, which has ids, has no footnotes. */
static int
read_names (const Reader *self, PlStandType *draft, const PlStandType *namesake)
{
  const char *name = get_field (self, PL_FIELD_NAME);
  const char *nation = get_field (self, PL_FIELD_NATION);
  gboolean is_exact =
      get_field (self, PL_FIELD_ID) != NULL && get_field (self, PL_FIELD_ROLE) != NULL;
  gsize length = strlen (name);

  while (!is_exact && length > 1 && name[length - 1] == '*')
    length--;

  if (namesake != NULL && !is_exact
      && (is_same_word (name, namesake->name) || is_same_word (name, namesake->id)))
    draft->name = g_strdup (namesake->name);
  else
    draft->name = g_strchomp (g_strndup (name, length));

  /* The spelling that the catalogue already has, so that its filter lists each nation once. */
  if (namesake != NULL && (nation == NULL || is_same_word (nation, namesake->nation)))
    nation = namesake->nation;
  else if (nation != NULL && look_up (self->by_nation, nation)->types->len > 0)
    nation = pl_catalogue_get (look_up (self->by_nation, nation), 0)->nation;
  draft->nation = g_strdup (nation != NULL ? nation : PL_ANY_NATION);

  return (int) (strlen (name) - length);
}

/* The charts give most traits in their notes, so a row copied from one keeps those that it had. */
static void
read_traits (const Reader *self, PlStandType *draft, const PlStandType *namesake, int n_stars)
{
  if (namesake != NULL && get_field (self, PL_FIELD_ROLE) == NULL
      && draft->cells[PL_COLUMN_TRAITS] == NULL)
    pl_type_draft_set (draft, PL_COLUMN_TRAITS, namesake->cells[PL_COLUMN_TRAITS]);

  if (is_ticked (self, PL_FIELD_MBT))
    pl_type_draft_add_trait (draft, "mbt");
  if (is_ticked (self, PL_FIELD_UNLIMITED_MISSILES)
      || (n_stars == 1 && draft->weapons[PL_MOUNT_MAW].cells[PL_WEAPON_COLUMN_PEN] != NULL))
    pl_type_draft_add_trait (draft, "unlimited-missiles");
}

static void
guess_role (const Reader *self, PlStandType *draft)
{
  g_autoptr (PlStandType) rated = pl_type_draft_finish (pl_stand_type_copy (draft));
  const char *trait;

  draft->role = pl_type_guess_role (rated);
  trait = pl_type_guess_trait (rated, draft->role);
  if (trait != NULL && get_field (self, PL_FIELD_MBT) == NULL)
    pl_type_draft_add_trait (draft, trait);
}

static void
read_type (Reader *self, PlStandType *draft)
{
  g_autoptr (PlStandType) years =
      pl_type_draft_accepts (draft, PL_COLUMN_PERIOD) ? read_years (draft) : NULL;
  const PlStandType *namesake = find_namesake (self, years != NULL ? years->first_year : 0);
  int role = namesake != NULL ? (int) namesake->role : PL_NONE;
  gboolean is_sound;

  read_traits (self, draft, namesake, read_names (self, draft, namesake));
  if (!read_kind (self, draft, namesake))
    return;

  pl_type_guess_weapons (draft);
  is_sound = read_id (self, draft, namesake);
  is_sound &= read_term (self, PL_FIELD_ROLE, &pl_roles, &role);
  for (int cell = 0; cell < PL_N_CELLS; cell++)
    is_sound &= accepts (self, draft, cell);
  if (!is_sound)
    return;

  if (role == PL_NONE)
    guess_role (self, draft);
  else
    draft->role = (PlRole) role;

  keep (self, pl_type_draft_finish (draft));
  if (namesake == NULL)
    learn (self, draft);
}

static void
read_row (Reader *self)
{
  g_autoptr (PlStandType) draft = start_draft (self);

  if (get_field (self, PL_FIELD_NAME) == NULL)
    pl_sheet_add_fault (&self->faults, self->row, _ ("It has no name."));
  else if (has_ratings (draft))
    read_type (self, draft);
  else if (draft->cells[PL_COLUMN_POINTS] != NULL)
    read_price (self, draft);
  else
    pl_sheet_add_fault (&self->faults, self->row, _ ("“%s” has no ratings and no price."),
                        get_field (self, PL_FIELD_NAME));
}

PlCatalogue *
pl_type_sheet_read (GBytes *bytes, const PlCatalogue *known, char **remark, GError **error)
{
  g_autoptr (PlSheet) sheet = pl_sheet_read (bytes, pl_type_columns, PL_N_TYPE_FIELDS, error);
  g_auto (Reader) self = { pl_catalogue_new (),
                           index_new (),
                           index_new (),
                           index_new (),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           pl_catalogue_new () };

  if (sheet == NULL)
    return NULL;

  if (remark != NULL)
    *remark = pl_sheet_remark (sheet);

  if (sheet->rows->len > MAX_ROWS)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_SHEET,
                   _ ("The sheet has %u rows. Import no more than %d at a time."), sheet->rows->len,
                   MAX_ROWS);
      return NULL;
    }

  for (int i = 0; i < (int) known->types->len; i++)
    learn (&self, pl_catalogue_get (known, i));

  for (guint i = 0; i < sheet->rows->len && !pl_sheet_has_enough_faults (self.faults); i++)
    {
      self.row = &g_array_index (sheet->rows, PlSheetRow, i);
      read_row (&self);
    }

  if (self.faults == NULL)
    return g_atomic_rc_box_acquire (self.rows);

  g_propagate_error (error, self.faults);

  return NULL;
}
