/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-fire-plan-view.h"

#include <glib/gi18n.h>

#include "app/scenarios/pl-fold-list.h"
#include "app/scenarios/pl-registration-list.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-fire-words.h"

struct _PlFirePlanView
{
  GtkBox parent_instance;

  PlPlanPane *pane;
  int side;
  GtkLabel *heading;
  PlForm *form;
  PlFoldList *batteries;
  PlRegistrationList *points;
  GtkBox *calls;

  GArray *guns; /* the first of each unit that has any, as stands of the opening */
};

G_DEFINE_FINAL_TYPE (PlFirePlanView, pl_fire_plan_view, GTK_TYPE_BOX)

/* What a battery's form shows. */
typedef struct
{
  PlAllocation allocation;
  PlFirePlanView *view;
} Values;

static void
allocation_changed (gpointer data, gsize member)
{
  const Values *values = data;
  PlScenario *plan = pl_scenario_copy (pl_plan_pane_get_scene (values->view->pane)->plan);

  pl_fire_plan_set (&plan->forces[values->view->side].fire_plan, &values->allocation);
  pl_planner_commit (pl_plan_pane_get_planner (values->view->pane), plan, NULL, NULL);
}

static PlForm *
make_form (gpointer owner, guint index)
{
  Values *values = g_new0 (Values, 1);
  PlForm *form = pl_form_new_owning (values, g_free, allocation_changed);

  values->view = owner;
  pl_form_add_choice (form, _ ("Task"), offsetof (PlAllocation, task));
  pl_form_add_choice (form, _ ("Supports"), offsetof (PlAllocation, supports));
  pl_form_add_choice (form, _ ("Calibre"), offsetof (PlAllocation, calibre));

  return form;
}

static const char *
name_supported (const PlRoster *roster, const PlAllocation *allocation, PlId id)
{
  const PlUnit *unit = pl_roster_find_unit (roster, id);
  const PlFormation *formation = pl_roster_find_formation (roster, id);

  if (id == 0)
    return allocation->task == PL_TASK_BATTALION ? _ ("Its own battalion") : _ ("The whole force");
  if (unit != NULL)
    return unit->name;

  return formation != NULL ? formation->name : _ ("Troops elsewhere");
}

static void
add_once (GPtrArray *values, int value)
{
  if (!g_ptr_array_find (values, GINT_TO_POINTER (value), NULL))
    g_ptr_array_add (values, GINT_TO_POINTER (value));
}

static void
offer_supported (const PlFireControl *control,
                 const PlRoster *roster,
                 const PlAllocation *allocation,
                 AdwActionRow *row)
{
  const PlState *state = control->view->state;
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  add_once (ids, 0);
  for (int i = 0; i < state->n_stands; i++)
    if (state->stands[i].side == control->side && !pl_fire_control_has_gun (control, i)
        && !(pl_view_traits (control->view, i) & PL_TRAIT_OBSERVER)
        && state->stands[i].unit != allocation->unit)
      {
        add_once (ids, state->stands[i].formation);
        add_once (ids, state->stands[i].unit);
      }
  add_once (ids, allocation->supports);
  add_once (ids, PL_ELSEWHERE);

  pl_choice_row_begin (row);
  for (guint i = 0; i < ids->len; i++)
    pl_choice_row_add (row, name_supported (roster, allocation, GPOINTER_TO_INT (ids->pdata[i])),
                       ids->pdata[i]);
  pl_choice_row_end (row);
}

/* Those of the period, and any other that the file gives. */
static void
offer_calibres (int chosen, AdwActionRow *row)
{
  static const int calibres[] = { 0,   60,  76,  81,  82,  105, 107, 110, 120, 122,
                                  130, 140, 152, 155, 160, 175, 203, 220, 227, 240 };
  g_autoptr (GPtrArray) values = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (calibres); i++)
    add_once (values, calibres[i]);
  add_once (values, chosen);

  pl_choice_row_begin (row);
  for (guint i = 0; i < values->len; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("%d mm"), GPOINTER_TO_INT (values->pdata[i]));

      pl_choice_row_add (row, i > 0 ? label : _ ("As usual"), values->pdata[i]);
    }
  pl_choice_row_end (row);
}

