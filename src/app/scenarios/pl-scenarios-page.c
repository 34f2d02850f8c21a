/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-scenarios-page.h"

#include <glib/gi18n.h>

#include "app/scenarios/map/pl-box-pane.h"
#include "app/scenarios/map/pl-edit-actions.h"
#include "app/scenarios/map/pl-ground-actions.h"
#include "app/scenarios/map/pl-inspector.h"
#include "app/scenarios/map/pl-item-list.h"
#include "app/scenarios/map/pl-map-editor.h"
#include "app/scenarios/map/pl-tool-palette.h"
#include "app/scenarios/pl-briefing-pane.h"
#include "app/scenarios/pl-guns-pane.h"
#include "app/scenarios/pl-plan-actions.h"
#include "app/scenarios/pl-problem-button.h"
#include "app/scenarios/pl-setup-pane.h"
#include "app/scenarios/pl-sides-pane.h"
#include "app/scenarios/pl-victory-pane.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "model/pl-itinerary.h"
#include "rules/pl-rule-set.h"

struct _PlScenariosPage
{
  PlPage parent_instance;

  GtkStackPage *guns_page;
  GtkStack *stack;
  GtkDropDown *chooser;
  GtkButton *fight;
  GtkToggleButton *shows_plan;
  GtkWidget *workbench;
  GtkWidget *side_pane;
  GtkWidget *switcher;
  GtkWidget *lock_note;
  GtkStack *panes;

  PlPlanner *planner;
  gboolean is_listing;
};

G_DEFINE_FINAL_TYPE (PlScenariosPage, pl_scenarios_page, PL_TYPE_PAGE)

enum
{
  PROP_PLANNER = 1
};

static void
chosen (PlScenariosPage *self)
{
  if (!self->is_listing)
    pl_planner_show (self->planner, gtk_drop_down_get_selected (self->chooser));
}

static void
lay_out (PlScenariosPage *self)
{
  gtk_widget_set_visible (self->side_pane, gtk_toggle_button_get_active (self->shows_plan));
}

static void
list_scenarios (PlScenariosPage *self, const PlPlanScene *scene)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; i < scene->campaign->scenarios->len; i++)
    /* Translators: a scenario's number in the campaign, and its title */
    gtk_string_list_take (
        titles,
        g_strdup_printf (_ ("%u. %s"), i + 1, pl_campaign_scenario (scene->campaign, i)->title));

  self->is_listing = TRUE;
  pl_drop_down_set_labels (self->chooser, titles);
  gtk_drop_down_set_selected (self->chooser, scene->index);
  self->is_listing = FALSE;
}

static void
plan_changed (PlScenariosPage *self, PlPlanChanges changes)
{
  const PlPlanScene *scene = pl_planner_get_scene (self->planner);
  PlStage stage;
  gboolean is_next;

  if ((changes & PL_CHANGE_PLAN) == 0)
    return;

  stage =
      scene->plan != NULL ? pl_itinerary_stage (scene->campaign, scene->plan->id) : PL_STAGE_PASSED;
  is_next = stage == PL_STAGE_READY || stage == PL_STAGE_OPEN;

  gtk_stack_set_visible_child_name (self->stack, scene->plan != NULL ? "editor" : "none");
  list_scenarios (self, scene);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->fight),
                                  is_next ? "plan.fight" : "plan.play-alone");
  gtk_button_set_label (self->fight, !is_next           ? _ ("Play on Its Own")
                                     : scene->is_locked ? _ ("Back to the Battle")
                                                        : _ ("Fight This Battle"));
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->fight),
      is_next ? NULL : _ ("This is not the campaign’s next battle, so it opens as a copy"));
  pl_widget_set_style (GTK_WIDGET (self->fight), "suggested-action", is_next);
  gtk_widget_set_visible (self->workbench, !scene->is_locked);
  gtk_widget_set_visible (self->switcher, !scene->is_locked);
  gtk_widget_set_visible (self->lock_note, scene->is_locked);
  if (scene->is_locked)
    gtk_stack_set_visible_child_name (self->panes, "briefing");
}

