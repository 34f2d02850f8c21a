/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The catalogue's list, with its search and filters. It emits "selected" when the selection may
 * have changed, and "activated" for Enter or a double click. */

#pragma once

#include <adwaita.h>

#include "model/pl-catalogue.h"

#define PL_TYPE_TYPE_LIST (pl_type_list_get_type ())
G_DECLARE_FINAL_TYPE (PlTypeList, pl_type_list, PL, TYPE_LIST, AdwBin)

/* Before any types are set. Without it, the list starts with every year. */
void pl_type_list_set_home_year (PlTypeList *self, int year);

/* Keeps the filters and, if it is still there, the selection. */
void pl_type_list_set_types (PlTypeList *self, PlCatalogue *types);

/* Lifts any filter that hides @id. */
void pl_type_list_select (PlTypeList *self, const char *id);

/* NULL if the list is empty. */
const PlStandType *pl_type_list_get_selected (PlTypeList *self);

GtkSearchEntry *pl_type_list_get_search (PlTypeList *self);
