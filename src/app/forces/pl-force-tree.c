/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-force-tree.h"

#include "app/forces/pl-force-outline.h"
#include "app/forces/pl-force-row.h"
#include "app/pl-page.h"
#include "app/widgets/pl-player-filter.h"
#include "narrate/pl-warnings.h"
#include "rules/campaign/pl-transfers.h"

struct _PlForceTree
{
  AdwBin parent_instance;

  GtkListView *list;
  GtkPopover *menu;

  const PlForcesScene *scene;
  PlPlayerFilter *filter;
  PlForceOutline *outline;
  GtkSelectionModel *selection;
  GHashTable *rows;     /* that are bound */
  GHashTable *warnings; /* from an id to the first warning about it or anything in it */
  gboolean is_showing;
  gulong settling; /* a handler on the frame clock */
  double place;    /* that it was scrolled to before */
};

G_DEFINE_FINAL_TYPE (PlForceTree, pl_force_tree, ADW_TYPE_BIN)

static guint selected_signal;

static guint
count_lines (PlForceTree *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->outline));
}

static void
show_row (PlForceTree *self, PlForceRow *row, PlId id)
{
  PlElement element;

  if (pl_element_find (self->scene->campaign->roster, id, &element))
    pl_force_row_show (row, self->scene, &element,
                       pl_force_outline_is_open (self->outline, &element),
                       g_hash_table_lookup (self->warnings, GINT_TO_POINTER (id)));
}

static void
index_warnings (PlForceTree *self)
{
  g_hash_table_remove_all (self->warnings);

  for (guint i = self->scene->warnings->len; i > 0; i--)
    {
      const PlWarning *warning = &g_array_index (self->scene->warnings, PlWarning, i - 1);
      PlElement element;

      for (PlId id = warning->element;
           pl_element_find (self->scene->campaign->roster, id, &element);
           id = pl_element_parent (&element))
        g_hash_table_insert (self->warnings, GINT_TO_POINTER (id), warning->text);
    }
}

static void
restore_selection (PlForceTree *self)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, count_lines (self));

  for (guint i = 0; i < self->scene->selection->len; i++)
    g_hash_table_add (wanted, GINT_TO_POINTER (g_array_index (self->scene->selection, PlId, i)));
  for (guint i = 0; i < count_lines (self); i++)
    if (g_hash_table_contains (wanted,
                               GINT_TO_POINTER (pl_force_outline_get_id (self->outline, i))))
      gtk_bitset_add (selected, i);

  gtk_selection_model_set_selection (self->selection, selected, all);
}

static gboolean
is_selected (PlForceTree *self, PlId id)
{
  for (guint i = 0; i < self->scene->selection->len; i++)
    if (g_array_index (self->scene->selection, PlId, i) == id)
      return TRUE;

  return FALSE;
}

/* The first line that is selected, or GTK_INVALID_LIST_POSITION. */
static guint
find_selected_line (PlForceTree *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  return gtk_bitset_get_minimum (selected);
}

void
pl_force_tree_focus (PlForceTree *self)
{
  guint line = find_selected_line (self);
  GHashTableIter iter;
  gpointer row;

  if (line == GTK_INVALID_LIST_POSITION)
    line = 0;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    if (pl_force_row_get_id (row) == pl_force_outline_get_id (self->outline, line))
      {
        gtk_widget_grab_focus (gtk_widget_get_parent (row));
        return;
      }
}

/* One past the last of the lines that are under @line. */
static guint
find_end (PlForceTree *self, guint line)
{
  g_autoptr (GHashTable) inside = g_hash_table_new (NULL, NULL);
  PlElement element;

  do
    g_hash_table_add (inside, GINT_TO_POINTER (pl_force_outline_get_id (self->outline, line++)));
  while (line < count_lines (self)
         && pl_element_find (self->scene->campaign->roster,
                             pl_force_outline_get_id (self->outline, line), &element)
         && g_hash_table_contains (inside, GINT_TO_POINTER (pl_element_parent (&element))));

  return line;
}

/* A list loses its place when the lines in view are replaced, and can be put back only once it has
 * laid the new ones out. */
static void
settle (PlForceTree *self)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
  guint line = find_selected_line (self);
  double height;

  g_clear_signal_handler (&self->settling, gtk_widget_get_frame_clock (GTK_WIDGET (self)));
  gtk_adjustment_set_value (scroll, self->place);
  if (line == GTK_INVALID_LIST_POSITION)
    return;

  height = gtk_adjustment_get_upper (scroll) / count_lines (self);
  gtk_adjustment_clamp_page (scroll, line * height, find_end (self, line) * height);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    pl_force_tree_focus (self);
}

