/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-item-list.h"

#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-item-words.h"

struct _PlItemList
{
  PlPlanPane parent_instance;

  GtkListView *list;
  GtkMenuButton *add;
  GMenu *additions;

  GtkStringList *lines; /* each a name, a line break and the details */
  GtkSelectionModel *chosen;
  GArray *items; /* that the lines are for */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (PlItemList, pl_item_list, PL_TYPE_PLAN_PANE)

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_box_append (box, pl_line_new ("", NULL));
  gtk_box_append (box, pl_line_new ("", "caption dim-label numeric"));
  gtk_widget_set_hexpand (gtk_widget_get_first_child (GTK_WIDGET (box)), TRUE);
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  g_auto (GStrv) parts =
      g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\n", 2);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (gtk_list_item_get_child (item))),
                      parts[0]);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (gtk_list_item_get_child (item))),
                      parts[1]);
}

static void
selection_changed (PlItemList *self)
{
  GArray *selection;

  if (self->is_updating)
    return;

  selection = pl_selection_new ();
  for (guint i = 0; i < self->items->len; i++)
    if (gtk_selection_model_is_selected (self->chosen, i))
      g_array_append_val (selection, g_array_index (self->items, PlItem, i));

  self->is_updating = TRUE;
  pl_planner_select (pl_plan_pane_get_planner (self), selection);
  self->is_updating = FALSE;
}

/* Only the lines that differ are replaced, so that the list keeps its place. */
static void
list_items (PlItemList *self, const PlPlanScene *scene)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->lines));
  guint first = 0;

  g_array_unref (self->items);
  self->items = pl_selection_new_within (
      scene->deployed, pl_box_around ((PlPoint){ 0 }, (PlPoint){ 0 }, PL_MAX_LENGTH));

  for (guint i = 0; i < self->items->len; i++)
    {
      g_autofree char *name =
          pl_item_words_name (scene->campaign, scene->deployed, pl_selection_item (self->items, i));
      g_autofree char *detail = pl_item_words_detail (scene->campaign, scene->deployed,
                                                      pl_selection_item (self->items, i));

      g_ptr_array_add (lines, g_strjoin ("\n", g_strdelimit (name, "\n", ' '), detail, NULL));
    }

  while (first < MIN (n_old, lines->len)
         && g_str_equal (gtk_string_list_get_string (self->lines, first),
                         g_ptr_array_index (lines, first)))
    first++;
  for (; n_old > first && lines->len > first
         && g_str_equal (gtk_string_list_get_string (self->lines, n_old - 1),
                         g_ptr_array_index (lines, lines->len - 1));
       n_old--)
    g_ptr_array_remove_index (lines, lines->len - 1);

  g_ptr_array_add (lines, NULL);
  gtk_string_list_splice (self->lines, first, n_old - first,
                          (const char *const *) lines->pdata + first);
}

static void
list_additions (PlItemList *self, const PlPlanScene *scene)
{
  g_autoptr (GArray) tools = pl_tool_list (scene->campaign->tables);

  g_menu_remove_all (self->additions);
  for (guint i = 1; i < tools->len; i++)
    {
      g_autofree char *name =
          pl_tool_name (g_array_index (tools, PlTool, i), scene->campaign, scene->plan);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target_value (
          item, "edit.add", pl_tool_to_variant (g_array_index (tools, PlTool, i)));
      g_menu_append_item (self->additions, item);
    }
}

static void
fill_menu (GtkMenuButton *button, gpointer self)
{
  list_additions (self, pl_plan_pane_get_scene (self));
}

static void
show_selection (PlItemList *self, const PlPlanScene *scene)
{
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, self->items->len);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();

  for (guint i = 0; i < scene->selection->len; i++)
    gtk_bitset_add (
        selected, (guint) pl_selection_find (self->items, pl_selection_item (scene->selection, i)));

  gtk_selection_model_set_selection (self->chosen, selected, all);
  if (scene->selection->len == 1)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u",
                                gtk_bitset_get_minimum (selected));
}

static void
pl_item_list_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  PlItemList *self = PL_ITEM_LIST (pane);

  if (self->is_updating)
    return;

  self->is_updating = TRUE;
  if (changes & PL_CHANGE_PLAN)
    list_items (self, scene);
  show_selection (self, scene);
  self->is_updating = FALSE;
}

static void
pl_item_list_finalize (GObject *object)
{
  g_array_unref (PL_ITEM_LIST (object)->items);
  g_object_unref (PL_ITEM_LIST (object)->chosen);

  G_OBJECT_CLASS (pl_item_list_parent_class)->finalize (object);
}

static void
pl_item_list_class_init (PlItemListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_item_list_finalize;
  PL_PLAN_PANE_CLASS (klass)->interests = PL_CHANGE_PLAN | PL_CHANGE_SELECTION;
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_item_list_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("item-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlItemList, list);
  gtk_widget_class_bind_template_child (widget_class, PlItemList, add);
  gtk_widget_class_bind_template_child (widget_class, PlItemList, additions);
}

static void
pl_item_list_init (PlItemList *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = pl_selection_new ();
  self->lines = gtk_string_list_new (NULL);
  self->chosen = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->lines)));

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  g_signal_connect_object (self->chosen, "selection-changed", G_CALLBACK (selection_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, self->chosen);
  gtk_menu_button_set_create_popup_func (self->add, fill_menu, self, NULL);
}
