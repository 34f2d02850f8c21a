/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/reference/pl-terrain-dialog.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/reference/pl-terrain-form.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-words.h"

#define NOTHING "–"

/* In the order of the template. */
typedef enum
{
  COLUMN_NAME,
  COLUMN_LAYOUT,
  COLUMN_FIRST_COST,
  COLUMN_COVER = COLUMN_FIRST_COST + PL_N_MOBILITIES,
  COLUMN_SAVE,
  COLUMN_MISSILE_SAVE,
  COLUMN_HEIGHT,
  COLUMN_NOTES,
} Column;

struct _PlTerrainDialog
{
  AdwWindow parent_instance;

  GtkStack *stack;
  GtkColumnView *table;
  GtkStringList *ids;
  GtkWidget *add;
  GtkWidget *full;
  AdwToastOverlay *toasts;
  PlTerrainForm *form;

  PlCampaignModel *model;
  PlTables *tables; /* that the rows are of */
  AdwToast *toast;  /* which offers to undo the last type added */
};

G_DEFINE_FINAL_TYPE (PlTerrainDialog, pl_terrain_dialog, ADW_TYPE_WINDOW)

static char *
describe_cost (const PlTerrain *terrain, int cost)
{
  if (cost == PL_COST_IMPASSABLE)
    return g_strdup (C_ ("terrain that cannot be entered", "No"));
  if (terrain->layout == PL_LAYOUT_AREA || terrain->layout == PL_LAYOUT_ROUTE)
    return g_strdup_printf ("×%g", (double) cost / PL_COST_NORMAL);

  return cost == 0 ? g_strdup (_ ("Free")) : g_strdup_printf ("%d%%", cost);
}

static char *
describe_oddities (const PlTerrain *terrain)
{
  g_autofree char *cost = describe_cost (terrain, terrain->swimming_cost);
  g_autofree char *swimming = g_strdup_printf (_ ("Amphibians %s"), cost);
  const char *const notes[] = {
    terrain->is_water ? _ ("Only its banks shelter") : NULL,
    terrain->swimming_cost != PL_COST_IMPASSABLE ? swimming : NULL,
    terrain->bogs ? _ ("Vehicles may get stuck") : NULL,
    terrain->is_climbable ? _ ("Light infantry can climb it") : NULL,
    terrain->is_dug ? _ ("Shelters from artillery") : NULL,
    terrain->works == 1 ? _ ("Dug in, hasty") : NULL,
    terrain->works == 2 ? _ ("Dug in, deliberate") : NULL,
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    if (notes[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", notes[i]);

  return g_string_free (text, FALSE);
}

static char *
describe (const PlTerrain *terrain, Column column)
{
  const char *const layouts[] = { _ ("Area"), _ ("Obstacle"), _ ("Route"), _ ("Contour") };
  const char *const covers[] = { NOTHING, _ ("Light"), _ ("Heavy") };
  int save = column == COLUMN_SAVE ? terrain->save : terrain->missile_save;

  switch (column)
    {
    case COLUMN_NAME:
      return g_strdup (pl_words_terrain (terrain));
    case COLUMN_LAYOUT:
      return g_strdup (layouts[terrain->layout]);
    case COLUMN_COVER:
      return g_strdup (covers[terrain->cover]);
    case COLUMN_SAVE:
    case COLUMN_MISSILE_SAVE:
      return save > 0 ? g_strdup_printf ("%d+", save) : g_strdup (NOTHING);
    case COLUMN_HEIGHT:
      return terrain->height > 0 ? g_strdup_printf ("%d", terrain->height) : g_strdup (NOTHING);
    case COLUMN_NOTES:
      return describe_oddities (terrain);
    default:
      return describe_cost (terrain, terrain->cost[column - COLUMN_FIRST_COST]);
    }
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, PlTerrainDialog *self)
{
  Column column = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (factory), "column"));
  g_autofree char *text =
      describe (pl_tables_terrain (self->tables, (int) gtk_list_item_get_position (item)), column);
  GtkWidget *label = pl_line_new (text, column == COLUMN_NAME    ? "heading"
                                        : column == COLUMN_NOTES ? "caption"
                                                                 : "numeric");

  if (column == COLUMN_NAME || column == COLUMN_NOTES)
    gtk_widget_set_tooltip_text (label, text);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, label);
}

/* Types are only ever added at the end, or taken off it by an undo. */
static void
update (PlTerrainDialog *self)
{
  const PlCampaign *campaign = pl_campaign_model_get_campaign (self->model);
  PlTables *previous = self->tables;
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->ids));

  if (campaign == NULL)
    {
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }

  for (; n_rows > campaign->tables->terrain->len; n_rows--)
    gtk_string_list_remove (self->ids, n_rows - 1);

  self->tables = g_atomic_rc_box_acquire (campaign->tables);
  for (; n_rows < self->tables->terrain->len; n_rows++)
    gtk_string_list_append (self->ids, pl_tables_terrain (self->tables, (int) n_rows)->id);
  g_clear_pointer (&previous, pl_tables_unref);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "terrain.new", n_rows < PL_MAX_TERRAIN);
  gtk_widget_set_visible (self->full, n_rows >= PL_MAX_TERRAIN);
}