static gboolean
has_clients (const PlAllocation *allocation)
{
  return allocation->task == PL_TASK_BATTALION || allocation->task == PL_TASK_DIRECT;
}

static void
update_form (const PlFirePlanView *self,
             const PlFireControl *control,
             const PlAllocation *actual,
             PlForm *form)
{
  const PlPlanScene *scene = pl_plan_pane_get_scene (self->pane);
  AdwActionRow *tasks = pl_form_get_row (form, offsetof (PlAllocation, task));
  Values *values = pl_form_get_values (form);

  values->allocation = pl_fire_plan_get (&scene->plan->forces[self->side].fire_plan, actual->unit);
  pl_choice_row_begin (tasks);
  for (int task = 0; task < pl_tasks.n_terms; task++)
    pl_choice_row_add (tasks, pl_fire_words_task ((PlTask) task, control->doctrine),
                       GINT_TO_POINTER (task));
  pl_choice_row_end (tasks);

  offer_supported (control, scene->campaign->roster, actual,
                   pl_form_get_row (form, offsetof (PlAllocation, supports)));
  offer_calibres (values->allocation.calibre,
                  pl_form_get_row (form, offsetof (PlAllocation, calibre)));
  pl_form_show_row (form, offsetof (PlAllocation, supports), has_clients (actual));
  pl_form_update (form, scene->plan);
}

static void
describe (gpointer owner, guint index, AdwExpanderRow *row, PlForm *form)
{
  const PlFirePlanView *self = owner;
  const PlPlanScene *scene = pl_plan_pane_get_scene (self->pane);
  const PlSetting setting = pl_campaign_setting (scene->campaign, scene->plan);
  const PlView view = { &setting, scene->opening };
  PlFireControl control = pl_fire_control_make (&view, self->side);
  PlAllocation actual = pl_fire_control_allocate (&control, g_array_index (self->guns, int, index));
  g_autofree char *calibre = g_strdup_printf (_ ("%d mm"), actual.calibre);
  g_autofree char *summary = g_strjoin (
      " · ", calibre, pl_fire_words_task (actual.task, control.doctrine),
      has_clients (&actual) ? name_supported (scene->campaign->roster, &actual, actual.supports)
                            : NULL,
      NULL);

  adw_preferences_row_set_title (
      ADW_PREFERENCES_ROW (row),
      pl_stand_state_unit (pl_view_stand (&view, g_array_index (self->guns, int, index)),
                           scene->campaign->roster)
          ->name);
  adw_expander_row_set_subtitle (row, summary);
  if (form != NULL)
    update_form (self, &control, &actual, form);
}

static void
list_calls (PlFirePlanView *self, const PlRoster *roster, const PlFireControl *control)
{
  g_auto (GStrv) pairs = pl_fire_words_who_calls_what (roster, control);
  g_autofree char *legend = NULL;
  guint origins = 0;

  pl_container_clear (self->calls);
  for (char **pair = pairs; *pair != NULL; pair += 2)
    {
      gtk_box_append (self->calls, pl_text_new (pair[0], "caption-heading"));
      gtk_box_append (self->calls, pl_text_new (pair[1], "caption"));
      gtk_widget_set_margin_bottom (gtk_widget_get_last_child (GTK_WIDGET (self->calls)), 6);
    }

  for (PlCallSize size = PL_CALL_SIZE_SINGLE; size <= PL_CALL_SIZE_CORPS; size++)
    origins |= 1u << pl_fire_control_cell (control, size)->origin;
  legend = *pairs != NULL ? pl_fire_words_legend (origins)
                          : g_strdup (_ ("Nobody on this side can call any fire."));
  if (legend != NULL)
    gtk_box_append (self->calls, pl_text_new (legend, "caption dim-label"));
}

