/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/reference/pl-terrain-form.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "model/pl-terrain-draft.h"
#include "narrate/pl-words.h"

/* Ground that cost nothing by the inch would let a stand move for ever. */
#define LEAST_COST 10
#define MOST_COST 1000

#define BEST_SAVE 2
#define WORST_SAVE 6

/* The costs are those of each class, and then that of swimming. */
#define SWIMMING PL_N_MOBILITIES
#define N_COSTS (PL_N_MOBILITIES + 1)

struct _PlTerrainForm
{
  AdwBin parent_instance;

  GtkEditable *name;
  GtkLabel *problem;
  AdwComboRow *original;
  AdwComboRow *layout;
  AdwPreferencesGroup *movement;
  AdwComboRow *cover;
  AdwComboRow *save;
  AdwComboRow *missile_save;
  AdwComboRow *works;
  GtkSpinButton *height;
  GtkSwitch *is_water;
  GtkSwitch *bogs;
  GtkSwitch *is_climbable;
  GtkSwitch *is_dug;

  GtkCheckButton *passable[N_COSTS];
  GtkSpinButton *costs[N_COSTS];
  gboolean is_by_the_inch;
  PlTables *tables;
};

G_DEFINE_FINAL_TYPE (PlTerrainForm, pl_terrain_form, ADW_TYPE_BIN)

/* A figure means one thing by the inch and another by the crossing, so it cannot be kept. */
static void
layout_changed (PlTerrainForm *self)
{
  PlLayout layout = adw_combo_row_get_selected (self->layout);
  gboolean is_by_the_inch = layout == PL_LAYOUT_AREA || layout == PL_LAYOUT_ROUTE;

  adw_preferences_group_set_description (
      self->movement, is_by_the_inch
                          ? _ ("Per cent of the distance moved: 200 is half speed.")
                          : _ ("Per cent of the movement allowance, for each crossing."));

  for (int i = 0; is_by_the_inch != self->is_by_the_inch && i < N_COSTS; i++)
    {
      gtk_spin_button_set_range (self->costs[i], is_by_the_inch ? LEAST_COST : 0, MOST_COST);
      gtk_spin_button_set_value (self->costs[i], is_by_the_inch ? PL_COST_NORMAL : 0);
    }

  self->is_by_the_inch = is_by_the_inch;
}

/* A file keeps a save against missiles only beside one against guns. */
static void
save_changed (PlTerrainForm *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->missile_save),
                            adw_combo_row_get_selected (self->save) > 0);
}

static void
fill_in (PlTerrainForm *self, const PlTerrain *terrain)
{
  adw_combo_row_set_selected (self->layout, terrain->layout);
  layout_changed (self);

  for (int i = 0; i < N_COSTS; i++)
    {
      int cost = i == SWIMMING ? terrain->swimming_cost : terrain->cost[i];

      gtk_check_button_set_active (self->passable[i], cost != PL_COST_IMPASSABLE);
      gtk_spin_button_set_value (self->costs[i],
                                 cost != PL_COST_IMPASSABLE ? cost : PL_COST_NORMAL);
    }

  adw_combo_row_set_selected (self->cover, terrain->cover);
  adw_combo_row_set_selected (self->save, terrain->save > 0 ? terrain->save - BEST_SAVE + 1 : 0);
  adw_combo_row_set_selected (self->missile_save,
                              (terrain->save > 0 ? terrain->missile_save : WORST_SAVE) - BEST_SAVE);
  save_changed (self);
  adw_combo_row_set_selected (self->works, terrain->works);
  gtk_spin_button_set_value (self->height, terrain->height);
  gtk_switch_set_active (self->is_water, terrain->is_water);
  gtk_switch_set_active (self->bogs, terrain->bogs);
  gtk_switch_set_active (self->is_climbable, terrain->is_climbable);
  gtk_switch_set_active (self->is_dug, terrain->is_dug);
}

/* With whatever has been typed into it and not yet entered. */
static int
read_number (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);

  return gtk_spin_button_get_value_as_int (spin);
}

static int
read_cost (PlTerrainForm *self, int index)
{
  return gtk_check_button_get_active (self->passable[index]) ? read_number (self->costs[index])
                                                             : PL_COST_IMPASSABLE;
}

