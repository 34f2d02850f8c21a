/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-call-list.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/scenarios/pl-fold-list.h"
#include "app/scenarios/pl-unit-picker.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-dice.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-plan-words.h"
#include "narrate/pl-playtest-words.h"
#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-muster-roll.h"
#include "rules/campaign/pl-strength.h"

struct _PlCallList
{
  AdwBin parent_instance;

  GtkBox *column;
  GtkLabel *totals;
  GtkLabel *detachments;
  GtkWidget *name_units;
  GtkWidget *raise;

  PlFoldList *list;
  PlPlanPane *pane;
  int side;
  GArray *answers;
};

G_DEFINE_FINAL_TYPE (PlCallList, pl_call_list, ADW_TYPE_BIN)

static gpointer
locate_call (PlScenario *plan, int side, guint index)
{
  return index < plan->forces[side].calls->len ? pl_force_call (&plan->forces[side], index) : NULL;
}

static const char *
name_arm (int arm)
{
  return pl_plan_words_arm ((PlArm) arm);
}

static const char *
name_approach (int approach)
{
  return pl_plan_words_approach ((PlApproach) approach);
}

static PlForm *
make_form (gpointer owner, guint index)
{
  PlCallList *self = owner;
  PlForm *form = pl_plan_pane_new_form (self->pane, locate_call, self->side, index);
  AdwActionRow *needs;

  pl_form_add_terms (form, _ ("Arm"), offsetof (PlCall, arm), PL_N_ARMS, name_arm);
  pl_form_add_int (form, _ ("Units"), offsetof (PlCall, n_units), 0, PL_MAX_SLOT_UNITS,
                   C_ ("number of units", "Any"));
  pl_form_add_int (form, _ ("Points cap"), offsetof (PlCall, points), 0, PL_MAX_SLOT_POINTS,
                   C_ ("points cap", "None"));
  pl_form_add_int (form, _ ("Arrives on turn"), offsetof (PlCall, arrives), 0, PL_MAX_TURNS,
                   C_ ("turn", "Start"));

  needs = pl_form_add_choice (form, _ ("Die roll"), offsetof (PlCall, needs));
  pl_choice_row_begin (needs);
  pl_choice_row_add (needs, _ ("None needed"), NULL);
  for (int face = 2; face <= PL_D6; face++)
    {
      g_autofree char *label = g_strdup_printf (_ ("%d+, each turn"), face);

      pl_choice_row_add (needs, label, GINT_TO_POINTER (face));
    }
  pl_choice_row_end (needs);

  pl_form_add_terms (form, _ ("Comes by"), offsetof (PlCall, approach), pl_approaches.n_terms,
                     name_approach);
  pl_form_add_switch (form, _ ("Off-board artillery"), offsetof (PlCall, off_board));
  pl_form_add_switch (form, _ ("Infantry start mounted"), offsetof (PlCall, is_mounted));
  pl_form_add_terms (form, _ ("Computer’s stance"), offsetof (PlCall, stance), pl_stances.n_terms,
                     pl_playtest_words_stance);
  pl_form_add_choice (form, _ ("Only with the option"), offsetof (PlCall, option));

  return form;
}

static char *
describe_filling (PlCallList *self, guint index)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < self->answers->len; i++)
    if (g_array_index (self->answers, PlAnswered, i).call == index)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              g_array_index (self->answers, PlAnswered, i).unit->name);

  return names->len > 0 ? g_strdup_printf (_ ("As things stand: %s"), names->str)
                        : g_strdup (_ ("No unit fills it as things stand"));
}

static void
offer_options (AdwActionRow *row, const PlRuleSet *rules)
{
  pl_choice_row_begin (row);
  pl_choice_row_add (row, _ ("Always there"), NULL);

  for (int option = PL_N_COMMON_OPTIONS; option < rules->topics[PL_TOPIC_OPTION].n_terms; option++)
    pl_choice_row_add (row, pl_phrase_label (rules, PL_TOPIC_OPTION, option),
                       GINT_TO_POINTER (option + 1));

  pl_choice_row_end (row);
}

