/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Spreadsheets, as CSV that is saved or pasted: any common separator, with the header wherever it
 * is and the columns in any order. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  const char *name;
  gboolean is_required;
  const char *aliases[3]; /* other headings for it */
} PlSheetColumn;

typedef struct
{
  int number;   /* as a spreadsheet shows it */
  char **cells; /* in the order of the columns asked for: tidied, and NULL where empty */
} PlSheetRow;

typedef struct
{
  int n_columns;
  GArray *rows; /* of PlSheetRow: those under the header that are not empty, and at least one */
  GPtrArray *unread; /* the headings of the other columns */
} PlSheet;

/* The contents of a file that is small enough to be a sheet. */
GBytes *pl_sheet_load (GFile *file, GError **error);

PlSheet *pl_sheet_read (GBytes *bytes, const PlSheetColumn *columns, int n_columns, GError **error);
void pl_sheet_free (PlSheet *self);

/* A sentence that names the columns that were not read, in case one was meant to be; or NULL. */
char *pl_sheet_remark (const PlSheet *self);

/* Adds what is wrong with @row to *@faults, which starts as NULL and lists the first few. */
void pl_sheet_add_fault (GError **faults, const PlSheetRow *row, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

int pl_sheet_count_faults (const GError *faults);

/* Whether *@faults lists as many as it can, so that there is no point in looking for more. */
gboolean pl_sheet_has_enough_faults (const GError *faults);

/* A new sheet with its header. It begins with the mark by which Excel knows UTF-8. */
GString *pl_sheet_start (const PlSheetColumn *columns, int n_columns);

/* A NULL cell is empty. One that would be taken for a formula is marked as text. */
void pl_sheet_append_row (GString *sheet, const char *const *cells, int n_cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlSheet, pl_sheet_free)
