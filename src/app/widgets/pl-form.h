/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A list of rows, each of which shows and changes one member of a struct. A member is given by its
 * offset. It is a string that the struct owns, or else an int, an enum or a gboolean. */

#pragma once

#include <adwaita.h>

#include "model/pl-scenario.h"

#define PL_TYPE_FORM (pl_form_get_type ())
G_DECLARE_FINAL_TYPE (PlForm, pl_form, PL, FORM, AdwBin)

typedef struct
{
  /* The struct, or NULL if there is none just now. To change it, the form opens it for writing,
   * writes one member, and calls @changed with that member's offset. */
  gpointer (*open) (gpointer data, gboolean for_writing);
  void (*changed) (gpointer data, gsize member);
  gpointer data;
} PlFormSource;

PlForm *pl_form_new (const PlFormSource *source);

/* The same, for a struct that stays where it is. @changed may be NULL. */
PlForm *
pl_form_new_for (gpointer values, void (*changed) (gpointer data, gsize member), gpointer data);

/* The same, but it takes @values, and calls @changed with them. */
PlForm *pl_form_new_owning (gpointer values,
                            GDestroyNotify free_values,
                            void (*changed) (gpointer values, gsize member));
gpointer pl_form_get_values (PlForm *self);

/* Leaves off the frame, for a form that is inside something else. */
void pl_form_embed (PlForm *self);

/* One line, which cannot be made empty; one that can; and any number of lines. */
GtkWidget *pl_form_add_text (PlForm *self, const char *title, gsize member);
GtkWidget *pl_form_add_optional_text (PlForm *self, const char *title, gsize member);
GtkWidget *pl_form_add_prose (PlForm *self, const char *title, gsize member);

/* @zero, which may be NULL, is shown in place of 0. */
GtkWidget *
pl_form_add_int (PlForm *self, const char *title, gsize member, int min, int max, const char *zero);

/* A PlLength, in the units of the form, and a PlAngle in degrees. */
GtkWidget *
pl_form_add_length (PlForm *self, const char *title, gsize member, PlLength min, PlLength max);
GtkWidget *pl_form_add_angle (PlForm *self, const char *title, gsize member);

GtkWidget *pl_form_add_switch (PlForm *self, const char *title, gsize member);

/* An empty choice row, whose values are to be made with GINT_TO_POINTER(). */
AdwActionRow *pl_form_add_choice (PlForm *self, const char *title, gsize member);

/* A choice of the values from 0, each named by @name. */
AdwActionRow *pl_form_add_terms (
    PlForm *self, const char *title, gsize member, int n_values, const char *(*name) (int value));

/* A row that is bound to nothing. */
void pl_form_add_row (PlForm *self, GtkWidget *row);

gpointer pl_form_get_row (PlForm *self, gsize member);
void pl_form_set_step (PlForm *self, gsize member, int step);
void pl_form_show_row (PlForm *self, gsize member, gboolean is_shown);
void pl_form_focus_row (PlForm *self, gsize member);

/* Shows the struct as it now is, with lengths in the units of @scenario's map. */
void pl_form_update (PlForm *self, const PlScenario *scenario);
