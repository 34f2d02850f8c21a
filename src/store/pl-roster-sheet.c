/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-roster-sheet.h"

#include <glib/gi18n.h>

#include "base/pl-text.h"
#include "model/pl-type-index.h"
#include "rules/campaign/pl-roster-edit.h"
#include "rules/campaign/pl-standing.h"
#include "store/pl-bundle.h"
#include "store/pl-sheet.h"

#define MAX_COUNT 9999
#define MAX_STANDS 100000
#define MAX_NAME_BYTES 16000000 /* of them all, since each stand of a row has a copy */

typedef enum
{
  COLUMN_SIDE,
  COLUMN_FORMATION,
  COLUMN_UNIT,
  COLUMN_TYPE,
  COLUMN_COUNT,
  COLUMN_QUALITY,
  COLUMN_STAND,
  COLUMN_ASSIGNMENT,
  COLUMN_BATTERY,
  COLUMN_ECHELON,
  COLUMN_COMMANDER,
  COLUMN_MORALE, /* from here on, only for figures */
  COLUMN_INITIATIVE,
  COLUMN_CONFIDENCE,
  COLUMN_SUPPLY,
  COLUMN_BODY_ARMOUR,
  N_COLUMNS,
} Column;

static const PlSheetColumn columns[N_COLUMNS] = {
  { "side" },
  { "formation" },
  { "unit", TRUE, { "unit name" } },
  { "type", TRUE, { "stand type" } },
  { "count", FALSE, { "qty", "quantity", "number of stands" } },
  { "quality", FALSE, { "troop quality", "morale" } },
  { "stand name" },
  { "stand flags" },
  { "battery number" },
  { "unit echelon" },
  { "unit commander" },
  { "morale" },
  { "initiative" },
  { "confidence" },
  { "supply" },
  { "body armour", FALSE, { "body armor" } },
};

static const PlSheetColumn figure_quality = { "quality", FALSE, { "troop quality", "tq" } };
static const PlTerm armour_terms[PL_MAX_BODY_ARMOUR + 1] = {
  { "0" }, { "1" }, { "2" }, { "3" }, { "4" }
};
static const PlVocabulary armour_words = PL_VOCABULARY (armour_terms);

/* The columns from COLUMN_MORALE on. */
static const struct
{
  const PlVocabulary *terms;
  glong offset;
} attribute_columns[N_COLUMNS - COLUMN_MORALE] = {
  { &pl_die_sizes, G_STRUCT_OFFSET (PlAttributes, morale) },
  { &pl_die_sizes, G_STRUCT_OFFSET (PlAttributes, initiative) },
  { &pl_confidences, G_STRUCT_OFFSET (PlAttributes, confidence) },
  { &pl_supplies, G_STRUCT_OFFSET (PlAttributes, supply) },
  { &armour_words, G_STRUCT_OFFSET (PlAttributes, body_armour) },
};

/* The words of the flags column, in the order of flags_of(). */
static const PlTerm flag_terms[] = { { "recon" },     { "organic" },     { "massed" },
                                     { "lone" },      { "reservist" },   { "untried" },
                                     { "irregular" }, { "nightvision" }, { "stimulants" } };
static const PlVocabulary flag_words = PL_VOCABULARY (flag_terms);

#define N_FLAGS G_N_ELEMENTS (flag_terms)

typedef struct
{
  const PlSheetRow *cells;
  const PlStandType *type;
  int count;
  PlStand stand; /* its quality and flags */
  int echelon;   /* or PL_NONE */
} Row;

typedef struct
{
  PlRosterEdit *edit;
  GHashTable *elements; /* from a parent's id, a tier and a name to an element's id */
} Building;

/* Returns how many there are. Morale is another word for quality, except among figures. */
static int
list_columns (gboolean has_figures, PlSheetColumn *wanted)
{
  memcpy (wanted, columns, sizeof columns);

  if (has_figures)
    wanted[COLUMN_QUALITY] = figure_quality;

  return has_figures ? N_COLUMNS : COLUMN_MORALE;
}

