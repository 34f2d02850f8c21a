/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A boxed list of rows that each unfold to a form, and can be removed. A form is made only when
 * its row is first opened. */

#pragma once

#include "app/widgets/pl-form.h"

#define PL_TYPE_FOLD_LIST (pl_fold_list_get_type ())
G_DECLARE_FINAL_TYPE (PlFoldList, pl_fold_list, PL, FOLD_LIST, AdwBin)

typedef struct
{
  /* Sets the title and the subtitle, and brings @form, which may be NULL, up to date. */
  void (*describe) (gpointer owner, guint index, AdwExpanderRow *row, PlForm *form);
  PlForm *(*make_form) (gpointer owner, guint index);
  void (*remove) (gpointer owner, guint index); /* NULL if rows cannot be removed */
} PlFoldKind;

PlFoldList *pl_fold_list_new (const PlFoldKind *kind, gpointer owner);

void pl_fold_list_update (PlFoldList *self, guint n_rows);

/* Unfolds one row, and returns its form. */
PlForm *pl_fold_list_open (PlFoldList *self, guint index);
