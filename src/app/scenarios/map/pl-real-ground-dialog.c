/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-real-ground-dialog.h"

#include <glib/gi18n.h>

#include "app/scenarios/map/pl-framer.h"
#include "app/widgets/pl-file-choice.h"
#include "app/widgets/pl-parts.h"
#include "store/pl-osm-file.h"
#include "store/pl-tile-file.h"

typedef struct
{
  PlFraming framing;
  char *centre; /* as it is typed */
} Values;

struct _PlRealGroundDialog
{
  PlMapDialog parent_instance;

  GtkButton *open;
  GtkLabel *advice;
  PlForm *form;
  PlFramer *framer;
  AdwActionRow *elevation;
  GtkWidget *drop_tiles;

  Values values;
  PlLandscape *landscape; /* or NULL until it has been read */
  GArray *tiles;          /* shared with jobs, so replace it to change it */
};

G_DEFINE_FINAL_TYPE (PlRealGroundDialog, pl_real_ground_dialog, PL_TYPE_MAP_DIALOG)

/* Reading has a file, and makes the landscape and a sketch. Making has the rest. */
typedef struct
{
  PlTables *tables;
  PlScenario *plan;
  GFile *file;
  PlLandscape *landscape;
  GArray *tiles;
  PlFraming framing;
  GPtrArray *notes;
} Task;

static Task *
task_new (PlRealGroundDialog *self)
{
  const PlPlanScene *scene = pl_map_dialog_get_scene (self);
  Task *task = g_new (Task, 1);

  *task = (Task){ g_atomic_rc_box_acquire (scene->campaign->tables),
                  pl_scenario_copy (scene->plan),
                  NULL,
                  self->landscape != NULL ? g_atomic_rc_box_acquire (self->landscape) : NULL,
                  g_array_ref (self->tiles),
                  self->values.framing,
                  g_ptr_array_new_with_free_func (g_free) };

  return task;
}

static void
free_task (gpointer data)
{
  Task *task = data;

  pl_tables_unref (task->tables);
  pl_scenario_unref (task->plan);
  g_clear_object (&task->file);
  g_clear_pointer (&task->landscape, pl_landscape_unref);
  g_array_unref (task->tiles);
  g_ptr_array_unref (task->notes);
  g_free (task);
}

static gboolean
make_table (gpointer data, const PlProgress *progress, GError **error)
{
  Task *task = data;

  return pl_real_ground_make (task->landscape, task->tiles, &task->framing, task->tables,
                              &task->plan->map, task->notes, progress, error);
}

static void
table_made (gpointer self, gpointer data, const GError *error)
{
  Task *task = data;

  if (error != NULL)
    pl_map_dialog_refuse (self, error->message);
  else
    pl_map_dialog_offer (self, task->plan, task->notes);
}

static void
remake (PlRealGroundDialog *self)
{
  static const PlJobKind making = { make_table, table_made, free_task };

  pl_framer_update (self->framer);
  pl_map_dialog_start (self, &making, task_new (self));
}

static void
framer_moved (PlRealGroundDialog *self)
{
  g_free (self->values.centre);
  self->values.centre = pl_place_to_string (self->values.framing.centre);
  pl_form_update (self->form, pl_map_dialog_get_scene (self)->plan);
  remake (self);
}

static void
changed (gpointer data, gsize member)
{
  PlRealGroundDialog *self = data;

  if (pl_place_parse (self->values.centre, &self->values.framing.centre))
    remake (self);
  else
    pl_map_dialog_refuse (
        self,
        _ ("Give the centre as a latitude and a longitude in degrees, such as 50.02, 11.55."));
}

static gboolean
read_extract (gpointer data, const PlProgress *progress, GError **error)
{
  Task *task = data;

  task->landscape = pl_osm_file_read (task->file, progress, error);
  if (task->landscape == NULL)
    return FALSE;

  task->plan->map.backdrop.use = PL_BACKDROP_HIDDEN;
  pl_real_ground_sketch (task->landscape, task->tables, &task->plan->map);

  return TRUE;
}

static void
extract_read (gpointer owner, gpointer data, const GError *error)
{
  PlRealGroundDialog *self = owner;
  Task *task = data;

  if (error != NULL)
    {
      pl_map_dialog_refuse (self, error->message);
      return;
    }

  self->landscape = g_steal_pointer (&task->landscape);
  self->values.framing.centre = pl_landscape_centre (self->landscape);
  pl_framer_show (self->framer, task->plan, task->tables);
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), TRUE);
  gtk_widget_remove_css_class (GTK_WIDGET (self->open), "suggested-action");
  gtk_label_set_text (self->advice, _ ("Drag the table over the ground, and turn it by a corner."));
  framer_moved (self);
}

static void
extract_chosen (GtkWidget *widget, GFile *file)
{
  static const PlJobKind reading = { read_extract, extract_read, free_task };
  PlRealGroundDialog *self = PL_REAL_GROUND_DIALOG (widget);
  Task *task;

  g_clear_pointer (&self->landscape, pl_landscape_unref);
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->framer), FALSE);

  task = task_new (self);
  task->file = g_object_ref (file);
  pl_map_dialog_start (self, &reading, task);
}

static void
open_clicked (GtkWidget *self)
{
  pl_file_choose_to_open (self, _ ("Open an OpenStreetMap Extract"), PL_FILE_OSM, extract_chosen);
}

