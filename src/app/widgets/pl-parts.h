/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small widgets for the parts of a page that are made from data. All text is plain text, in
 * which a § with a number becomes a link: it activates "rules.show" with that number. */

#pragma once

#include <adwaita.h>

#include "draw/pl-counter.h"
#include "draw/pl-share-bar.h"

/* Left-aligned and wrapping. @styles are CSS classes separated by spaces, or NULL. Its links never
 * take the focus. */
GtkWidget *pl_text_new (const char *text, const char *styles);

/* The same, for text that has a column to itself. */
GtkWidget *pl_paragraph_new (const char *text, const char *styles);

/* The same on one line, shortened if it must be. */
GtkWidget *pl_line_new (const char *text, const char *styles);

void pl_label_set_text (GtkLabel *label, const char *text);

/* For markup that comes from the rulebook. */
void pl_label_set_linked_markup (GtkLabel *label, const char *markup);

/* @subtitle may be NULL. */
AdwActionRow *pl_row_new (const char *title, const char *subtitle);
void pl_row_set_subtitle (AdwActionRow *row, const char *subtitle);

/* Makes the whole row a button. Takes a floating @target. */
void pl_row_set_action (AdwActionRow *row, const char *action, GVariant *target);

/* @target is floating, or NULL. */
GtkWidget *pl_action_button_new (const char *label, const char *action, GVariant *target);

/* Any other turn of the wheel goes on to the page around @widget. */
void pl_widget_limit_scrolling (GtkWidget *widget, GtkEventControllerScrollFlags flags);

/* For whole numbers. The wheel passes it by, and goes on scrolling the page. */
GtkSpinButton *pl_spin_button_new (double min, double max);

/* A row that only holds @child, and takes neither clicks nor the focus. */
GtkWidget *pl_bare_row_new (GtkWidget *child);

/* A stand's symbol, name and type. */
AdwActionRow *
pl_stand_row_new (const char *name, const PlStandType *type, const PlCounter *counter);

/* Appends a heading and a boxed list to @box, and returns the list. */
GtkListBox *pl_section_append (GtkBox *box, const char *heading);

GtkWidget *pl_symbol_new (int size);
void pl_symbol_set (GtkWidget *symbol, const PlCounter *counter);

GtkWidget *pl_bar_new (const PlShare *shares, int n_shares);

/* Empties a GtkBox, GtkGrid, GtkListBox or GtkFlowBox. */
void pl_container_clear (gpointer container);

void pl_widget_set_style (GtkWidget *widget, const char *style, gboolean applies);
void pl_widget_set_label (GtkWidget *widget, const char *accessible_label);

/* Black or white, whichever its text is nearer. */
PlInk pl_widget_get_text_ink (GtkWidget *widget);

/* From screen readers, as what is off screen and so out of date should be. */
void pl_widget_set_hidden (GtkWidget *widget, gboolean is_hidden);

/* A number that is still being typed in @widget's window counts only once the focus has left it. */
void pl_widget_finish_typing (GtkWidget *widget);

/* A toast, in the overlay that @widget is in. */
void pl_widget_announce (GtkWidget *widget, const char *text);

/* A dialog over @widget's window. */
AdwMessageDialog *
pl_widget_show_error (GtkWidget *widget, const char *heading, const GError *error);

/* A dialog with @form in it, and the responses "cancel" and "accept". @body or @form may be NULL.
 */
AdwMessageDialog *pl_widget_ask (
    GtkWidget *widget, const char *heading, const char *body, GtkWidget *form, const char *verb);
