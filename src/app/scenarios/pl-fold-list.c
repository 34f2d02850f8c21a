/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-fold-list.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"

struct _PlFoldList
{
  AdwBin parent_instance;

  GtkListBox *list;
  const PlFoldKind *kind;
  gpointer owner;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (PlFoldList, pl_fold_list, ADW_TYPE_BIN)

static AdwExpanderRow *
get_row (PlFoldList *self, guint index)
{
  return ADW_EXPANDER_ROW (gtk_list_box_get_row_at_index (self->list, (int) index));
}

static PlForm *
get_form (AdwExpanderRow *row)
{
  return g_object_get_data (G_OBJECT (row), "form");
}

static GtkWidget *
remove_row_new (guint index)
{
  GtkWidget *remove =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Remove"), "halign", GTK_ALIGN_END, "action-name",
                    "fold.remove", "action-target", g_variant_new_uint32 (index), NULL);

  gtk_widget_add_css_class (remove, "row-button");

  return pl_bare_row_new (remove);
}

static void
row_toggled (PlFoldList *self, GParamSpec *pspec, AdwExpanderRow *row)
{
  guint index = (guint) gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
  PlForm *form;

  if (!adw_expander_row_get_expanded (row))
    return;

  for (guint i = 0; i < self->n_rows; i++)
    if (i != index)
      adw_expander_row_set_expanded (get_row (self, i), FALSE);
  if (get_form (row) != NULL)
    return;

  form = self->kind->make_form (self->owner, index);
  pl_form_embed (form);
  if (self->kind->remove != NULL)
    pl_form_add_row (form, remove_row_new (index));
  adw_expander_row_add_row (row, pl_bare_row_new (GTK_WIDGET (form)));
  g_object_set_data (G_OBJECT (row), "form", form);
  self->kind->describe (self->owner, index, row, form);
}

/* The row itself stays, and describes the next in the list. */
static void
remove_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlFoldList *self = PL_FOLD_LIST (widget);
  guint index = g_variant_get_uint32 (parameter);

  adw_expander_row_set_expanded (get_row (self, index), FALSE);
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  self->kind->remove (self->owner, index);
  gtk_widget_child_focus (gtk_widget_get_parent (widget), GTK_DIR_TAB_FORWARD);
}

void
pl_fold_list_update (PlFoldList *self, guint n_rows)
{
  while (self->n_rows > n_rows)
    gtk_list_box_remove (self->list, GTK_WIDGET (get_row (self, --self->n_rows)));

  for (; self->n_rows < n_rows; self->n_rows++)
    {
      GtkWidget *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);

      g_signal_connect_swapped (row, "notify::expanded", G_CALLBACK (row_toggled), self);
      gtk_list_box_append (self->list, row);
    }

  for (guint i = 0; i < n_rows; i++)
    self->kind->describe (self->owner, i, get_row (self, i), get_form (get_row (self, i)));
  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
}

PlForm *
pl_fold_list_open (PlFoldList *self, guint index)
{
  adw_expander_row_set_expanded (get_row (self, index), TRUE);

  return get_form (get_row (self, index));
}

static void
pl_fold_list_class_init (PlFoldListClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "fold.remove", "u", remove_activated);
}

static void
pl_fold_list_init (PlFoldList *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

PlFoldList *
pl_fold_list_new (const PlFoldKind *kind, gpointer owner)
{
  PlFoldList *self = g_object_new (PL_TYPE_FOLD_LIST, NULL);

  self->kind = kind;
  self->owner = owner;

  return self;
}