static void
flags_of (PlStand *stand, gboolean *flags[N_FLAGS])
{
  flags[0] = &stand->assignment.is_recon;
  flags[1] = &stand->assignment.is_organic;
  flags[2] = &stand->assignment.is_massed;
  flags[3] = &stand->assignment.is_lone;
  flags[4] = &stand->is_reservist;
  flags[5] = &stand->is_untried;
  flags[6] = &stand->assignment.attributes.is_irregular;
  flags[7] = &stand->assignment.attributes.has_night_vision;
  flags[8] = &stand->assignment.attributes.has_stimulants;
}

/* A spreadsheet may show 3 as 3.0 or 3,00. With three noughts it could as well mean thousands. */
static gboolean
read_number (const char *cell, int least, int *number)
{
  const char *digits = cell + (*cell == '+');
  const char *rest = digits + strspn (digits, "0123456789");
  gsize n_noughts = *rest == '.' || *rest == ',' ? strspn (rest + 1, "0") : 0;
  guint64 value = g_ascii_strtoull (digits, NULL, 10);

  if (rest == digits || rest[n_noughts > 0 ? n_noughts + 1 : 0] != '\0' || n_noughts == 3
      || value < (guint64) least || value > MAX_COUNT)
    return FALSE;

  *number = (int) value;

  return TRUE;
}

static void
read_numbers (Row *row, GError **faults)
{
  const char *count = row->cells->cells[COLUMN_COUNT];
  const char *battery = row->cells->cells[COLUMN_BATTERY];

  if (count != NULL && !read_number (count, 1, &row->count))
    pl_sheet_add_fault (faults, row->cells,
                        _ ("The count is “%s”, but must be a whole number from 1 to %d."), count,
                        MAX_COUNT);
  if (battery != NULL && !read_number (battery, 1, &row->stand.assignment.battery))
    pl_sheet_add_fault (faults, row->cells,
                        _ ("The battery number is “%s”, but must be a whole number from 1 to %d."),
                        battery, MAX_COUNT);
}

/* Leaves @value alone if there is no @word. The army lists say regular for average. */
static void
read_term (const Row *row,
           Column column,
           const char *word,
           const PlVocabulary *terms,
           int *value,
           GError **faults)
{
  g_autofree char *folded = word != NULL ? pl_text_fold (word) : NULL;
  g_autofree char *known = NULL;

  if (word == NULL
      || (column == COLUMN_BODY_ARMOUR && read_number (word, 0, value) && *value < terms->n_terms))
    return;

  *value = pl_vocabulary_find (
      terms, column == COLUMN_QUALITY && g_str_equal (folded, "regular") ? "average" : folded);
  if (*value != PL_NONE)
    return;

  known = pl_vocabulary_list (terms);
  pl_sheet_add_fault (faults, row->cells, _ ("“%s” in the %s column must be one of: %s."), word,
                      columns[column].name, known);
}

static void
read_flags (Row *row, GError **faults)
{
  const char *cell = row->cells->cells[COLUMN_ASSIGNMENT];
  g_auto (GStrv) words = g_strsplit_set (cell != NULL ? cell : "", " ,;", -1);
  gboolean *flags[N_FLAGS];

  flags_of (&row->stand, flags);
  for (char **word = words; *word != NULL; word++)
    {
      int flag = PL_NONE;

      read_term (row, COLUMN_ASSIGNMENT, **word != '\0' ? *word : NULL, &flag_words, &flag, faults);
      if (flag != PL_NONE)
        *flags[flag] = TRUE;
    }
}

static Row
read_row (const PlSheetRow *cells,
          gboolean has_figures,
          const PlTypeIndex *types,
          gboolean needs_side,
          GError **faults)
{
  Row row = { cells, NULL, 1, { .quality = PL_QUALITY_AVERAGE }, PL_NONE };
  g_autoptr (GError) unknown = NULL;

  if (needs_side && cells->cells[COLUMN_SIDE] == NULL)
    pl_sheet_add_fault (faults, cells,
                        _ ("It names no side, and other rows do. Fill it in on every row."));
  if (cells->cells[COLUMN_UNIT] == NULL)
    pl_sheet_add_fault (faults, cells, _ ("It names no unit. Fill it in, or delete the row."));

  if (cells->cells[COLUMN_TYPE] == NULL)
    pl_sheet_add_fault (faults, cells, _ ("It names no type. Fill it in, or delete the row."));
  else
    row.type = pl_type_index_find (types, cells->cells[COLUMN_TYPE], &unknown);
  if (unknown != NULL)
    pl_sheet_add_fault (faults, cells, "%s", unknown->message);

  read_numbers (&row, faults);
  read_term (&row, COLUMN_QUALITY, cells->cells[COLUMN_QUALITY],
             has_figures ? &pl_die_sizes : &pl_qualities, (int *) &row.stand.quality, faults);
  read_term (&row, COLUMN_ECHELON, cells->cells[COLUMN_ECHELON], &pl_echelons, &row.echelon,
             faults);
  read_flags (&row, faults);

  if (has_figures)
    row.stand.assignment.attributes.morale = row.stand.assignment.attributes.initiative =
        row.stand.quality;

  for (Column column = COLUMN_MORALE; has_figures && column < N_COLUMNS; column++)
    read_term (&row, column, cells->cells[column], attribute_columns[column - COLUMN_MORALE].terms,
               G_STRUCT_MEMBER_P (&row.stand.assignment.attributes,
                                  attribute_columns[column - COLUMN_MORALE].offset),
               faults);

  return row;
}

