/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-box-pane.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/scenarios/map/pl-piece-dialog.h"
#include "app/scenarios/map/pl-swatch.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-item-words.h"
#include "narrate/pl-words.h"
#include "terrain/pl-terrain-box.h"

struct _PlBoxPane
{
  PlPlanPane parent_instance;

  GtkLabel *note;
  GtkListBox *list;
  GtkWidget *add;

  GArray *box; /* these two are what the rows were made for */
  PlTables *tables;
};

G_DEFINE_FINAL_TYPE (PlBoxPane, pl_box_pane, PL_TYPE_PLAN_PANE)

static void
add_clicked (PlBoxPane *self)
{
  pl_piece_dialog_add (pl_plan_pane_get_planner (self));
}

static void
count_activated (GtkWidget *self, const char *action, GVariant *index)
{
  pl_piece_dialog_count (pl_plan_pane_get_planner (self), g_variant_get_uint32 (index));
}

/* From the keyboard there is no click to come, so the piece goes to the middle at once. */
static void
row_activated (PlBoxPane *self, GtkListBoxRow *row)
{
  PlTool tool = { PL_TOOL_PIECE, gtk_list_box_row_get_index (row) };

  /* The focus ring lingers after a key, so the pointer must be elsewhere too. */
  if (gtk_widget_has_visible_focus (GTK_WIDGET (row))
      && !(gtk_widget_get_state_flags (GTK_WIDGET (row)) & GTK_STATE_FLAG_PRELIGHT))
    gtk_widget_activate_action_variant (GTK_WIDGET (self), "edit.add", pl_tool_to_variant (tool));
  else
    pl_planner_take_tool (pl_plan_pane_get_planner (self), tool);
}

static GtkWidget *
row_new (PlBoxPane *self, guint index)
{
  const PlPiece *piece = pl_terrain_box_piece (self->box, index);
  int terrain = pl_piece_find_terrain (piece, self->tables);
  AdwActionRow *row =
      pl_row_new (terrain != PL_NONE ? pl_words_terrain (pl_tables_terrain (self->tables, terrain))
                                     : piece->terrain,
                  NULL);
  GtkWidget *edit = g_object_new (GTK_TYPE_BUTTON, "icon-name", "document-edit-symbolic",
                                  "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                  _ ("Change the Count"), "action-target",
                                  g_variant_new_uint32 (index), "action-name", "box.count", NULL);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_UINT, index);
  g_autoptr (GdkPaintable) icon = NULL;
  GtkDragSource *source;
  GtkWidget *swatch;

  pl_widget_set_label (edit, _ ("Change the Count"));
  adw_action_row_add_suffix (row, edit);
  if (terrain == PL_NONE)
    return GTK_WIDGET (row);

  swatch = pl_swatch_new (self->tables, terrain, piece->shape, 48, 34);
  icon = gtk_widget_paintable_new (swatch);
  source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  gtk_drag_source_set_icon (source, icon, 24, 17);
  gtk_widget_add_controller (GTK_WIDGET (row), GTK_EVENT_CONTROLLER (source));
  adw_action_row_add_prefix (row, swatch);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);

  return GTK_WIDGET (row);
}

static void
clear_box (PlBoxPane *self)
{
  g_clear_pointer (&self->box, g_array_unref);
  g_clear_pointer (&self->tables, pl_tables_unref);
}

static void
pl_box_pane_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  PlBoxPane *self = PL_BOX_PANE (pane);
  g_autoptr (GArray) used =
      pl_terrain_box_count_used (scene->box, &scene->plan->map, scene->campaign->tables);

  if (self->box != scene->box || self->tables != scene->campaign->tables)
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
        gtk_widget_grab_focus (self->add);

      clear_box (self);
      self->box = g_array_ref (scene->box);
      self->tables = g_atomic_rc_box_acquire (scene->campaign->tables);
      pl_container_clear (self->list);
      for (guint i = 0; i < self->box->len; i++)
        gtk_list_box_append (self->list, row_new (self, i));
    }

  for (guint i = 0; i < self->box->len; i++)
    {
      const PlPiece *piece = pl_terrain_box_piece (self->box, i);
      PlOutline outline = pl_polyline_outline (piece->shape, !piece->is_line);
      g_autofree char *size = pl_item_words_size (scene->plan, &outline);
      g_autofree char *subtitle = g_strdup_printf (_ ("%s\n%d of %d laid"), size,
                                                   g_array_index (used, int, i), piece->count);
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) i);

      pl_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
      pl_widget_set_style (GTK_WIDGET (row), "chosen",
                           scene->tool.kind == PL_TOOL_PIECE && scene->tool.index == (int) i);
    }

  gtk_widget_set_sensitive (self->add, scene->box_error == NULL);
  gtk_label_set_text (
      self->note,
      scene->box_error != NULL ? scene->box_error->message
      : self->box->len > 0
          ? _ ("Drag a piece on to the table.")
          : _ (
              "List the terrain that your club owns. It is kept between campaigns, and a map that needs more shows a problem."));
}

static void
pl_box_pane_finalize (GObject *object)
{
  clear_box (PL_BOX_PANE (object));

  G_OBJECT_CLASS (pl_box_pane_parent_class)->finalize (object);
}

static void
pl_box_pane_class_init (PlBoxPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_box_pane_finalize;
  PL_PLAN_PANE_CLASS (klass)->interests = PL_CHANGE_PLAN | PL_CHANGE_BOX | PL_CHANGE_TOOL;
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_box_pane_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("box-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlBoxPane, note);
  gtk_widget_class_bind_template_child (widget_class, PlBoxPane, list);
  gtk_widget_class_bind_template_child (widget_class, PlBoxPane, add);
  gtk_widget_class_bind_template_callback (widget_class, add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_install_action (widget_class, "box.count", "u", count_activated);
}

static void
pl_box_pane_init (PlBoxPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