void
pl_fire_plan_view_update (PlFirePlanView *self)
{
  const PlPlanScene *scene = pl_plan_pane_get_scene (self->pane);
  const PlSetting setting = pl_campaign_setting (scene->campaign, scene->plan);
  const PlView view = { &setting, scene->opening };
  const PlFirePlan *plan = &scene->plan->forces[self->side].fire_plan;
  PlFireControl control = pl_fire_control_make (&view, self->side);

  gtk_label_set_text (self->heading,
                      pl_campaign_side (scene->campaign, scene->plan, self->side)->name);
  pl_form_update (self->form, scene->plan);
  pl_row_set_subtitle (
      pl_form_get_row (self->form, offsetof (PlFirePlan, doctrine)),
      plan->doctrine == PL_DOCTRINE_USUAL ? pl_fire_words_doctrine (control.doctrine) : "");
  pl_row_set_subtitle (pl_form_get_row (self->form, offsetof (PlFirePlan, observers)),
                       control.observers == PL_OBSERVERS_WESTERN ? _ ("Any tank or infantry stand")
                                                                 : _ ("Only forward observers"));

  g_array_unref (self->guns);
  self->guns = pl_fire_control_list_units (&control);
  pl_fold_list_update (self->batteries, self->guns->len);
  pl_registration_list_update (self->points);
  list_calls (self, scene->campaign->roster, &control);
}

static void
pl_fire_plan_view_finalize (GObject *object)
{
  g_array_unref (PL_FIRE_PLAN_VIEW (object)->guns);

  G_OBJECT_CLASS (pl_fire_plan_view_parent_class)->finalize (object);
}

static void
pl_fire_plan_view_class_init (PlFirePlanViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_fire_plan_view_finalize;
}

static void
pl_fire_plan_view_init (PlFirePlanView *self)
{
  self->guns = g_array_new (FALSE, FALSE, sizeof (int));
}

static gpointer
locate_plan (PlScenario *plan, int side, guint index)
{
  return &plan->forces[side].fire_plan;
}

static const char *
name_doctrine (int doctrine)
{
  return pl_fire_words_doctrine ((PlDoctrine) doctrine);
}

static const char *
name_observers (int observers)
{
  return pl_fire_words_observers ((PlObservers) observers);
}

PlFirePlanView *
pl_fire_plan_view_new (PlPlanPane *pane, int side)
{
  static const PlFoldKind batteries = { describe, make_form };
  PlFirePlanView *self = g_object_new (PL_TYPE_FIRE_PLAN_VIEW, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkBox *box = GTK_BOX (self);

  self->pane = pane;
  self->side = side;
  self->heading = GTK_LABEL (pl_line_new ("", "title-4 section-heading"));
  self->form = pl_plan_pane_new_form (pane, locate_plan, side, 0);
  self->batteries = pl_fold_list_new (&batteries, self);
  self->points = pl_registration_list_new (pane, side);
  self->calls = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  pl_form_add_terms (self->form, _ ("Doctrine"), offsetof (PlFirePlan, doctrine),
                     pl_doctrines.n_terms, name_doctrine);
  pl_form_add_terms (self->form, _ ("Observers"), offsetof (PlFirePlan, observers),
                     pl_observer_systems.n_terms, name_observers);

  gtk_box_append (box, GTK_WIDGET (self->heading));
  gtk_box_append (box, GTK_WIDGET (self->form));
  gtk_box_append (box, GTK_WIDGET (self->batteries));
  gtk_box_append (box, GTK_WIDGET (self->points));
  gtk_box_append (box, pl_line_new (_ ("Who Can Call What"), "heading section-heading"));
  gtk_box_append (
      box,
      pl_text_new (
          _ ("With 1/5, a 1 never arrives, a 5 or more comes at once, and the rest come next turn. §V4"),
          "caption dim-label"));
  gtk_box_append (box, GTK_WIDGET (self->calls));

  return self;
}