/* A stand with no name is called after its unit. */
static gsize
measure_names (const PlSheetRow *row)
{
  const char *name = row->cells[row->cells[COLUMN_STAND] != NULL ? COLUMN_STAND : COLUMN_UNIT];

  return name != NULL ? strlen (name) : 0;
}

static GArray *
read_rows (const PlSheet *sheet, gboolean has_figures, const PlTypeIndex *types, GError **faults)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));
  gboolean needs_side = FALSE;
  gsize name_bytes = 0;
  int n_stands = 0;

  for (guint i = 0; i < sheet->rows->len; i++)
    needs_side |= g_array_index (sheet->rows, PlSheetRow, i).cells[COLUMN_SIDE] != NULL;

  for (guint i = 0;
       i < sheet->rows->len && n_stands <= MAX_STANDS && !pl_sheet_has_enough_faults (*faults); i++)
    {
      Row row = read_row (&g_array_index (sheet->rows, PlSheetRow, i), has_figures, types,
                          needs_side, faults);

      g_array_append_val (rows, row);
      n_stands += row.count;
      if (n_stands > MAX_STANDS)
        pl_sheet_add_fault (
            faults, row.cells,
            _ ("It takes the sheet over %d stands, which is the most that can be imported."),
            MAX_STANDS);

      name_bytes += row.count * measure_names (row.cells);
      if (name_bytes > MAX_NAME_BYTES)
        {
          pl_sheet_add_fault (faults, row.cells,
                              _ ("The names are too long for so many stands. Shorten them."));
          break;
        }
    }

  return rows;
}

/* By what it is called, such as 1st Battalion. */
static PlEchelon
guess_echelon (const char *name, PlEchelon usual)
{
  g_autofree char *folded = pl_text_fold (name);

  for (int echelon = usual < PL_ECHELON_PLATOON ? 0 : PL_ECHELON_PLATOON; echelon < PL_N_ECHELONS;
       echelon++)
    if (strstr (folded, pl_vocabulary_name (&pl_echelons, echelon)) != NULL)
      return (PlEchelon) echelon;

  return usual;
}

/* Rows that give the same names, in any case, are of the same side, formation or unit. */
static PlElement
find_or_add (const Building *self, const PlElement *parent, PlTier tier, const char *name)
{
  g_autofree char *caseless = g_utf8_casefold (name, -1);
  g_autofree char *key =
      g_strdup_printf ("%d %d %s", parent != NULL ? parent->id : 0, (int) tier, caseless);
  PlId id = GPOINTER_TO_INT (g_hash_table_lookup (self->elements, key));

  if (id != 0)
    return pl_roster_edit_find (self->edit, id);

  if (parent == NULL)
    id = pl_roster_edit_add_side (self->edit, name, PL_COLOUR_BLUE)->id;
  else if (tier == PL_TIER_FORMATION)
    id = pl_roster_edit_add_formation (self->edit, parent->side, name,
                                       guess_echelon (name, self->edit->campaign->tables->has_values
                                                                ? PL_ECHELON_SQUAD
                                                                : PL_ECHELON_BATTALION))
             ->id;
  else
    id = pl_roster_edit_add_unit (self->edit, parent, name,
                                  guess_echelon (name, self->edit->campaign->tables->has_values
                                                           ? PL_ECHELON_TEAM
                                                           : PL_ECHELON_COMPANY))
             ->id;
  g_hash_table_insert (self->elements, g_steal_pointer (&key), GINT_TO_POINTER (id));

  return pl_roster_edit_find (self->edit, id);
}

