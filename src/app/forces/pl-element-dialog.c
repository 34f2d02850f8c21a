/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-element-dialog.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "narrate/pl-force-words.h"

struct _PlElementDialog
{
  AdwWindow parent_instance;

  GtkSingleSelection *selection;
  GtkStringList *places;
};

G_DEFINE_FINAL_TYPE (PlElementDialog, pl_element_dialog, ADW_TYPE_WINDOW)

static guint picked_signal;

static void
place_activated (PlElementDialog *self, guint position)
{
  g_autoptr (GObject) place = g_list_model_get_item (G_LIST_MODEL (self->selection), position);

  if (place == NULL)
    return;

  g_signal_emit (self, picked_signal, 0, GPOINTER_TO_INT (g_object_get_data (place, "id")));
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Enter takes the best match, not the line that the pointer last rested on. */
static void
select_first (GtkSingleSelection *selection)
{
  gtk_single_selection_set_selected (selection, 0);
}

static void
search_activated (PlElementDialog *self)
{
  place_activated (self, gtk_single_selection_get_selected (self->selection));
}

static void
add_places (PlElementDialog *self, const PlElement *place, PlTier first, PlTier last)
{
  g_autoptr (GArray) children = NULL;

  if (place->tier > last)
    return;

  if (place->tier >= first)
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
    add_places (self, &g_array_index (children, PlElement, i), first, last);
}

static void
pl_element_dialog_class_init (PlElementDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("element-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlElementDialog, selection);
  gtk_widget_class_bind_template_child (widget_class, PlElementDialog, places);
  gtk_widget_class_bind_template_callback (widget_class, place_activated);
  gtk_widget_class_bind_template_callback (widget_class, select_first);
  gtk_widget_class_bind_template_callback (widget_class, search_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pl_element_dialog_init (PlElementDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Lists the elements of the tiers from @first to @last. */
static PlElementDialog *
dialog_new (const PlRoster *roster, const char *title, PlTier first, PlTier last)
{
  PlElementDialog *self = g_object_new (PL_TYPE_ELEMENT_DIALOG, "title", title, NULL);

  for (guint i = 0; i < roster->sides->len; i++)
    {
      PlElement side = pl_element_of_side (g_ptr_array_index (roster->sides, i));

      add_places (self, &side, first, last);
    }

  return self;
}

PlElementDialog *
pl_element_dialog_new_to_find (const PlForcesScene *scene)
{
  return dialog_new (scene->campaign->roster, _ ("Find"), PL_TIER_SIDE, PL_TIER_STAND);
}

/* Stands go into units, units into formations or sides, and formations into sides. */
PlElementDialog *
pl_element_dialog_new_to_move (const PlForcesScene *scene)
{
  g_autoptr (GArray) moving = pl_element_list_outermost (scene->campaign->roster, scene->selection);
  PlTier first = PL_TIER_SIDE;
  PlTier last = PL_TIER_UNIT;

  for (guint i = 0; i < moving->len; i++)
    {
      PlTier tier = g_array_index (moving, PlElement, i).tier;

      if (tier == PL_TIER_STAND)
        first = PL_TIER_UNIT;
      else
        last = MIN (last, tier == PL_TIER_UNIT ? PL_TIER_FORMATION : PL_TIER_SIDE);
    }

  return dialog_new (scene->campaign->roster, _ ("Move To"), first, last);
}
