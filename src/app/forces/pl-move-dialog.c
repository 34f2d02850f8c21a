/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-move-dialog.h"

#include "app/pl-page.h"
#include "narrate/pl-force-words.h"

struct _PlMoveDialog
{
  AdwWindow parent_instance;

  GtkSingleSelection *selection;
  GtkStringList *places;
};

G_DEFINE_FINAL_TYPE (PlMoveDialog, pl_move_dialog, ADW_TYPE_WINDOW)

static guint picked_signal;

static void
place_activated (PlMoveDialog *self, guint position)
{
  g_autoptr (GObject) place = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  if (place == NULL)
    return;

  g_signal_emit (self, picked_signal, 0, GPOINTER_TO_INT (g_object_get_data (place, "id")));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
search_activated (PlMoveDialog *self)
{
  place_activated (self, gtk_single_selection_get_selected (self->selection));
}

/* Stands go into units, units into formations or sides, and formations into sides. */
static void
add_places (PlMoveDialog *self, const PlElement *place, PlTier highest, PlTier lowest)
{
  g_autoptr (GArray) children = NULL;

  if (place->tier >= highest)
    return;

  if (lowest < PL_TIER_STAND || place->tier == PL_TIER_UNIT)
    {
      g_autofree char *posting = pl_force_words_posting (place);
      g_autofree char *name =
          g_strconcat (pl_element_name (place), *posting != '\0' ? " · " : "", posting, NULL);
      g_autoptr (GObject) item = NULL;

      gtk_string_list_append (self->places, name);
      item = g_list_model_get_item (G_LIST_MODEL (self->places),
                                    g_list_model_get_n_items (G_LIST_MODEL (self->places)) - 1);
      g_object_set_data (item, "id", GINT_TO_POINTER (place->id));
    }

  children = pl_element_list_children (place);
  for (guint i = 0; i < children->len; i++)
    add_places (self, &g_array_index (children, PlElement, i), highest, lowest);
}

static void
pl_move_dialog_class_init (PlMoveDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("move-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlMoveDialog, selection);
  gtk_widget_class_bind_template_child (widget_class, PlMoveDialog, places);
  gtk_widget_class_bind_template_callback (widget_class, place_activated);
  gtk_widget_class_bind_template_callback (widget_class, search_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pl_move_dialog_init (PlMoveDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PlMoveDialog *
pl_move_dialog_new (const PlForcesScene *scene)
{
  PlMoveDialog *self = g_object_new (PL_TYPE_MOVE_DIALOG, NULL);
  const PlRoster *roster = scene->campaign->roster;
  g_autoptr (GArray) moving = pl_element_list_outermost (roster, scene->selection);
  PlTier highest = PL_TIER_STAND;
  PlTier lowest = PL_TIER_SIDE;

  for (guint i = 0; i < moving->len; i++)
    {
      highest = MIN (highest, g_array_index (moving, PlElement, i).tier);
      lowest = MAX (lowest, g_array_index (moving, PlElement, i).tier);
    }

  for (guint i = 0; i < roster->sides->len; i++)
    {
      PlElement side = pl_element_of_side (g_ptr_array_index (roster->sides, i));

      add_places (self, &side, highest, lowest);
    }

  return self;
}