const char *
pl_roster_sheet_unnamed_side (void)
{
  return _ ("Force");
}

static PlElement
find_side (const Building *self, const Row *row)
{
  const char *name = row->cells->cells[COLUMN_SIDE];

  return find_or_add (self, NULL, PL_TIER_SIDE,
                      name != NULL ? name : pl_roster_sheet_unnamed_side ());
}

/* So that a designation is not made up which a later row gives. */
static void
reserve_name (const Building *self, const Row *row)
{
  PlDesignator *designator = pl_roster_edit_designator (self->edit, find_side (self, row).side);
  const char *name = row->cells->cells[COLUMN_STAND];
  g_autofree char *last = name != NULL && row->count > 1
                              ? g_strdup_printf ("%s/%d", name, row->count)
                              : g_strdup (name);

  if (last != NULL)
    pl_designator_take (designator, last);
}

static void
build_row (const Building *self, const Row *row)
{
  char **cells = row->cells->cells;
  PlElement element = find_side (self, row);

  if (cells[COLUMN_FORMATION] != NULL)
    element = find_or_add (self, &element, PL_TIER_FORMATION, cells[COLUMN_FORMATION]);
  element = find_or_add (self, &element, PL_TIER_UNIT, cells[COLUMN_UNIT]);

  if (row->echelon != PL_NONE)
    element.unit->echelon = (PlEchelon) row->echelon;
  if (element.formation != NULL)
    element.formation->echelon =
        MAX (element.formation->echelon, MIN (element.unit->echelon + 1, PL_ECHELON_BRIGADE));
  if (cells[COLUMN_COMMANDER] != NULL)
    pl_element_set_commander (&element, cells[COLUMN_COMMANDER]);
  if (g_str_equal (row->type->nation, "Russia"))
    element.side->colour = PL_COLOUR_RED;

  for (int i = 1; i <= row->count; i++)
    {
      g_autofree char *name = cells[COLUMN_STAND] != NULL && row->count > 1
                                  ? g_strdup_printf ("%s/%d", cells[COLUMN_STAND], i)
                                  : g_strdup (cells[COLUMN_STAND]);
      PlStand *stand =
          pl_roster_edit_add_stand (self->edit, element.unit, name, row->type, row->stand.quality);

      stand->assignment = row->stand.assignment;
      stand->is_reservist = row->stand.is_reservist;

      /* A sheet gives the quality for the next battle, and a roster the one that follows it. */
      stand->is_untried = row->stand.is_untried && stand->quality < PL_QUALITY_ELITE;
      stand->quality += stand->is_untried;
    }
}

static PlCampaign *
build (const GArray *rows, const char *rules, int year)
{
  g_autoptr (PlCampaign) blank = pl_bundle_new_campaign ("", rules, year);
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (blank);
  g_autoptr (GHashTable) elements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  PlSide **sides;

  for (guint i = 0; i < rows->len; i++)
    reserve_name (&(Building){ edit, elements }, &g_array_index (rows, Row, i));
  for (guint i = 0; i < rows->len; i++)
    build_row (&(Building){ edit, elements }, &g_array_index (rows, Row, i));

  /* Two sides are told apart even if they have the same equipment. */
  sides = (PlSide **) edit->campaign->roster->sides->pdata;
  if (edit->campaign->roster->sides->len == PL_N_SIDES && sides[0]->colour == sides[1]->colour)
    {
      sides[0]->colour = PL_COLOUR_BLUE;
      sides[1]->colour = PL_COLOUR_RED;
    }

  return pl_roster_edit_finish (edit);
}

PlCampaign *
pl_roster_sheet_read (
    GBytes *bytes, const PlCatalogue *library, int year, char **remark, GError **error)
{
  gboolean has_figures = pl_catalogue_get (library, 0)->profile != NULL;
  PlSheetColumn wanted[N_COLUMNS];
  g_autoptr (PlSheet) sheet =
      pl_sheet_read (bytes, wanted, list_columns (has_figures, wanted), error);
  g_autoptr (PlTypeIndex) types = NULL;
  g_autoptr (GArray) rows = NULL;
  GError *faults = NULL;

  if (sheet == NULL)
    return NULL;

  if (remark != NULL)
    *remark = pl_sheet_remark (sheet);

  types = pl_type_index_new (library, year);
  rows = read_rows (sheet, has_figures, types, &faults);
  if (faults == NULL)
    return build (rows, has_figures ? "fof" : "fft2", year);

  g_propagate_error (error, faults);

  return NULL;
}