static void
settle_after_layout (PlForceTree *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (clock == NULL || self->settling != 0)
    return;

  self->place =
      gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)));
  self->settling = g_signal_connect_data (clock, "layout", G_CALLBACK (settle), self, NULL,
                                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

void
pl_force_tree_show (PlForceTree *self, const PlForcesScene *scene, gboolean follows)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  GHashTableIter iter;
  PlElement element;
  gpointer row;

  self->scene = scene;
  self->is_showing = TRUE;
  index_warnings (self);
  if (follows)
    settle_after_layout (self);

  for (guint i = 0; follows && i < scene->selection->len; i++)
    if (pl_element_find (scene->campaign->roster, g_array_index (scene->selection, PlId, i),
                         &element))
      {
        pl_force_outline_reveal (self->outline, &element);
        if (element.unit == NULL
            || g_strcmp0 (element.unit->player, pl_player_filter_get (self->filter)) != 0)
          pl_player_filter_reset (self->filter);
      }
  pl_player_filter_show (self->filter, scene->campaign->roster);
  pl_force_outline_show (self->outline, scene->campaign->roster,
                         pl_player_filter_get (self->filter));
  restore_selection (self);
  self->is_showing = FALSE;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    show_row (self, row, pl_force_row_get_id (row));

  /* GTK leaves the focus on a removed line until the next frame, and loses the keys meanwhile. */
  if (had_focus && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == NULL)
    pl_force_tree_focus (self);
}

static void
announce_selection (PlForceTree *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (PlId));
  GtkBitsetIter iter;
  guint position;

  if (self->is_showing)
    return;

  for (gboolean has_more = gtk_bitset_iter_init_first (&iter, selected, &position); has_more;
       has_more = gtk_bitset_iter_next (&iter, &position))
    {
      PlId id = pl_force_outline_get_id (self->outline, position);

      g_array_append_val (ids, id);
    }

  g_signal_emit (self, selected_signal, 0, ids);
}

static void
select_alone (PlForceTree *self, PlId id)
{
  for (guint i = 0; i < count_lines (self); i++)
    if (pl_force_outline_get_id (self->outline, i) == id)
      gtk_selection_model_select_item (self->selection, i, TRUE);
}

/* What is folded away leaves the selection, so that nothing is changed unseen. */
static void
show_folds (PlForceTree *self)
{
  pl_force_tree_show (self, self->scene, FALSE);
  announce_selection (self);
}

static void
toggle (PlForceTree *self, PlId id)
{
  PlElement element;

  if (!pl_element_find (self->scene->campaign->roster, id, &element))
    return;

  pl_force_outline_set_open (self->outline, id,
                             !pl_force_outline_is_open (self->outline, &element));
  show_folds (self);
}

static void
toggle_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  toggle (PL_FORCE_TREE (widget), g_variant_get_int32 (id));
}

static void
line_activated (PlForceTree *self, guint position)
{
  toggle (self, pl_force_outline_get_id (self->outline, position));
}

static void
open_activated (GtkWidget *widget, const char *action, GVariant *is_open)
{
  PlForceTree *self = PL_FORCE_TREE (widget);
  PlElement first;

  /* With nothing to close, it goes up a level. */
  if (!g_variant_get_boolean (is_open) && self->scene->selection->len == 1
      && pl_forces_scene_find_first (self->scene, &first)
      && (first.tier == PL_TIER_STAND || !pl_force_outline_is_open (self->outline, &first)))
    {
      select_alone (self, pl_element_parent (&first));
      pl_force_tree_focus (self);
      return;
    }

  for (guint i = 0; i < self->scene->selection->len; i++)
    pl_force_outline_set_open (self->outline, g_array_index (self->scene->selection, PlId, i),
                               g_variant_get_boolean (is_open));
  show_folds (self);
}

static void
open_units_activated (GtkWidget *widget, const char *action, GVariant *is_open)
{
  PlForceTree *self = PL_FORCE_TREE (widget);

  for (PlTier tier = PL_TIER_SIDE; tier <= PL_TIER_UNIT; tier++)
    {
      GHashTableIter iter;
      gpointer id;

      g_hash_table_iter_init (&iter, self->scene->campaign->roster->by_id[tier]);
      while (g_hash_table_iter_next (&iter, &id, NULL))
        pl_force_outline_set_open (self->outline, GPOINTER_TO_INT (id),
                                   tier < PL_TIER_UNIT || g_variant_get_boolean (is_open));
    }

  show_folds (self);
}

static PlId
find_row_id (gpointer controller)
{
  return pl_force_row_get_id (PL_FORCE_ROW (gtk_event_controller_get_widget (controller)));
}

/* What is dragged is the selection, so the drag carries only the tree that it came from. */
static GdkContentProvider *
drag_prepared (GtkDragSource *source, double x, double y, PlForceTree *self)
{
  g_autoptr (GdkPaintable) live =
      gtk_widget_paintable_new (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source)));
  g_autoptr (GdkPaintable) image = gdk_paintable_get_current_image (live);

  if (!is_selected (self, find_row_id (source)))
    select_alone (self, find_row_id (source));
  gtk_drag_source_set_icon (source, image, (int) x, -8);

  return gdk_content_provider_new_typed (PL_TYPE_FORCE_TREE, self);
}

