/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-victory-pane.h"

#include <glib/gi18n.h>

#include "app/scenarios/map/pl-placing.h"
#include "app/scenarios/pl-fold-list.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-plan-words.h"
#include "narrate/pl-words.h"

struct _PlVictoryPane
{
  PlPlanPane parent_instance;

  PlFoldList *objectives;
  PlForm *losses;
  GtkWidget *kill_rows[PL_N_SIDES];
  GtkLabel *kill_heading;
  GtkWidget *capture_heading;
  PlForm *captures;
  GtkWidget *capture_rows[PL_N_SIDES];
  GMenu *goals;
  PlForm *leads;
};

G_DEFINE_FINAL_TYPE (PlVictoryPane, pl_victory_pane, PL_TYPE_PLAN_PANE)

static gpointer
locate_objective (PlScenario *plan, int side, guint index)
{
  return index < plan->objectives->len ? &g_array_index (plan->objectives, PlObjective, index)
                                       : NULL;
}

static const char *
name_edge (int edge)
{
  return pl_words_edge ((PlEdge) edge);
}

static PlForm *
make_form (gpointer owner, guint index)
{
  PlForm *form = pl_plan_pane_new_form (owner, locate_objective, 0, index);

  pl_form_add_text (form, _ ("Objective name"), offsetof (PlObjective, name));
  pl_form_add_int (form, _ ("Points"), offsetof (PlObjective, points), 0, PL_MAX_VICTORY_POINTS,
                   NULL);
  pl_form_add_choice (form, _ ("Scored by"), offsetof (PlObjective, side));
  pl_form_add_choice (form, _ ("Held at first by"), offsetof (PlObjective, holder));
  pl_form_add_int (form, _ ("Last turn"), offsetof (PlObjective, turn), 0, PL_MAX_TURNS,
                   C_ ("turn", "End"));
  pl_form_add_length (form, _ ("Radius"), offsetof (PlObjective, radius), PL_INCH / 2,
                      PL_MAX_TABLE);
  pl_form_add_terms (form, _ ("Edge"), offsetof (PlObjective, edge), pl_edges.n_terms, name_edge);
  pl_form_add_int (form, _ ("Per cent of stands"), offsetof (PlObjective, share), 1, 100, NULL);

  return form;
}

static void
describe (gpointer owner, guint index, AdwExpanderRow *row, PlForm *form)
{
  const PlPlanScene *scene = pl_plan_pane_get_scene (owner);
  const PlObjective *objective = pl_scenario_objective (scene->plan, index);
  g_autofree char *terms = pl_plan_words_objective (scene->campaign, scene->plan, objective);
  gboolean is_area = pl_objective_is_area (objective);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), objective->name);
  adw_expander_row_set_subtitle (row, terms);
  if (form == NULL)
    return;

  pl_plan_pane_offer_sides (owner, pl_form_get_row (form, offsetof (PlObjective, side)),
                            is_area || objective->goal == PL_GOAL_CONDITION ? _ ("Either side")
                                                                            : NULL);
  pl_plan_pane_offer_sides (owner, pl_form_get_row (form, offsetof (PlObjective, holder)),
                            _ ("Nobody"));
  pl_form_show_row (form, offsetof (PlObjective, holder), is_area);
  pl_form_show_row (form, offsetof (PlObjective, turn),
                    is_area || objective->goal > PL_GOAL_TARGET || objective->goal == PL_GOAL_EXIT);
  pl_form_show_row (form, offsetof (PlObjective, radius), pl_objective_has_place (objective));
  pl_form_show_row (form, offsetof (PlObjective, points), objective->goal != PL_GOAL_TARGET);
  pl_form_show_row (form, offsetof (PlObjective, edge), objective->goal == PL_GOAL_EXIT);
  pl_form_show_row (form, offsetof (PlObjective, share),
                    objective->goal == PL_GOAL_PRESERVE || objective->goal == PL_GOAL_REACH);
  pl_form_update (form, scene->plan);
}

static void
remove_objective (gpointer owner, guint index)
{
  PlScenario *plan = pl_scenario_copy (pl_plan_pane_get_scene (owner)->plan);

  g_array_remove_index (plan->objectives, index);
  pl_planner_commit (pl_plan_pane_get_planner (owner), plan, pl_selection_new (), NULL);
}

static void
add_activated (GtkWidget *widget, const char *action, GVariant *goal)
{
  PlVictoryPane *self = PL_VICTORY_PANE (widget);
  const PlScenario *plan = pl_plan_pane_get_scene (self)->plan;
  guint index = plan->objectives->len;

  if (pl_placing_add_objective (pl_plan_pane_get_planner (self),
                                (PlGoal) g_variant_get_int32 (goal), pl_map_centre (&plan->map), 0))
    pl_form_focus_row (pl_fold_list_open (self->objectives, index), offsetof (PlObjective, name));
}