static void
write_stand (GString *sheet,
             const PlCampaign *campaign,
             const PlStand *original,
             const char **cells)
{
  PlStanding standing = pl_standing_of (campaign, original);
  g_autofree char *battery = g_strdup_printf ("%d", original->assignment.battery);
  g_autoptr (GString) words = g_string_new (NULL);
  PlStand stand = *original;
  gboolean has_figures = campaign->tables->has_values;
  gboolean *flags[N_FLAGS];

  if (pl_standing_is_lost (standing))
    return;

  /* An untried reservist's flag stands for its being green. */
  stand.is_reservist &= !standing.is_tried;
  stand.is_untried = !standing.is_tried && standing.level < stand.quality && !stand.is_reservist;
  flags_of (&stand, flags);
  for (int i = 0; i < (int) N_FLAGS; i++)
    if (*flags[i])
      g_string_append_printf (words, "%s%s", words->len > 0 ? " " : "",
                              pl_vocabulary_name (&flag_words, i));

  cells[COLUMN_TYPE] = pl_catalogue_get (campaign->catalogue, stand.type)->id;
  cells[COLUMN_COUNT] = "1";
  cells[COLUMN_QUALITY] =
      pl_vocabulary_name (has_figures ? &pl_die_sizes : &pl_qualities,
                          (int) (stand.is_reservist ? stand.quality : standing.level));
  cells[COLUMN_STAND] = stand.name;
  cells[COLUMN_ASSIGNMENT] = words->str;
  cells[COLUMN_BATTERY] = stand.assignment.battery > 0 ? battery : NULL;
  cells[COLUMN_ECHELON] = pl_vocabulary_name (&pl_echelons, (int) stand.unit->echelon);
  cells[COLUMN_COMMANDER] = stand.unit->remarks.commander;

  for (Column column = COLUMN_MORALE; column < N_COLUMNS; column++)
    cells[column] =
        pl_vocabulary_name (attribute_columns[column - COLUMN_MORALE].terms,
                            G_STRUCT_MEMBER (int, &stand.assignment.attributes,
                                             attribute_columns[column - COLUMN_MORALE].offset));

  pl_sheet_append_row (sheet, cells, has_figures ? N_COLUMNS : COLUMN_MORALE);
}

/* Namesakes would come back as one, so all but the first get a number. @names maps an id to its
 * name, and @taken holds the keys of those given out. */
static const char *
name_apart (GHashTable *names, GHashTable *taken, PlElement element)
{
  gpointer id = GINT_TO_POINTER (element.id);

  for (int number = 1; !g_hash_table_contains (names, id); number++)
    {
      g_autofree char *name = number > 1
                                  ? g_strdup_printf ("%s (%d)", pl_element_name (&element), number)
                                  : g_strdup (pl_element_name (&element));
      g_autofree char *caseless = g_utf8_casefold (name, -1);

      if (g_hash_table_add (taken, g_strdup_printf ("%d %d %s", pl_element_parent (&element),
                                                    (int) element.tier, caseless)))
        g_hash_table_insert (names, id, g_steal_pointer (&name));
    }

  return g_hash_table_lookup (names, id);
}

GBytes *
pl_roster_sheet_write (const PlCampaign *campaign)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (campaign->roster);
  GString *sheet =
      pl_sheet_start (columns, campaign->tables->has_values ? N_COLUMNS : COLUMN_MORALE);

  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      const PlUnit *unit = stand->unit;
      const char *cells[N_COLUMNS] = {
        name_apart (names, taken, pl_element_of_side (unit->side)),
        unit->formation != NULL
            ? name_apart (names, taken, pl_element_of_formation (unit->formation))
            : NULL,
        name_apart (names, taken, pl_element_of_unit (unit)),
      };

      write_stand (sheet, campaign, stand, cells);
    }

  return g_string_free_to_bytes (sheet);
}
