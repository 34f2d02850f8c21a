/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-sheet.h"

#include <csv.h>
#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "base/pl-text.h"
#include "base/pl-vocabulary.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define SEPARATORS ",;\t|"
#define MAX_SIZE (16 * 1024 * 1024)
#define MAX_ROWS 110000
#define MAX_CELLS 1000000
#define MAX_CELL_LENGTH 32767 /* in characters, as in Excel */
#define MAX_TITLE_ROWS 100
#define MAX_FAULTS 10

/* Every cell of a text, by one separator. */
typedef struct
{
  GPtrArray *rows; /* of arrays of strings */
  GPtrArray *row;  /* being read */
  gboolean is_row_filled;
  guint n_blank_rows; /* since the last of @rows. A spreadsheet may end with a million. */
  guint n_cells;      /* in @rows */
  guint most_rows;
  gboolean is_cut; /* at a limit, so that the rest is not kept */
  gboolean has_long_cell;
  int last_ending;
  gboolean is_closed; /* no quotation is left open at the end */
  char separator;
} Grid;

/* What a row says if it is taken as the header. */
typedef struct
{
  const PlSheetColumn *columns;
  int n_columns;
  GHashTable *headings; /* from a folded heading to twice its column, and one more for an alias */

  int *places; /* the cell that holds each column, or PL_NONE */
  guint width;
  int n_filled; /* of its cells */
  int n_known;
  int doubled; /* a column that it names twice, or PL_NONE */
  int missing; /* one that it must name and does not */
} Header;

static guint
count_rows (const Grid *grid)
{
  return grid->rows->len + grid->n_blank_rows;
}

static void
take_cell (void *text, size_t length, void *data)
{
  Grid *grid = data;

  if (grid->is_cut)
    return;

  grid->has_long_cell =
      length > MAX_CELL_LENGTH && g_utf8_strlen (text, (gssize) length) > MAX_CELL_LENGTH;
  grid->is_cut = grid->has_long_cell || grid->n_cells + grid->row->len >= MAX_CELLS
                 || (length > 0 && count_rows (grid) >= grid->most_rows);
  grid->is_row_filled |= length > 0;
  if (!grid->is_cut)
    g_ptr_array_add (grid->row, g_strndup (text != NULL ? text : "", length));
}

static void
take_row (int ending, void *data)
{
  Grid *grid = data;
  gboolean is_second_half = ending == CSV_LF && grid->last_ending == CSV_CR && grid->row->len == 0;

  grid->last_ending = ending;
  if (is_second_half || grid->is_cut)
    return;

  if (!grid->is_row_filled)
    {
      g_ptr_array_set_size (grid->row, 0);
      grid->n_blank_rows++;
      return;
    }

  for (; grid->n_blank_rows > 0; grid->n_blank_rows--)
    g_ptr_array_add (grid->rows, g_ptr_array_new ());

  grid->n_cells += grid->row->len;
  grid->is_row_filled = FALSE;
  g_ptr_array_add (grid->rows, grid->row);
  grid->row = g_ptr_array_new_with_free_func (g_free);
}

static int
is_space (unsigned char character)
{
  return character == ' ';
}

static void
grid_free (Grid *self)
{
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->row);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Grid, grid_free)

/* Lenient, for the sake of 4.2" mortars, and then strict about a quotation that never ends. */
static Grid *
grid_new (const char *text, gsize length, char separator, guint most_rows)
{
  Grid *self = g_new0 (Grid, 1);
  struct csv_parser parser;

  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->row = g_ptr_array_new_with_free_func (g_free);

  self->separator = separator;
  self->most_rows = most_rows;

  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, (unsigned char) separator);
  csv_set_space_func (&parser, is_space);
  csv_set_blk_size (&parser, MAX (length, 1));
  csv_parse (&parser, text, length, take_cell, take_row, self);
  csv_set_opts (&parser, CSV_STRICT | CSV_STRICT_FINI);
  self->is_closed = csv_fini (&parser, take_cell, take_row, self) == 0;
  csv_free (&parser);

  return self;
}

static Header
header_make (const PlSheetColumn *columns, int n_columns)
{
  Header self = { columns, n_columns, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                  g_new (int, n_columns) };

  for (int i = n_columns - 1; i >= 0; i--)
    {
      g_hash_table_insert (self.headings, pl_text_fold (columns[i].name), GINT_TO_POINTER (2 * i));
      for (gsize j = 0; j < G_N_ELEMENTS (columns[i].aliases) && columns[i].aliases[j] != NULL; j++)
        g_hash_table_insert (self.headings, pl_text_fold (columns[i].aliases[j]),
                             GINT_TO_POINTER (2 * i + 1));
    }

  return self;
}