static void
list_goals (GMenu *menu, int n_goals)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == n_goals)
    return;

  g_menu_remove_all (menu);

  for (int goal = 0; goal < n_goals; goal++)
    {
      g_autofree char *action = g_strdup_printf ("victory.add(%d)", goal);

      g_menu_append (menu, pl_plan_words_goal ((PlGoal) goal), action);
    }
}

static void
pl_victory_pane_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  PlVictoryPane *self = PL_VICTORY_PANE (pane);
  const PlRuleSet *rules = pl_rule_set_of (scene->campaign);

  pl_fold_list_update (self->objectives, scene->plan->objectives->len);
  pl_form_update (self->losses, scene->plan);
  pl_form_update (self->leads, scene->plan);

  pl_form_update (self->captures, scene->plan);
  gtk_label_set_text (self->kill_heading,
                      pl_phrase_idiom (rules, N_ ("Points for Each Enemy Stand Destroyed")));
  gtk_widget_set_visible (self->capture_heading, rules->has_figures);
  gtk_widget_set_visible (GTK_WIDGET (self->captures), rules->has_figures);
  list_goals (self->goals, rules->has_figures ? pl_goals.n_terms : PL_GOAL_TARGET);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      const char *name = pl_campaign_side (scene->campaign, scene->plan, side)->name;

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->kill_rows[side]), name);
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->capture_rows[side]), name);
    }

  if (changes == PL_CHANGE_SELECTION && scene->selection->len == 1
      && pl_selection_item (scene->selection, 0).kind == PL_ITEM_OBJECTIVE)
    pl_fold_list_open (self->objectives, (guint) pl_selection_item (scene->selection, 0).index);
}

static void
pl_victory_pane_class_init (PlVictoryPaneClass *klass)
{
  PL_PLAN_PANE_CLASS (klass)->interests = PL_CHANGE_PLAN | PL_CHANGE_SELECTION;
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_victory_pane_refresh;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "victory.add", "i", add_activated);
}

static void
pl_victory_pane_init (PlVictoryPane *self)
{
  static const PlFoldKind objectives = { describe, make_form, remove_objective };
  GtkBox *column = pl_plan_pane_add_column (self);
  g_autoptr (GMenu) goals = g_menu_new ();

  self->objectives = pl_fold_list_new (&objectives, self);
  gtk_box_append (column, pl_line_new (_ ("Objectives"), "heading"));
  gtk_box_append (column, GTK_WIDGET (self->objectives));
  self->goals = goals;
  gtk_box_append (column, g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Add an Objective"),
                                        "menu-model", goals, "halign", GTK_ALIGN_START, NULL));

  self->losses = pl_plan_pane_new_form (self, NULL, 0, 0);
  self->kill_rows[0] = pl_form_add_int (self->losses, _ ("First side’s points for a stand"),
                                        offsetof (PlScenario, forces[0].kill_points), 0,
                                        PL_MAX_VICTORY_POINTS, NULL);
  self->kill_rows[1] = pl_form_add_int (self->losses, _ ("Second side’s points for a stand"),
                                        offsetof (PlScenario, forces[1].kill_points), 0,
                                        PL_MAX_VICTORY_POINTS, NULL);
  self->kill_heading = GTK_LABEL (pl_text_new ("", "heading section-heading"));
  gtk_box_append (column, GTK_WIDGET (self->kill_heading));
  gtk_box_append (column, GTK_WIDGET (self->losses));

  self->captures = pl_plan_pane_new_form (self, NULL, 0, 0);
  self->capture_rows[0] = pl_form_add_int (self->captures, _ ("First side’s points for a prisoner"),
                                           offsetof (PlScenario, forces[0].capture_points), 0,
                                           PL_MAX_VICTORY_POINTS, NULL);
  self->capture_rows[1] = pl_form_add_int (
      self->captures, _ ("Second side’s points for a prisoner"),
      offsetof (PlScenario, forces[1].capture_points), 0, PL_MAX_VICTORY_POINTS, NULL);
  self->capture_heading = pl_line_new (_ ("Points for Each Prisoner"), "heading section-heading");
  gtk_box_append (column, self->capture_heading);
  gtk_box_append (column, GTK_WIDGET (self->captures));

  self->leads = pl_plan_pane_new_form (self, NULL, 0, 0);
  pl_form_add_int (self->leads, _ ("A draw, up to"), offsetof (PlScenario, draw_lead), 0,
                   PL_MAX_VICTORY_POINTS, NULL);
  pl_form_add_int (self->leads, _ ("Clear, from"), offsetof (PlScenario, clear_lead), 0,
                   PL_MAX_VICTORY_POINTS, NULL);
  pl_form_add_int (self->leads, _ ("Decisive, from"), offsetof (PlScenario, decisive_lead), 0,
                   PL_MAX_VICTORY_POINTS, NULL);
  gtk_box_append (column,
                  pl_line_new (_ ("The Lead That Grades the Result"), "heading section-heading"));
  gtk_box_append (column, GTK_WIDGET (self->leads));
}
