/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-registration-list.h"

#include <glib/gi18n.h>

#include "app/scenarios/pl-fold-list.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-words.h"

struct _PlRegistrationList
{
  GtkBox parent_instance;

  PlPlanPane *pane;
  int side;
  PlFoldList *points;
  GMenu *places;
  GtkWidget *add;
};

G_DEFINE_FINAL_TYPE (PlRegistrationList, pl_registration_list, GTK_TYPE_BOX)

static GArray *
get_points (const PlScenario *plan, int side)
{
  return plan->forces[side].fire_plan.points;
}

static gpointer
locate_point (PlScenario *plan, int side, guint index)
{
  return index < get_points (plan, side)->len
             ? &g_array_index (get_points (plan, side), PlPoint, index)
             : NULL;
}

static PlForm *
make_form (gpointer owner, guint index)
{
  const PlRegistrationList *self = owner;
  PlForm *form = pl_plan_pane_new_form (self->pane, locate_point, self->side, index);

  pl_form_add_length (form, _ ("From the west edge"), offsetof (PlPoint, x), 0, PL_MAX_TABLE);
  pl_form_add_length (form, _ ("From the north edge"), offsetof (PlPoint, y), 0, PL_MAX_TABLE);

  return form;
}

static void
describe (gpointer owner, guint index, AdwExpanderRow *row, PlForm *form)
{
  const PlRegistrationList *self = owner;
  const PlScenario *plan = pl_plan_pane_get_scene (self->pane)->plan;
  g_autofree char *square =
      pl_words_square (g_array_index (get_points (plan, self->side), PlPoint, index));
  g_autofree char *title = g_strdup_printf (_ ("DF %u, registered in %s"), index + 1, square);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (form != NULL)
    pl_form_update (form, plan);
}

static void
remove_point (gpointer owner, guint index)
{
  const PlRegistrationList *self = owner;
  PlScenario *plan = pl_scenario_copy (pl_plan_pane_get_scene (self->pane)->plan);

  g_array_remove_index (get_points (plan, self->side), index);
  pl_planner_commit (pl_plan_pane_get_planner (self->pane), plan, NULL, NULL);
}

static void
add_activated (GtkWidget *widget, const char *action, GVariant *place)
{
  const PlRegistrationList *self = PL_REGISTRATION_LIST (widget);
  PlScenario *plan = pl_scenario_copy (pl_plan_pane_get_scene (self->pane)->plan);
  guint index = get_points (plan, self->side)->len;
  PlPoint point;

  g_variant_get (place, "(ii)", &point.x, &point.y);
  g_array_append_val (get_points (plan, self->side), point);
  pl_planner_commit (pl_plan_pane_get_planner (self->pane), plan, NULL, NULL);
  pl_fold_list_open (self->points, index);
}

static void
offer_place (PlRegistrationList *self, const char *name, PlPoint point)
{
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  /* An objective is often named after the place that is labelled beside it. */
  g_string_replace (label, "_", "__", 0);
  for (int i = 0; i < g_menu_model_get_n_items (G_MENU_MODEL (self->places)); i++)
    {
      g_autofree char *other = NULL;

      g_menu_model_get_item_attribute (G_MENU_MODEL (self->places), i, G_MENU_ATTRIBUTE_LABEL, "s",
                                       &other);
      if (g_strcmp0 (other, label->str) == 0)
        return;
    }

  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "points.add", "(ii)", point.x, point.y);
  g_menu_append_item (self->places, item);
}

void
pl_registration_list_update (PlRegistrationList *self)
{
  const PlScenario *plan = pl_plan_pane_get_scene (self->pane)->plan;
  guint n_points = get_points (plan, self->side)->len;

  pl_fold_list_update (self->points, n_points);
  gtk_widget_set_sensitive (self->add, n_points < PL_MAX_REGISTERED_POINTS);
}

/* The menu is filled as it opens. */
static void
list_places (GtkMenuButton *button, gpointer data)
{
  PlRegistrationList *self = data;
  const PlScenario *plan = pl_plan_pane_get_scene (self->pane)->plan;

  g_menu_remove_all (self->places);
  offer_place (self, _ ("The middle of the table"), pl_map_centre (&plan->map));
  for (guint i = 0; i < plan->objectives->len; i++)
    if (pl_objective_is_area (pl_scenario_objective (plan, i)))
      offer_place (self, pl_scenario_objective (plan, i)->name,
                   pl_scenario_objective (plan, i)->at);
  for (guint i = 0; i < plan->map.labels->len; i++)
    offer_place (self, g_array_index (plan->map.labels, PlLabel, i).text,
                 g_array_index (plan->map.labels, PlLabel, i).at);

  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (self->places));
}

static void
pl_registration_list_finalize (GObject *object)
{
  g_object_unref (PL_REGISTRATION_LIST (object)->places);

  G_OBJECT_CLASS (pl_registration_list_parent_class)->finalize (object);
}

static void
pl_registration_list_class_init (PlRegistrationListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_registration_list_finalize;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "points.add", "(ii)", add_activated);
}

static void
pl_registration_list_init (PlRegistrationList *self)
{
  static const PlFoldKind points = { describe, make_form, remove_point };

  self->places = g_menu_new ();
  self->points = pl_fold_list_new (&points, self);
  self->add = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Register a Point"), "halign",
                            GTK_ALIGN_START, "tooltip-text",
                            _ ("Defensive fire is easier to call within 1″ of it"), NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->add), list_places, self, NULL);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->points));
  gtk_box_append (GTK_BOX (self), self->add);
}

PlRegistrationList *
pl_registration_list_new (PlPlanPane *pane, int side)
{
  PlRegistrationList *self = g_object_new (PL_TYPE_REGISTRATION_LIST, "orientation",
                                           GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->pane = pane;
  self->side = side;

  return self;
}
