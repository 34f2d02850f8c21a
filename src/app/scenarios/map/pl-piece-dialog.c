/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-piece-dialog.h"

#include <glib/gi18n.h>

#include "app/scenarios/map/pl-swatch.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-words.h"
#include "terrain/pl-shapes.h"
#include "terrain/pl-terrain-box.h"

#define LONGEST_PIECE (120 * PL_INCH)

typedef struct
{
  PlPlanner *planner;
  PlForm *form;
  AdwBin *preview;
  GArray *original; /* the box that @index is in, when a count is being changed */
  guint index;

  int terrain;
  PlShapeKind kind;
  PlLength length, width;
  int count;
} Draft;

static void
free_draft (gpointer data)
{
  g_clear_pointer (&((Draft *) data)->original, g_array_unref);
  g_free (data);
}

static GArray *
make_shape (const Draft *self)
{
  return pl_shapes_make (self->kind, self->length,
                         self->kind == PL_SHAPE_STRAIGHT ? 0 : self->width,
                         (guint32) (self->terrain + self->length + self->width));
}

static void
changed (gpointer data, gsize member)
{
  static const char *const names[] = { N_ ("Irregular"), N_ ("Oval"), N_ ("Rectangle"),
                                       N_ ("Straight"), N_ ("Curve") };
  Draft *self = data;
  const PlPlanScene *scene = pl_planner_get_scene (self->planner);
  gboolean is_closed =
      pl_terrain_is_closed (pl_tables_terrain (scene->campaign->tables, self->terrain));
  AdwActionRow *kinds = pl_form_get_row (self->form, offsetof (Draft, kind));
  g_autoptr (GArray) shape = NULL;

  pl_choice_row_begin (kinds);
  for (int kind = 0; kind < (int) G_N_ELEMENTS (names); kind++)
    if ((kind < PL_SHAPE_STRAIGHT) == is_closed)
      pl_choice_row_add (kinds, _ (names[kind]), GINT_TO_POINTER (kind));
  pl_choice_row_end (kinds);

  self->kind = GPOINTER_TO_INT (pl_choice_row_get (kinds));
  shape = make_shape (self);
  pl_form_show_row (self->form, offsetof (Draft, width), self->kind != PL_SHAPE_STRAIGHT);
  pl_form_update (self->form, scene->plan);
  adw_bin_set_child (self->preview,
                     pl_swatch_new (scene->campaign->tables, self->terrain, shape, 160, 90));
}

static void
add_accepted (const Draft *self)
{
  const PlPlanScene *scene = pl_planner_get_scene (self->planner);
  g_autoptr (GArray) shape = make_shape (self);
  GArray *box;

  pl_planner_read_box (self->planner);
  box = pl_terrain_box_copy (scene->box);
  pl_terrain_box_add (box, pl_tables_terrain (scene->campaign->tables, self->terrain), shape,
                      self->count);
  pl_planner_save_box (self->planner, box);
}

void
pl_piece_dialog_add (PlPlanner *planner)
{
  const PlTables *tables = pl_planner_get_scene (planner)->campaign->tables;
  g_autoptr (GArray) tools = pl_tool_list (tables);
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  Draft *self = g_new (Draft, 1);
  AdwMessageDialog *dialog;
  AdwActionRow *terrain;

  *self = (Draft){ planner,
                   pl_form_new_for (self, changed, self),
                   g_object_new (ADW_TYPE_BIN, "halign", GTK_ALIGN_CENTER, NULL),
                   .length = 8 * PL_INCH,
                   .width = 5 * PL_INCH,
                   .count = 1 };

  terrain = pl_form_add_choice (self->form, _ ("Terrain"), offsetof (Draft, terrain));
  pl_choice_row_begin (terrain);
  for (const PlTool *tool = &g_array_index (tools, PlTool, 0);
       tool < &g_array_index (tools, PlTool, tools->len); tool++)
    if (tool->kind == PL_TOOL_TERRAIN && tool->index != PL_TERRAIN_OPEN)
      pl_choice_row_add (terrain, pl_words_terrain (pl_tables_terrain (tables, tool->index)),
                         GINT_TO_POINTER (tool->index));
  pl_choice_row_end (terrain);
  self->terrain = GPOINTER_TO_INT (pl_choice_row_get (terrain));

  pl_form_add_choice (self->form, _ ("Shape"), offsetof (Draft, kind));
  pl_form_add_length (self->form, _ ("Length"), offsetof (Draft, length), PL_INCH / 5,
                      LONGEST_PIECE);
  pl_form_add_length (self->form, _ ("Breadth"), offsetof (Draft, width), PL_INCH / 5,
                      LONGEST_PIECE);
  pl_form_add_int (self->form, _ ("Count"), offsetof (Draft, count), 1, PL_MAX_PIECE_COUNT, NULL);
  changed (self, 0);

  gtk_box_append (content, GTK_WIDGET (self->preview));
  gtk_box_append (content, GTK_WIDGET (self->form));
  dialog = pl_widget_ask (
      pl_planner_get_page (planner), _ ("Add Pieces"),
      _ ("For any other shape, draw it on the table and add it from the selection’s menu."),
      GTK_WIDGET (content), _ ("_Add"));
  g_object_set_data_full (G_OBJECT (dialog), "draft", self, free_draft);
  g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (add_accepted), self);
}

static void
count_accepted (const Draft *self)
{
  GArray *box;

  pl_planner_read_box (self->planner);
  box = pl_terrain_box_copy (pl_planner_get_scene (self->planner)->box);
  pl_terrain_box_recount (box, pl_terrain_box_piece (self->original, self->index), self->count);
  pl_planner_save_box (self->planner, box);
}

void
pl_piece_dialog_count (PlPlanner *planner, guint index)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  Draft *self = g_new (Draft, 1);
  AdwMessageDialog *dialog;

  *self = (Draft){ planner, pl_form_new_for (self, NULL, NULL),
                   NULL,    g_array_ref (scene->box),
                   index,   .count = pl_terrain_box_piece (scene->box, index)->count };
  pl_form_add_int (self->form, _ ("Count"), offsetof (Draft, count), 0, PL_MAX_PIECE_COUNT,
                   C_ ("count of pieces", "None"));
  pl_form_update (self->form, scene->plan);

  dialog =
      pl_widget_ask (pl_planner_get_page (planner), _ ("How Many of This Piece?"),
                     _ ("With none, it leaves the box."), GTK_WIDGET (self->form), _ ("_Apply"));
  g_object_set_data_full (G_OBJECT (dialog), "draft", self, free_draft);
  g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (count_accepted), self);
}