static void
header_clear (Header *self)
{
  g_hash_table_unref (self->headings);
  g_free (self->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Header, header_clear)

/* A column's own name outranks an alias. Returns whether @row could be a header. */
static gboolean
header_read (Header *self, const GPtrArray *row)
{
  g_autofree gboolean *by_alias = g_new0 (gboolean, self->n_columns);

  self->width = row->len;
  self->n_filled = self->n_known = 0;
  self->doubled = self->missing = PL_NONE;
  for (int i = 0; i < self->n_columns; i++)
    self->places[i] = PL_NONE;

  for (guint i = 0; i < row->len; i++)
    {
      g_autofree char *folded = pl_text_fold (g_ptr_array_index (row, i));
      gpointer found;
      gboolean is_alias;
      int column;

      self->n_filled += *folded != '\0';
      if (!g_hash_table_lookup_extended (self->headings, folded, NULL, &found))
        continue;

      column = GPOINTER_TO_INT (found) / 2;
      is_alias = GPOINTER_TO_INT (found) % 2;
      if (self->places[column] == PL_NONE)
        self->n_known++;
      else if (is_alias == by_alias[column])
        self->doubled = column;
      else if (is_alias)
        continue;

      self->places[column] = (int) i;
      by_alias[column] = is_alias;
    }

  for (int i = self->n_columns - 1; i >= 0; i--)
    if (self->columns[i].is_required && self->places[i] == PL_NONE)
      self->missing = i;

  return self->missing == PL_NONE && self->n_known > 1;
}

/* Reads the first header or, failing that, the row that is most like one. Returns its index. */
static guint
header_find (Header *self, const Grid *grid)
{
  g_autoptr (GPtrArray) nothing = g_ptr_array_new ();
  guint likeliest = 0;
  int most = 0;

  for (guint i = 0; i < MIN (grid->rows->len, MAX_TITLE_ROWS); i++)
    {
      if (header_read (self, g_ptr_array_index (grid->rows, i)))
        return i;

      likeliest = self->n_known > most ? i : likeliest;
      most = MAX (most, self->n_known);
    }

  header_read (self, most > 0 ? g_ptr_array_index (grid->rows, likeliest) : nothing);

  return likeliest;
}

/* The separator is the one that makes the best header. */
static Grid *
find_grid (const char *text, gsize length, Header *header)
{
  char best = *SEPARATORS;
  int most = -1;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      g_autoptr (Grid) grid = grid_new (text, length, *separator, MAX_TITLE_ROWS);

      header_find (header, grid);
      if (header->n_known > most)
        {
          best = *separator;
          most = header->n_known;
        }
    }

  return grid_new (text, length, best, MAX_ROWS);
}

static gboolean
check_size (const Grid *grid, GError **error)
{
  if (grid->has_long_cell)
    g_set_error (
        error, PL_ERROR, PL_ERROR_SHEET,
        _ ("Row %u has a cell of more than %d characters. Shorten it, or look for a stray quotation mark."),
        count_rows (grid) + 1, MAX_CELL_LENGTH);
  else if (grid->is_cut)
    g_set_error (error, PL_ERROR, PL_ERROR_SHEET,
                 _ ("The sheet has more than %d rows or %d cells. Split it into smaller ones."),
                 MAX_ROWS, MAX_CELLS);

  return !grid->is_cut;
}

/* Any apostrophes in front are passed over, so that a name that has its own comes back whole. */
static gboolean
looks_like_formula (const char *cell)
{
  char first = cell[strspn (cell, "'")];

  return first != '\0' && strchr ("=+-@", first) != NULL;
}

static char *
read_cell (const GPtrArray *row, int place)
{
  g_autofree char *cell = place != PL_NONE && (guint) place < row->len
                              ? pl_text_tidy (g_ptr_array_index (row, place))
                              : NULL;

  if (cell == NULL || *cell == '\0')
    return NULL;

  return g_strdup (cell + (*cell == '\'' && looks_like_formula (cell)));
}

/* How many cells there are up to the last that holds anything. */
static guint
measure_row (const GPtrArray *row)
{
  for (guint length = row->len; length > 0; length--)
    {
      g_autofree char *cell = read_cell (row, (int) length - 1);

      if (cell != NULL)
        return length;
    }

  return 0;
}

/* A stray quotation mark makes one cell of all the rows as far as the next. */
static gboolean
swallows_rows (const GPtrArray *row, char separator, guint width)
{
  for (guint i = 0; i < row->len; i++)
    {
      const char *rest = strpbrk (g_ptr_array_index (row, i), "\r\n");
      guint n_cells = 1;

      for (; rest != NULL && *rest != '\0'; rest++)
        n_cells += *rest == separator;
      if (n_cells > 1 && n_cells + (row->len - 1 - i) >= width)
        return TRUE;
    }

  return FALSE;
}