static void
pane_activated (GtkWidget *widget, const char *action, GVariant *name)
{
  PlScenariosPage *self = PL_SCENARIOS_PAGE (widget);

  gtk_toggle_button_set_active (self->shows_plan,
                                name != NULL || !gtk_toggle_button_get_active (self->shows_plan));
  if (name != NULL)
    gtk_stack_set_visible_child_name (self->panes, g_variant_get_string (name, NULL));
}

static void
pl_scenarios_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  gtk_stack_page_set_visible (PL_SCENARIOS_PAGE (page)->guns_page,
                              !pl_rule_set_of (campaign)->has_figures);
  pl_planner_follow (PL_SCENARIOS_PAGE (page)->planner, campaign);
}

static void
pl_scenarios_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pl_scenarios_page_parent_class)->map (widget);
  pl_planner_read_box (PL_SCENARIOS_PAGE (widget)->planner);
}

static void
pl_scenarios_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_PLANNER);

  g_value_set_object (value, PL_SCENARIOS_PAGE (object)->planner);
}

static void
pl_scenarios_page_finalize (GObject *object)
{
  g_object_unref (PL_SCENARIOS_PAGE (object)->planner);

  G_OBJECT_CLASS (pl_scenarios_page_parent_class)->finalize (object);
}

static void
pl_scenarios_page_class_init (PlScenariosPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pl_scenarios_page_get_property;
  object_class->finalize = pl_scenarios_page_finalize;
  widget_class->map = pl_scenarios_page_map;
  PL_PAGE_CLASS (klass)->refresh = pl_scenarios_page_refresh;

  g_object_class_install_property (object_class, PROP_PLANNER,
                                   g_param_spec_object ("planner", NULL, NULL, PL_TYPE_PLANNER,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (PL_TYPE_BOX_PANE);
  g_type_ensure (PL_TYPE_BRIEFING_PANE);
  g_type_ensure (PL_TYPE_INSPECTOR);
  g_type_ensure (PL_TYPE_ITEM_LIST);
  g_type_ensure (PL_TYPE_MAP_EDITOR);
  g_type_ensure (PL_TYPE_PROBLEM_BUTTON);
  g_type_ensure (PL_TYPE_SETUP_PANE);
  g_type_ensure (PL_TYPE_SIDES_PANE);
  g_type_ensure (PL_TYPE_TOOL_PALETTE);
  g_type_ensure (PL_TYPE_GUNS_PANE);
  g_type_ensure (PL_TYPE_VICTORY_PANE);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("scenarios-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, guns_page);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, stack);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, fight);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, shows_plan);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, workbench);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, side_pane);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, lock_note);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, panes);
  gtk_widget_class_bind_template_callback (widget_class, chosen);
  gtk_widget_class_bind_template_callback (widget_class, lay_out);

  gtk_widget_class_install_action (widget_class, "page.pane", "s", pane_activated);
  gtk_widget_class_install_action (widget_class, "page.side-pane", NULL, pane_activated);
}

static void
pl_scenarios_page_init (PlScenariosPage *self)
{
  self->planner = pl_planner_new (GTK_WIDGET (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  pl_drop_down_shorten (self->chooser);

  g_signal_connect_object (self->planner, "changed", G_CALLBACK (plan_changed), self,
                           G_CONNECT_SWAPPED);
  pl_plan_actions_install (self->planner);
  pl_edit_actions_install (self->planner);
  pl_ground_actions_install (self->planner);
}

void
pl_scenarios_page_show (PlScenariosPage *self, const char *id)
{
  pl_planner_show (self->planner,
                   (guint) pl_campaign_find_scenario (pl_page_get_campaign (PL_PAGE (self)), id));
}

const PlScenario *
pl_scenarios_page_get_shown (PlScenariosPage *self)
{
  return pl_planner_get_scene (self->planner)->plan;
}