/* It borrows its name from the form. */
static PlTerrain
read_draft (PlTerrainForm *self)
{
  PlTerrain draft = {
    .name = (char *) gtk_editable_get_text (self->name),
    .layout = adw_combo_row_get_selected (self->layout),
    .swimming_cost = read_cost (self, SWIMMING),
    .is_water = gtk_switch_get_active (self->is_water),
    .bogs = gtk_switch_get_active (self->bogs),
    .is_climbable = gtk_switch_get_active (self->is_climbable),
    .is_dug = gtk_switch_get_active (self->is_dug),
    .height = read_number (self->height),
    .works = (int) adw_combo_row_get_selected (self->works),
    .cover = adw_combo_row_get_selected (self->cover),
  };

  for (int i = 0; i < PL_N_MOBILITIES; i++)
    draft.cost[i] = read_cost (self, i);

  if (adw_combo_row_get_selected (self->save) > 0)
    {
      draft.save = (int) adw_combo_row_get_selected (self->save) + BEST_SAVE - 1;
      draft.missile_save = (int) adw_combo_row_get_selected (self->missile_save) + BEST_SAVE;
    }

  return draft;
}

static void
original_changed (PlTerrainForm *self)
{
  guint index = adw_combo_row_get_selected (self->original);

  if (self->tables != NULL && index < self->tables->terrain->len)
    fill_in (self, pl_tables_terrain (self->tables, (int) index));
}

static void
show_problem (PlTerrainForm *self, const GError *error)
{
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  pl_widget_set_style (GTK_WIDGET (self->name), "error", error != NULL);
}

static void
name_changed (PlTerrainForm *self)
{
  show_problem (self, NULL);
}

static void
name_entered (GtkWidget *self)
{
  gtk_widget_activate_action (self, "terrain.add", NULL);
}

static void
add_cost_row (PlTerrainForm *self, int index, const char *title)
{
  AdwActionRow *row = pl_row_new (title, NULL);
  GtkWidget *passable = gtk_check_button_new_with_label (_ ("Passable"));
  GtkWidget *cost = gtk_spin_button_new_with_range (0, MOST_COST, 25);
  g_autofree char *passable_name = g_strdup_printf (_ ("%s: passable"), title);
  g_autofree char *cost_name = g_strdup_printf (_ ("%s: cost"), title);

  pl_widget_set_label (passable, passable_name);
  pl_widget_set_label (cost, cost_name);
  gtk_widget_set_valign (cost, GTK_ALIGN_CENTER);
  gtk_widget_set_margin_start (cost, 6);
  g_object_bind_property (passable, "active", cost, "sensitive", G_BINDING_SYNC_CREATE);

  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  adw_action_row_add_suffix (row, passable);
  adw_action_row_add_suffix (row, cost);
  adw_preferences_group_add (self->movement, GTK_WIDGET (row));
  self->passable[index] = GTK_CHECK_BUTTON (passable);
  self->costs[index] = GTK_SPIN_BUTTON (cost);
}

static void
pl_terrain_form_finalize (GObject *object)
{
  g_clear_pointer (&PL_TERRAIN_FORM (object)->tables, pl_tables_unref);

  G_OBJECT_CLASS (pl_terrain_form_parent_class)->finalize (object);
}

static void
pl_terrain_form_class_init (PlTerrainFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_terrain_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("terrain-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, name);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, problem);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, original);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, layout);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, movement);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, cover);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, save);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, missile_save);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, works);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, height);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, is_water);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, bogs);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, is_climbable);
  gtk_widget_class_bind_template_child (widget_class, PlTerrainForm, is_dug);
  gtk_widget_class_bind_template_callback (widget_class, name_changed);
  gtk_widget_class_bind_template_callback (widget_class, name_entered);
  gtk_widget_class_bind_template_callback (widget_class, original_changed);
  gtk_widget_class_bind_template_callback (widget_class, layout_changed);
  gtk_widget_class_bind_template_callback (widget_class, save_changed);
}

static void
pl_terrain_form_init (PlTerrainForm *self)
{
  const char *const titles[N_COSTS] = { _ ("On foot"), _ ("Tracked"), _ ("Wheeled"), _ ("Towed"),
                                        _ ("Amphibians, swimming") };

  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < N_COSTS; i++)
    add_cost_row (self, i, titles[i]);
}

void
pl_terrain_form_start (PlTerrainForm *self, PlTables *tables)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  g_clear_pointer (&self->tables, pl_tables_unref);
  self->tables = g_atomic_rc_box_acquire (tables);

  for (int i = 0; i < (int) tables->terrain->len; i++)
    gtk_string_list_append (names, pl_words_terrain (pl_tables_terrain (tables, i)));
  adw_combo_row_set_model (self->original, G_LIST_MODEL (names));
  original_changed (self);

  gtk_editable_set_text (self->name, "");
  show_problem (self, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

PlTables *
pl_terrain_form_finish (PlTerrainForm *self)
{
  g_autoptr (GError) error = NULL;
  PlTerrain draft = read_draft (self);
  PlTables *tables = pl_terrain_draft_add (&draft, self->tables, &error);

  show_problem (self, error);
  if (error != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->name));

  return tables;
}