/* Whether @row has something only in columns that are not read, such as its number. A cell with a
 * separator in it might be a whole row of another sheet. */
static gboolean
is_beside_the_point (const GPtrArray *row, const int *places, int n_columns)
{
  for (int column = 0; column < n_columns; column++)
    {
      g_autofree char *cell = read_cell (row, places[column]);

      if (cell != NULL)
        return FALSE;
    }

  for (guint i = 0; i < row->len; i++)
    if (strpbrk (g_ptr_array_index (row, i), SEPARATORS) != NULL)
      return FALSE;

  return TRUE;
}

static void
take_row_of_data (
    PlSheet *self, const Header *header, const GPtrArray *cells, PlSheetRow row, GError **faults)
{
  if (measure_row (cells) == 0 || is_beside_the_point (cells, header->places, self->n_columns))
    return;

  if (measure_row (cells) > header->width)
    pl_sheet_add_fault (
        faults, &row,
        _ ("It has more cells than the header. Put quotes round any cell that holds the separator."));

  row.cells = g_new (char *, self->n_columns);
  for (int column = 0; column < self->n_columns; column++)
    row.cells[column] = read_cell (cells, header->places[column]);
  g_array_append_val (self->rows, row);
}

static void
note_unread (PlSheet *self, const Header *header, const GPtrArray *cells)
{
  for (int i = 0; i < (int) cells->len; i++)
    {
      g_autofree char *heading = read_cell (cells, i);
      gboolean is_read = FALSE;

      for (int column = 0; column < header->n_columns; column++)
        is_read |= header->places[column] == i;

      if (heading != NULL && !is_read && self->unread->len < MAX_FAULTS
          && !g_ptr_array_find_with_equal_func (self->unread, heading, g_str_equal, NULL))
        g_ptr_array_add (self->unread, g_steal_pointer (&heading));
    }
}

/* Tables may be stacked, each under a header of its own. That is mostly headings, where a row of
 * data has a few at most, such as "vehicle". */
static void
take_rows (PlSheet *self, const Grid *grid, Header *header, guint first, GError **faults)
{
  g_auto (Header) probe = header_make (header->columns, header->n_columns);

  for (guint i = first; i < grid->rows->len; i++)
    {
      const GPtrArray *cells = g_ptr_array_index (grid->rows, i);
      PlSheetRow row = { (int) i + 1 };

      if (swallows_rows (cells, grid->separator, header->width))
        pl_sheet_add_fault (
            faults, &row,
            _ ("A cell starts with a quotation mark, and runs on into the rows below. Take the mark out."));

      if (i > first && !(header_read (&probe, cells) && 2 * probe.n_known > probe.n_filled))
        {
          take_row_of_data (self, header, cells, row, faults);
          continue;
        }

      header_read (header, cells);
      note_unread (self, header, cells);
      if (header->doubled != PL_NONE)
        pl_sheet_add_fault (faults, &row, _ ("There are two “%s” columns. Rename or delete one."),
                            header->columns[header->doubled].name);
    }

  if (!grid->is_closed)
    pl_sheet_add_fault (faults, &(PlSheetRow){ (int) count_rows (grid) + 1 },
                        _ ("A quotation mark is opened, and never closed."));
  else if (self->rows->len == 0 && *faults == NULL)
    g_set_error_literal (faults, PL_ERROR, PL_ERROR_SHEET,
                         _ ("The sheet has no rows under its header."));
}

static gboolean
check_text (const char *text, gsize length, GError **error)
{
  g_autoptr (Grid) before = NULL;
  const char *end;

  if (length == 0)
    {
      g_set_error_literal (error, PL_ERROR, PL_ERROR_SHEET, _ ("The sheet is empty."));
      return FALSE;
    }
  if (g_utf8_validate_len (text, length, &end))
    return TRUE;

  before = grid_new (text, (gsize) (end - text), ',', MAX_ROWS);
  g_set_error (error, PL_ERROR, PL_ERROR_SHEET,
               _ ("Row %u: The text is not UTF-8. In your spreadsheet, save it as “CSV UTF-8”."),
               count_rows (before) + (before->last_ending != EOF));

  return FALSE;
}

GBytes *
pl_sheet_load (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *text = g_malloc (MAX_SIZE + 1);
  gsize length;

  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), text, MAX_SIZE + 1, &length, NULL,
                                   error))
    return NULL;

  if (length > MAX_SIZE)
    {
      g_set_error_literal (error, PL_ERROR, PL_ERROR_SHEET,
                           _ ("The file is over 16 MB, which is too large for a sheet."));
      return NULL;
    }

  return g_bytes_new (text, length);
}

