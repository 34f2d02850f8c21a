/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-generator-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-plan-words.h"
#include "terrain/pl-generator.h"

#define MOST_SEED 99999

typedef struct
{
  PlClimate climate;
  int density;
  int seed;
  gboolean uses_box;
  PlLength width, height;
} Values;

struct _PlGeneratorDialog
{
  PlMapDialog parent_instance;

  PlForm *form;
  Values values;
};

G_DEFINE_FINAL_TYPE (PlGeneratorDialog, pl_generator_dialog, PL_TYPE_MAP_DIALOG)

typedef struct
{
  PlRecipe recipe; /* holds its box */
  PlTables *tables;
  PlScenario *plan;
} Task;

static void
free_task (gpointer data)
{
  Task *task = data;

  if (task->recipe.box != NULL)
    g_array_unref ((GArray *) task->recipe.box);
  pl_tables_unref (task->tables);
  pl_scenario_unref (task->plan);
  g_free (task);
}

static gboolean
generate (gpointer data, const PlProgress *progress, GError **error)
{
  Task *task = data;

  pl_generator_make (&task->recipe, task->tables, &task->plan->map);

  return TRUE;
}

static void
generated (gpointer self, gpointer task, const GError *error)
{
  pl_map_dialog_offer (self, ((Task *) task)->plan, NULL);
}

static void
changed (gpointer data, gsize member)
{
  static const PlJobKind generating = { generate, generated, free_task };
  PlGeneratorDialog *self = data;
  const PlPlanScene *scene = pl_map_dialog_get_scene (self);
  const Values *values = &self->values;
  Task *task = g_new (Task, 1);

  *task = (Task){ { values->climate, values->density, (guint32) values->seed,
                    values->uses_box ? g_array_ref (scene->box) : NULL },
                  g_atomic_rc_box_acquire (scene->campaign->tables),
                  pl_scenario_copy (scene->plan) };
  task->plan->map.width = values->width;
  task->plan->map.height = values->height;

  pl_form_update (self->form, scene->plan);
  pl_map_dialog_start (self, &generating, task);
}

static void
reseed (PlGeneratorDialog *self)
{
  self->values.seed = g_random_int_range (1, MOST_SEED + 1);
  changed (self, 0);
}

static void
pl_generator_dialog_class_init (PlGeneratorDialogClass *klass)
{
}

static void
pl_generator_dialog_init (PlGeneratorDialog *self)
{
  GtkWidget *another =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Another"), "use-underline", TRUE, NULL);

  self->form = pl_form_new_for (&self->values, changed, self);
  pl_form_add_terms (self->form, _ ("Country"), offsetof (Values, climate), PL_N_CLIMATES,
                     pl_plan_words_climate);
  pl_form_add_int (self->form, _ ("Density, per cent"), offsetof (Values, density),
                   PL_LEAST_DENSITY, PL_MOST_DENSITY, NULL);
  pl_form_set_step (self->form, offsetof (Values, density), PL_LEAST_DENSITY);
  pl_form_add_switch (self->form, _ ("Only from the terrain box"), offsetof (Values, uses_box));
  pl_form_add_length (self->form, _ ("Table width"), offsetof (Values, width), PL_MIN_TABLE,
                      PL_MAX_TABLE);
  pl_form_add_length (self->form, _ ("Table depth"), offsetof (Values, height), PL_MIN_TABLE,
                      PL_MAX_TABLE);
  pl_form_add_int (self->form, _ ("Seed"), offsetof (Values, seed), 1, MOST_SEED, NULL);

  g_signal_connect_swapped (another, "clicked", G_CALLBACK (reseed), self);
  pl_map_dialog_append (self, GTK_WIDGET (self->form));
  pl_map_dialog_append (self, another);
  gtk_window_set_focus (GTK_WINDOW (self), another);
}

static void
offer_city (PlGeneratorDialog *self)
{
  AdwActionRow *row = pl_form_get_row (self->form, offsetof (Values, climate));

  pl_choice_row_begin (row);

  for (int climate = 0; climate <= PL_CLIMATE_CITY; climate++)
    pl_choice_row_add (row, pl_plan_words_climate (climate), GINT_TO_POINTER (climate));

  pl_choice_row_end (row);
  pl_row_set_subtitle (pl_form_get_row (self->form, offsetof (Values, uses_box)),
                       _ ("City blocks do not use it"));
  self->values.climate = PL_CLIMATE_CITY;
}

GtkWindow *
pl_generator_dialog_new (PlPlanner *planner)
{
  PlGeneratorDialog *self =
      pl_map_dialog_new (PL_TYPE_GENERATOR_DIALOG, planner, _ ("Generate a Table"));
  const PlPlanScene *scene = pl_planner_get_scene (planner);

  self->values = (Values){ .density = PL_USUAL_DENSITY,
                           .width = scene->plan->map.width,
                           .height = scene->plan->map.height };
  gtk_widget_set_sensitive (pl_form_get_row (self->form, offsetof (Values, uses_box)),
                            scene->box->len > 0);
  if (scene->campaign->tables->has_values)
    offer_city (self);

  reseed (self);

  return GTK_WINDOW (self);
}