static void
describe (gpointer owner, guint index, AdwExpanderRow *row, PlForm *form)
{
  PlCallList *self = owner;
  const PlPlanScene *scene = pl_plan_pane_get_scene (self->pane);
  const PlForce *force = &scene->plan->forces[self->side];
  const PlCall *call = pl_force_call (force, index);
  g_autofree char *title = pl_plan_words_call (scene->campaign, call);
  g_autofree char *arrival = pl_plan_words_arrival (force, call);
  g_autofree char *filling = call->unit == 0 ? describe_filling (self, index) : NULL;
  const PlRuleSet *rules = pl_rule_set_of (scene->campaign);
  g_autofree char *condition =
      call->option != 0
          ? g_strdup_printf (_ ("Only with the option “%s”"),
                             pl_phrase_label (rules, PL_TOPIC_OPTION, call->option - 1))
          : NULL;
  g_autofree char *subtitle =
      g_strjoin ("\n", condition != NULL ? condition : arrival, filling, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_expander_row_set_subtitle (row, subtitle);
  if (form == NULL)
    return;

  pl_form_show_row (form, offsetof (PlCall, arm), call->unit == 0);
  pl_form_show_row (form, offsetof (PlCall, n_units), call->unit == 0);
  pl_form_show_row (form, offsetof (PlCall, points), call->unit == 0);
  pl_form_show_row (form, offsetof (PlCall, needs), call->arrives > 0);
  pl_form_show_row (form, offsetof (PlCall, approach), call->arrives > 0 && !call->off_board);
  pl_form_show_row (form, offsetof (PlCall, is_mounted), !call->off_board);
  pl_form_show_row (form, offsetof (PlCall, off_board), !rules->has_figures);
  pl_form_show_row (form, offsetof (PlCall, option), rules->has_figures);
  offer_options (pl_form_get_row (form, offsetof (PlCall, option)), rules);
  pl_form_update (form, scene->plan);
}

static void
remove_call (gpointer owner, guint index)
{
  PlCallList *self = owner;
  const PlPlanScene *scene = pl_plan_pane_get_scene (self->pane);
  PlScenario *plan = pl_scenario_copy (scene->plan);

  pl_muster_roll_remove_call (scene->campaign, plan, self->side, index);
  pl_planner_commit (pl_plan_pane_get_planner (self->pane), plan, NULL, NULL);
}

static void
name_units_clicked (PlCallList *self)
{
  pl_unit_picker_ask (pl_plan_pane_get_planner (self->pane), self->side);
}

static void
add_slot_clicked (PlCallList *self)
{
  PlScenario *plan = pl_scenario_copy (pl_plan_pane_get_scene (self->pane)->plan);
  guint index = plan->forces[self->side].calls->len;

  g_array_append_vals (plan->forces[self->side].calls,
                       &(PlCall){ .n_units = 1, .is_mounted = TRUE }, 1);
  pl_planner_commit (pl_plan_pane_get_planner (self->pane), plan, NULL, NULL);
  pl_fold_list_open (self->list, index);
}

static void
update_totals (PlCallList *self, const PlPlanScene *scene)
{
  const PlForce *force = &scene->deployed->forces[self->side];
  g_autoptr (GPtrArray) stands = g_ptr_array_new ();
  g_auto (PlStrength) strength = { 0 };
  g_autofree char *totals = NULL;

  for (guint i = 0; i < force->placements->len; i++)
    g_ptr_array_add (stands, (gpointer) pl_roster_find_stand (
                                 scene->campaign->roster, pl_force_placement (force, i)->stand));

  strength = pl_strength_of_stands (scene->campaign, stands);
  totals = g_strdup_printf (
      strength.rules->has_figures
          ? ngettext ("%d model, worth %d points", "%d models, worth %d points", strength.n_fit)
          : ngettext ("%d stand, worth %d points", "%d stands, worth %d points", strength.n_fit),
      strength.n_fit, strength.points);
  gtk_label_set_text (self->totals, totals);
}

/* A file can bring part of a unit, by giving some of its stands set positions and no call. */
static void
update_detachments (PlCallList *self, const PlPlanScene *scene)
{
  const PlForce *force = &scene->plan->forces[self->side];
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *text = NULL;

  for (guint i = 0; i < force->placements->len; i++)
    {
      const PlStand *stand =
          pl_roster_find_stand (scene->campaign->roster, pl_force_placement (force, i)->stand);

      if (pl_force_find_call (force, stand->unit->id) == NULL)
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", stand->name);
    }

  text = g_strdup_printf (_ ("Also, without the rest of their units: %s"), names->str);
  gtk_label_set_text (self->detachments, text);
  gtk_widget_set_visible (GTK_WIDGET (self->detachments), names->len > 0);
}

void
pl_call_list_update (PlCallList *self)
{
  const PlPlanScene *scene = pl_plan_pane_get_scene (self->pane);
  gboolean has_units = pl_campaign_side (scene->campaign, scene->plan, self->side)->units->len > 0;

  g_clear_pointer (&self->answers, g_array_unref);
  self->answers = pl_call_up (scene->campaign, scene->plan, self->side);
  pl_fold_list_update (self->list, scene->plan->forces[self->side].calls->len);
  update_totals (self, scene);
  update_detachments (self, scene);
  gtk_widget_set_visible (self->name_units, has_units);
  gtk_widget_set_visible (self->raise, !has_units);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->raise), "i",
                                    scene->plan->forces[self->side].side);
}

static void
pl_call_list_finalize (GObject *object)
{
  g_clear_pointer (&PL_CALL_LIST (object)->answers, g_array_unref);

  G_OBJECT_CLASS (pl_call_list_parent_class)->finalize (object);
}

static void
pl_call_list_class_init (PlCallListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_call_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("call-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlCallList, column);
  gtk_widget_class_bind_template_child (widget_class, PlCallList, totals);
  gtk_widget_class_bind_template_child (widget_class, PlCallList, detachments);
  gtk_widget_class_bind_template_child (widget_class, PlCallList, name_units);
  gtk_widget_class_bind_template_child (widget_class, PlCallList, raise);
  gtk_widget_class_bind_template_callback (widget_class, name_units_clicked);
  gtk_widget_class_bind_template_callback (widget_class, add_slot_clicked);
}

static void
pl_call_list_init (PlCallList *self)
{
  static const PlFoldKind calls = { describe, make_form, remove_call };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->list = pl_fold_list_new (&calls, self);
  gtk_box_insert_child_after (self->column, GTK_WIDGET (self->list), GTK_WIDGET (self->totals));
}

PlCallList *
pl_call_list_new (PlPlanPane *pane, int side)
{
  PlCallList *self = g_object_new (PL_TYPE_CALL_LIST, NULL);

  self->pane = pane;
  self->side = side;

  return self;
}