PlSheet *
pl_sheet_read (GBytes *bytes, const PlSheetColumn *columns, int n_columns, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  gsize mark = strlen (BYTE_ORDER_MARK);
  g_auto (Header) header = header_make (columns, n_columns);
  g_autoptr (PlSheet) self = g_new (PlSheet, 1);
  g_autoptr (Grid) grid = NULL;
  GError *faults = NULL;
  guint first;

  *self = (PlSheet){ n_columns, g_array_new (FALSE, FALSE, sizeof (PlSheetRow)),
                     g_ptr_array_new_with_free_func (g_free) };
  if (length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0)
    {
      text += mark;
      length -= mark;
    }

  if (!check_text (text, length, error))
    return NULL;

  grid = find_grid (text, length, &header);
  if (!check_size (grid, error))
    return NULL;

  first = header_find (&header, grid);
  if (header.missing != PL_NONE)
    {
      g_set_error (
          error, PL_ERROR, PL_ERROR_SHEET,
          _ ("The sheet has no “%s” column. It needs a header row that names the columns."),
          columns[header.missing].name);
      return NULL;
    }

  take_rows (self, grid, &header, first, &faults);
  if (faults == NULL)
    return g_steal_pointer (&self);

  g_propagate_error (error, faults);

  return NULL;
}

void
pl_sheet_free (PlSheet *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      char **cells = g_array_index (self->rows, PlSheetRow, i).cells;

      for (int column = 0; column < self->n_columns; column++)
        g_free (cells[column]);
      g_free (cells);
    }

  g_array_unref (self->rows);
  g_ptr_array_unref (self->unread);
  g_free (self);
}

char *
pl_sheet_remark (const PlSheet *self)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < self->unread->len; i++)
    g_string_append_printf (list, "%s“%s”", i > 0 ? ", " : "",
                            (const char *) g_ptr_array_index (self->unread, i));

  return self->unread->len > 0
             ? g_strdup_printf (ngettext ("This column is not read: %s.",
                                          "These columns are not read: %s.", self->unread->len),
                                list->str)
             : NULL;
}

int
pl_sheet_count_faults (const GError *faults)
{
  int count = faults != NULL;

  for (const char *next = faults != NULL ? faults->message : ""; *next != '\0'; next++)
    count += *next == '\n';

  return count;
}

gboolean
pl_sheet_has_enough_faults (const GError *faults)
{
  return pl_sheet_count_faults (faults) > MAX_FAULTS;
}

void
pl_sheet_add_fault (GError **faults, const PlSheetRow *row, const char *format, ...)
{
  g_autofree char *cause = NULL;
  g_autofree char *line = NULL;
  g_autoptr (GError) earlier = NULL;
  va_list arguments;

  if (pl_sheet_has_enough_faults (*faults))
    return;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  line = pl_sheet_count_faults (*faults) < MAX_FAULTS
             ? g_strdup_printf (_ ("Row %d: %s"), row->number, cause)
             : g_strdup_printf (_ ("There are more faults from row %d on."), row->number);
  earlier = g_steal_pointer (faults);
  g_set_error (faults, PL_ERROR, PL_ERROR_SHEET, "%s%s%s", earlier != NULL ? earlier->message : "",
               earlier != NULL ? "\n" : "", line);
}

GString *
pl_sheet_start (const PlSheetColumn *columns, int n_columns)
{
  GString *sheet = g_string_new (BYTE_ORDER_MARK);
  g_autofree const char **names = g_new (const char *, n_columns);

  for (int i = 0; i < n_columns; i++)
    names[i] = columns[i].name;
  pl_sheet_append_row (sheet, names, n_columns);

  return sheet;
}

/* A semicolon is quoted too, since that is where some spreadsheets would split the row. */
static void
append_cell (GString *sheet, const char *cell)
{
  g_autofree char *text = g_strconcat (looks_like_formula (cell) ? "'" : "", cell, NULL);
  gsize start = sheet->len;

  if (strpbrk (text, SEPARATORS "\"\r\n") == NULL)
    {
      g_string_append (sheet, text);
      return;
    }

  g_string_set_size (sheet, start + csv_write (NULL, 0, text, strlen (text)));
  csv_write (sheet->str + start, sheet->len - start, text, strlen (text));
}

void
pl_sheet_append_row (GString *sheet, const char *const *cells, int n_cells)
{
  for (int i = 0; i < n_cells; i++)
    {
      append_cell (sheet, cells[i] != NULL ? cells[i] : "");
      g_string_append (sheet, i + 1 < n_cells ? "," : "\r\n");
    }
}
