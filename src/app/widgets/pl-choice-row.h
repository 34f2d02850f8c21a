/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row of a form that picks one of some values, each with a label. */

#pragma once

#include <adwaita.h>

/* @changed is called with @data, and only for the user's own choices. */
AdwActionRow *pl_choice_row_new (const char *title, GCallback changed, gpointer data);

/* To fill it: begin, add each value, and end. It keeps the value that it had if that is among them,
 * and otherwise takes the first. */
void pl_choice_row_begin (AdwActionRow *row);
void pl_choice_row_add (AdwActionRow *row, const char *label, gconstpointer value);
void pl_choice_row_end (AdwActionRow *row);

/* Does nothing for a value that it does not have. */
void pl_choice_row_set (AdwActionRow *row, gconstpointer value);
gpointer pl_choice_row_get (AdwActionRow *row);

void pl_choice_row_focus (AdwActionRow *row);

/* A row with any other @control at its end. */
AdwActionRow *pl_control_row_new (const char *title, GtkWidget *control);

/* For a drop-down outside a form. A long label is shortened on its button, but not in its list. */
void pl_drop_down_shorten (GtkDropDown *drop_down);

/* It keeps its list if that is the same, as it must while it is reporting a choice. */
void pl_drop_down_set_labels (GtkDropDown *drop_down, GtkStringList *labels);

/* A row with a year in it. @changed is as above. */
AdwActionRow *pl_year_row_new (int year, GCallback changed, gpointer data);
int pl_year_row_get (AdwActionRow *row);