static void
new_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlTerrainDialog *self = PL_TERRAIN_DIALOG (widget);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);

  gtk_stack_set_visible_child_name (self->stack, "form");
  pl_terrain_form_start (self->form, self->tables);
}

static void
back_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlTerrainDialog *self = PL_TERRAIN_DIALOG (widget);

  if (g_str_equal (gtk_stack_get_visible_child_name (self->stack), "table"))
    {
      gtk_window_close (GTK_WINDOW (self));
      return;
    }

  gtk_stack_set_visible_child_name (self->stack, "table");
  gtk_widget_grab_focus (self->add);
}

/* The table learns its length while it is laid out, and cannot be scrolled until that is done. */
static gboolean
scroll_to_end (gpointer table)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (table);

  if (adjustment != NULL)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));

  return G_SOURCE_REMOVE;
}

static void
add_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlTerrainDialog *self = PL_TERRAIN_DIALOG (widget);
  PlTables *tables = pl_terrain_form_finish (self->form);
  PlCampaign *campaign;

  if (tables == NULL)
    return;

  campaign = pl_campaign_copy (pl_campaign_model_get_campaign (self->model));
  pl_campaign_set_tables (campaign, tables);
  pl_campaign_model_commit (self->model, campaign);
  back_activated (widget, action, NULL);
  g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 50, scroll_to_end, g_object_ref (self->table),
                      g_object_unref);

  g_set_weak_pointer (&self->toast, adw_toast_new (_ ("Type added")));
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  adw_toast_set_action_name (self->toast, "terrain.undo");
  adw_toast_overlay_add_toast (self->toasts, self->toast);
  gtk_widget_action_set_enabled (widget, "terrain.undo", TRUE);
}

/* Only the last type added, since any earlier step would be undone out of sight. */
static void
undo_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_action_set_enabled (widget, "terrain.undo", FALSE);
  pl_document_undo (pl_campaign_model_get_document (PL_TERRAIN_DIALOG (widget)->model));
}

static void
pl_terrain_dialog_finalize (GObject *object)
{
  PlTerrainDialog *self = PL_TERRAIN_DIALOG (object);

  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->tables, pl_tables_unref);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (pl_terrain_dialog_parent_class)->finalize (object);
}

static void
pl_terrain_dialog_class_init (PlTerrainDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_terrain_dialog_finalize;

  g_type_ensure (PL_TYPE_TERRAIN_FORM);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("terrain-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlTerrainDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainDialog, table);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainDialog, ids);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainDialog, add);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainDialog, full);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainDialog, form);

  gtk_widget_class_install_action (widget_class, "terrain.new", NULL, new_activated);
  gtk_widget_class_install_action (widget_class, "terrain.add", NULL, add_activated);
  gtk_widget_class_install_action (widget_class, "terrain.back", NULL, back_activated);
  gtk_widget_class_install_action (widget_class, "terrain.undo", NULL, undo_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "terrain.back", NULL);
}

static void
pl_terrain_dialog_init (PlTerrainDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "terrain.undo", FALSE);

  for (int i = COLUMN_NAME; i <= COLUMN_NOTES; i++)
    {
      g_autoptr (GtkColumnViewColumn) column =
          g_list_model_get_item (gtk_column_view_get_columns (self->table), i);
      g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

      g_object_set_data (G_OBJECT (factory), "column", GINT_TO_POINTER (i));
      g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), self);
      gtk_column_view_column_set_factory (column, factory);
    }
}

/* No rule for figures reads them. */
static void
hide_stand_columns (PlTerrainDialog *self)
{
  static const guint columns[] = { COLUMN_FIRST_COST + PL_MOBILITY_TOWED, COLUMN_SAVE,
                                   COLUMN_MISSILE_SAVE };

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      g_autoptr (GtkColumnViewColumn) column =
          g_list_model_get_item (gtk_column_view_get_columns (self->table), columns[i]);

      gtk_column_view_column_set_visible (column, FALSE);
    }
}

GtkWindow *
pl_terrain_dialog_new (GtkWindow *parent, PlCampaignModel *model)
{
  PlTerrainDialog *self = g_object_new (PL_TYPE_TERRAIN_DIALOG, "transient-for", parent, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  if (self->tables->has_values)
    hide_stand_columns (self);

  return GTK_WINDOW (self);
}
