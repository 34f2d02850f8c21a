/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-choice-row.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"

#define LONGEST_LABEL 28
#define FIRST_OFFERED_YEAR 1950
#define LAST_OFFERED_YEAR 2030

/* AdwComboRow would shorten the longer names, so this is a drop-down in a row. */
typedef struct
{
  GtkDropDown *drop_down;
  GtkStringList *labels; /* while it is being filled */
  GPtrArray *values;
  gconstpointer kept;
  gulong handler;
} Choices;

static Choices *
get_choices (AdwActionRow *row)
{
  return g_object_get_data (G_OBJECT (row), "choices");
}

static void
free_choices (gpointer data)
{
  g_ptr_array_unref (((Choices *) data)->values);
  g_free (data);
}

static void
set_up_label (GtkListItemFactory *factory, GtkListItem *item, gpointer is_short)
{
  GtkWidget *label = pl_line_new ("", NULL);

  if (is_short != NULL)
    gtk_label_set_max_width_chars (GTK_LABEL (label), LONGEST_LABEL);
  else
    gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_NONE);
  gtk_list_item_set_child (item, label);
}

static void
bind_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkListItemFactory *
factory_new (gboolean is_short)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_label), GINT_TO_POINTER (is_short));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_label), NULL);

  return factory;
}

void
pl_drop_down_shorten (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) on_button = factory_new (TRUE);
  g_autoptr (GtkListItemFactory) in_list = factory_new (FALSE);

  g_object_set (drop_down, "factory", on_button, "list-factory", in_list, NULL);
}

void
pl_drop_down_set_labels (GtkDropDown *drop_down, GtkStringList *labels)
{
  GListModel *old = gtk_drop_down_get_model (drop_down);
  gboolean is_same =
      old != NULL
      && g_list_model_get_n_items (old) == g_list_model_get_n_items (G_LIST_MODEL (labels));

  for (guint i = 0; is_same && i < g_list_model_get_n_items (old); i++)
    is_same = g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (old), i),
                           gtk_string_list_get_string (labels, i));

  if (!is_same)
    gtk_drop_down_set_model (drop_down, G_LIST_MODEL (labels));
}

AdwActionRow *
pl_control_row_new (const char *title, GtkWidget *control)
{
  AdwActionRow *row = pl_row_new (title, NULL);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (GTK_WIDGET (row), "choice-row");
  adw_action_row_add_suffix (row, control);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  pl_widget_set_label (control, title);

  return row;
}

AdwActionRow *
pl_choice_row_new (const char *title, GCallback changed, gpointer data)
{
  Choices *choices = g_new0 (Choices, 1);
  AdwActionRow *row;

  choices->drop_down = g_object_new (GTK_TYPE_DROP_DOWN, NULL);
  pl_drop_down_shorten (choices->drop_down);
  choices->values = g_ptr_array_new ();
  choices->handler =
      g_signal_connect_swapped (choices->drop_down, "notify::selected", changed, data);

  row = pl_control_row_new (title, GTK_WIDGET (choices->drop_down));
  g_object_set_data_full (G_OBJECT (row), "choices", choices, free_choices);

  return row;
}

void
pl_choice_row_begin (AdwActionRow *row)
{
  Choices *choices = get_choices (row);

  choices->kept = pl_choice_row_get (row);
  choices->labels = gtk_string_list_new (NULL);
  g_ptr_array_set_size (choices->values, 0);
}

void
pl_choice_row_add (AdwActionRow *row, const char *label, gconstpointer value)
{
  gtk_string_list_append (get_choices (row)->labels, label);
  g_ptr_array_add (get_choices (row)->values, (gpointer) value);
}

void
pl_choice_row_end (AdwActionRow *row)
{
  Choices *choices = get_choices (row);
  g_autoptr (GtkStringList) labels = g_steal_pointer (&choices->labels);
  guint index = 0;

  g_signal_handler_block (choices->drop_down, choices->handler);
  pl_drop_down_set_labels (choices->drop_down, labels);
  g_ptr_array_find (choices->values, choices->kept, &index);
  gtk_drop_down_set_selected (choices->drop_down, index);
  g_signal_handler_unblock (choices->drop_down, choices->handler);
}

void
pl_choice_row_set (AdwActionRow *row, gconstpointer value)
{
  Choices *choices = get_choices (row);
  guint index;

  if (!g_ptr_array_find (choices->values, value, &index))
    return;

  g_signal_handler_block (choices->drop_down, choices->handler);
  gtk_drop_down_set_selected (choices->drop_down, index);
  g_signal_handler_unblock (choices->drop_down, choices->handler);
}

gpointer
pl_choice_row_get (AdwActionRow *row)
{
  const Choices *choices = get_choices (row);
  guint index = gtk_drop_down_get_selected (choices->drop_down);

  return index < choices->values->len ? g_ptr_array_index (choices->values, index) : NULL;
}

void
pl_choice_row_focus (AdwActionRow *row)
{
  gtk_widget_grab_focus (GTK_WIDGET (get_choices (row)->drop_down));
}

/* A whole year counts as soon as it is typed. */
static void
year_typed (GtkSpinButton *spin)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  guint64 year;

  if (g_ascii_string_to_unsigned (text, 10, FIRST_OFFERED_YEAR, LAST_OFFERED_YEAR, &year, NULL))
    gtk_adjustment_set_value (gtk_spin_button_get_adjustment (spin), (double) year);
}

AdwActionRow *
pl_year_row_new (int year, GCallback changed, gpointer data)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (MIN (year, FIRST_OFFERED_YEAR),
                                                    MAX (year, LAST_OFFERED_YEAR), 1);
  AdwActionRow *row = pl_control_row_new (_ ("Year"), spin);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), year);
  g_signal_connect (spin, "changed", G_CALLBACK (year_typed), NULL);
  g_signal_connect_swapped (spin, "value-changed", changed, data);
  g_object_set_data (G_OBJECT (row), "year", spin);

  return row;
}

int
pl_year_row_get (AdwActionRow *row)
{
  return gtk_spin_button_get_value_as_int (g_object_get_data (G_OBJECT (row), "year"));
}
