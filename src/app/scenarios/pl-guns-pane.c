/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-guns-pane.h"

#include <glib/gi18n.h>

#include "app/scenarios/pl-fire-plan-view.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-fire-words.h"
#include "rules/campaign/pl-programme.h"

struct _PlGunsPane
{
  PlPlanPane parent_instance;

  PlForm *system;
  gboolean uses_variant;
  GtkWidget *spread;
  GtkWidget *tables;
  PlFirePlanView *plans[PL_N_SIDES];
};

G_DEFINE_FINAL_TYPE (PlGunsPane, pl_guns_pane, PL_TYPE_PLAN_PANE)

static void
system_chosen (gpointer data, gsize member)
{
  PlGunsPane *self = data;
  PlScenario *plan = pl_scenario_copy (pl_plan_pane_get_scene (self)->plan);

  pl_scenario_set_option (plan, PL_FFT2_OPTION_ARTILLERY_VARIANT, self->uses_variant);
  pl_planner_commit (pl_plan_pane_get_planner (self), plan, NULL, NULL);
}

static void
spread_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PlPlanScene *scene = pl_plan_pane_get_scene (widget);

  pl_planner_commit_campaign (pl_plan_pane_get_planner (widget),
                              pl_programme_set_option (scene->campaign,
                                                       PL_FFT2_OPTION_ARTILLERY_VARIANT,
                                                       PL_GUNS_PANE (widget)->uses_variant),
                              scene->index);
  pl_widget_announce (widget, _ ("Every battle that is still to fight now uses this system"));
}

static void
pl_guns_pane_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  PlGunsPane *self = PL_GUNS_PANE (pane);

  self->uses_variant = pl_scenario_has_option (scene->plan, PL_FFT2_OPTION_ARTILLERY_VARIANT);
  pl_form_update (self->system, scene->plan);
  gtk_widget_set_visible (self->spread, pl_programme_has_option (scene->campaign,
                                                                 PL_FFT2_OPTION_ARTILLERY_VARIANT,
                                                                 !self->uses_variant));
  gtk_widget_set_visible (self->tables, self->uses_variant);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->plans[side]), self->uses_variant);
      if (self->uses_variant)
        pl_fire_plan_view_update (self->plans[side]);
    }
}

static void
pl_guns_pane_class_init (PlGunsPaneClass *klass)
{
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_guns_pane_refresh;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "guns.spread", NULL, spread_activated);
}

static GtkWidget *
add_action_row (PlGunsPane *self, const char *title, const char *action)
{
  AdwActionRow *row = pl_row_new (title, NULL);

  pl_row_set_action (row, action, NULL);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  pl_form_add_row (self->system, GTK_WIDGET (row));

  return GTK_WIDGET (row);
}

static void
pl_guns_pane_init (PlGunsPane *self)
{
  GtkBox *column = pl_plan_pane_add_column (self);

  self->system = pl_form_new_for (&self->uses_variant, system_chosen, self);
  pl_form_add_terms (self->system, _ ("Artillery"), 0, 2, pl_fire_words_system);
  self->spread = add_action_row (self, _ ("Use It in the Whole Campaign"), "guns.spread");
  self->tables = add_action_row (self, _ ("Artillery Tables"), "win.fire-tables");
  gtk_box_append (column, GTK_WIDGET (self->system));

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      self->plans[side] = pl_fire_plan_view_new (PL_PLAN_PANE (self), side);
      gtk_box_append (column, GTK_WIDGET (self->plans[side]));
    }
}