/* Takes @tiles. */
static void
set_tiles (PlRealGroundDialog *self, GArray *tiles)
{
  g_autoptr (GString) names = g_string_new (NULL);

  g_clear_pointer (&self->tiles, g_array_unref);
  self->tiles = tiles;

  for (guint i = 0; i < tiles->len; i++)
    {
      const PlTile *tile = &g_array_index (tiles, PlTile, i);
      g_autofree char *name = pl_tile_name_at (pl_place_make (tile->south + 0.5, tile->west + 0.5));

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
    }

  pl_row_set_subtitle (self->elevation, tiles->len > 0 ? names->str : _ ("None, so no hills"));
  gtk_widget_set_visible (self->drop_tiles, tiles->len > 0);
  if (self->landscape != NULL)
    changed (self, 0);
}

static void
tile_chosen (GtkWidget *widget, GFile *file)
{
  PlRealGroundDialog *self = PL_REAL_GROUND_DIALOG (widget);
  g_autoptr (GArray) tiles = pl_elevation_copy (self->tiles);
  g_autoptr (GError) error = NULL;

  if (pl_tile_file_read (file, tiles, &error))
    set_tiles (self, g_steal_pointer (&tiles));
  else
    pl_widget_show_error (widget, _ ("Cannot Use That Elevation File"), error);
}

static void
add_tile_clicked (GtkWidget *self)
{
  pl_file_choose_to_open (self, _ ("Add an Elevation Tile"), PL_FILE_TILE, tile_chosen);
}

static void
drop_tiles_clicked (PlRealGroundDialog *self)
{
  set_tiles (self, pl_elevation_new ());
}

static const char *
name_detail (int detail)
{
  return detail == PL_DETAIL_TABLE ? _ ("Pieces to lay out") : _ ("Fine, true shapes");
}

static GtkWidget *
add_button (PlRealGroundDialog *self, const char *icon, const char *label, GCallback clicked)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  pl_widget_set_label (button, label);
  g_signal_connect_swapped (button, "clicked", clicked, self);
  adw_action_row_add_suffix (self->elevation, button);

  return button;
}

static void
pl_real_ground_dialog_finalize (GObject *object)
{
  PlRealGroundDialog *self = PL_REAL_GROUND_DIALOG (object);

  g_free (self->values.centre);
  g_clear_pointer (&self->landscape, pl_landscape_unref);
  g_array_unref (self->tiles);

  G_OBJECT_CLASS (pl_real_ground_dialog_parent_class)->finalize (object);
}

static void
pl_real_ground_dialog_class_init (PlRealGroundDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_real_ground_dialog_finalize;
}

static void
pl_real_ground_dialog_init (PlRealGroundDialog *self)
{
  self->form = pl_form_new_for (&self->values, changed, self);
  pl_form_add_text (self->form, _ ("Centre: latitude, longitude"), offsetof (Values, centre));
  pl_form_add_angle (self->form, _ ("Bearing"), offsetof (Values, framing.bearing));
  pl_form_add_length (self->form, _ ("Table width"), offsetof (Values, framing.width), PL_MIN_TABLE,
                      PL_MAX_TABLE);
  pl_form_add_length (self->form, _ ("Table depth"), offsetof (Values, framing.height),
                      PL_MIN_TABLE, PL_MAX_TABLE);
  pl_form_add_terms (self->form, _ ("Detail"), offsetof (Values, framing.detail),
                     pl_details.n_terms, name_detail);

  self->elevation = pl_row_new (_ ("Elevation"), NULL);
  self->drop_tiles = add_button (self, "edit-clear-symbolic", _ ("Do Without Elevation"),
                                 G_CALLBACK (drop_tiles_clicked));
  add_button (self, "list-add-symbolic", _ ("Add an Elevation Tile"),
              G_CALLBACK (add_tile_clicked));
  pl_form_add_row (self->form, GTK_WIDGET (self->elevation));
  set_tiles (self, pl_elevation_new ());
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), FALSE);

  self->framer = pl_framer_new (&self->values.framing);
  g_signal_connect_swapped (self->framer, "moved", G_CALLBACK (framer_moved), self);
  self->open = GTK_BUTTON (gtk_button_new_with_mnemonic (_ ("_Open an Extract…")));
  self->advice = GTK_LABEL (pl_text_new (
      _ ("An extract is an .osm file. On openstreetmap.org, frame about 10 km of country, press Export, and follow the link “Overpass API”."),
      "dim-label"));
  gtk_widget_add_css_class (GTK_WIDGET (self->open), "suggested-action");
  g_signal_connect_swapped (self->open, "clicked", G_CALLBACK (open_clicked), self);

  pl_map_dialog_append (self, GTK_WIDGET (self->open));
  pl_map_dialog_append (self, GTK_WIDGET (self->advice));
  pl_map_dialog_append (self, GTK_WIDGET (self->form));
  pl_map_dialog_add_view (self, GTK_WIDGET (self->framer), _ ("The Ground"));
}

GtkWindow *
pl_real_ground_dialog_new (PlPlanner *planner)
{
  PlRealGroundDialog *self =
      pl_map_dialog_new (PL_TYPE_REAL_GROUND_DIALOG, planner, _ ("Real Ground"));
  const PlScenario *plan = pl_planner_get_scene (planner)->plan;

  self->values.framing = (PlFraming){ .width = plan->map.width, .height = plan->map.height };
  pl_form_update (self->form, plan);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->open));

  return GTK_WINDOW (self);
}