static gboolean
can_drop (GtkDropTarget *target, PlForceTree *self)
{
  return pl_transfers_can_move (self->scene->campaign->roster, self->scene->selection,
                                find_row_id (target));
}

static gboolean
drop_offered (GtkDropTarget *target, GdkDrop *drop, PlForceTree *self)
{
  return gdk_content_formats_contain_gtype (gdk_drop_get_formats (drop), PL_TYPE_FORCE_TREE)
         && can_drop (target, self);
}

static gboolean
dropped (GtkDropTarget *target, const GValue *value, double x, double y, PlForceTree *self)
{
  return g_value_get_object (value) == self && can_drop (target, self)
         && gtk_widget_activate_action (GTK_WIDGET (self), "forces.move", "i",
                                        find_row_id (target));
}

static void
pop_up_menu (PlForceTree *self, GtkWidget *row, double x, double y)
{
  gtk_widget_translate_coordinates (row, gtk_widget_get_parent (GTK_WIDGET (self->menu)), x, y, &x,
                                    &y);
  gtk_popover_set_pointing_to (self->menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (self->menu);
}

static void
menu_wanted (GtkGestureClick *click, int n_presses, double x, double y, PlForceTree *self)
{
  if (!is_selected (self, find_row_id (click)))
    select_alone (self, find_row_id (click));

  pop_up_menu (self, gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click)), x, y);
}

static void
menu_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (PL_FORCE_TREE (widget)->list));

  if (row != NULL)
    pop_up_menu (PL_FORCE_TREE (widget), row, gtk_widget_get_width (row) / 4.0,
                 gtk_widget_get_height (row));
}

static void
set_up_row (PlForceTree *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (PL_TYPE_FORCE_ROW, NULL);
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkDropTarget *target = gtk_drop_target_new (PL_TYPE_FORCE_TREE, GDK_ACTION_MOVE);
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  g_signal_connect (source, "prepare", G_CALLBACK (drag_prepared), self);
  g_signal_connect (target, "accept", G_CALLBACK (drop_offered), self);
  g_signal_connect (target, "drop", G_CALLBACK (dropped), self);
  g_signal_connect (click, "released", G_CALLBACK (menu_wanted), self);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (target));
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (item, row);
}

static void
bind_row (PlForceTree *self, GtkListItem *item)
{
  g_hash_table_add (self->rows, gtk_list_item_get_child (item));
  show_row (self, PL_FORCE_ROW (gtk_list_item_get_child (item)),
            pl_force_outline_item_id (gtk_list_item_get_item (item)));
}

static void
unbind_row (PlForceTree *self, GtkListItem *item)
{
  g_hash_table_remove (self->rows, gtk_list_item_get_child (item));
}

static void
pl_force_tree_unrealize (GtkWidget *widget)
{
  g_clear_signal_handler (&PL_FORCE_TREE (widget)->settling, gtk_widget_get_frame_clock (widget));

  GTK_WIDGET_CLASS (pl_force_tree_parent_class)->unrealize (widget);
}

static void
pl_force_tree_dispose (GObject *object)
{
  g_clear_object (&PL_FORCE_TREE (object)->selection);

  G_OBJECT_CLASS (pl_force_tree_parent_class)->dispose (object);
}

static void
pl_force_tree_finalize (GObject *object)
{
  g_hash_table_unref (PL_FORCE_TREE (object)->rows);
  g_hash_table_unref (PL_FORCE_TREE (object)->warnings);

  G_OBJECT_CLASS (pl_force_tree_parent_class)->finalize (object);
}

static void
filter_changed (PlForceTree *self)
{
  pl_force_tree_show (self, self->scene, FALSE);
  announce_selection (self);
}

static void
pl_force_tree_class_init (PlForceTreeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = pl_force_tree_unrealize;
  G_OBJECT_CLASS (klass)->dispose = pl_force_tree_dispose;
  G_OBJECT_CLASS (klass)->finalize = pl_force_tree_finalize;

  selected_signal = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ARRAY);

  g_type_ensure (PL_TYPE_PLAYER_FILTER);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("force-tree.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlForceTree, list);
  gtk_widget_class_bind_template_child (widget_class, PlForceTree, menu);
  gtk_widget_class_bind_template_child (widget_class, PlForceTree, filter);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, line_activated);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "tree.menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "tree.menu",
                                       NULL);
  gtk_widget_class_install_action (widget_class, "tree.menu", NULL, menu_activated);
  gtk_widget_class_install_action (widget_class, "tree.toggle", "i", toggle_activated);
  gtk_widget_class_install_action (widget_class, "tree.open", "b", open_activated);
  gtk_widget_class_install_action (widget_class, "tree.open-units", "b", open_units_activated);
}

static void
pl_force_tree_init (PlForceTree *self)
{
  self->rows = g_hash_table_new (NULL, NULL);
  self->warnings = g_hash_table_new (NULL, NULL);
  self->outline = pl_force_outline_new ();
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->outline)));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_model (self->list, self->selection);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (announce_selection),
                           self, G_CONNECT_SWAPPED);
}
