/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-objective-list.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-switch-row.h"
#include "narrate/pl-plan-words.h"
#include "rules/pl-score.h"

#define NAME_CHARS 34

struct _PlObjectiveList
{
  PlPage parent_instance;

  PlScenario *scenario; /* held */
  GtkWidget *controls[PL_MAX_OBJECTIVES];
};

G_DEFINE_FINAL_TYPE (PlObjectiveList, pl_objective_list, PL_TYPE_PAGE)

static void
amend (PlObjectiveList *self, int index, int holder, int exits)
{
  PlOrder order = pl_order_make (PL_ORDER_EDIT, 0);

  order.edit = (PlEvent){ PL_EVENT_OBJECTIVE, PL_NONE, .objective = { index, holder, exits } };
  pl_campaign_model_give_order (pl_page_get_model (PL_PAGE (self)), &order);
}

/* The choices are the two sides, and then nobody. */
static void
hold_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int index;
  int choice;

  g_variant_get (parameter, "(ii)", &index, &choice);
  amend (PL_OBJECTIVE_LIST (widget), index, choice < PL_N_SIDES ? choice : PL_NONE, 0);
}

/* For a count of stands that have left, and for a condition that is one side's own. */
static void
control_changed (PlObjectiveList *self, GtkWidget *control)
{
  const PlState *state = pl_campaign_open_battle (pl_page_get_campaign (PL_PAGE (self)))->state;

  for (int i = 0; i < (int) self->scenario->objectives->len; i++)
    if (self->controls[i] == control)
      {
        int exits = GTK_IS_SPIN_BUTTON (control)
                        ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control))
                        : 0;
        int holder = GTK_IS_CHECK_BUTTON (control)
                             && gtk_check_button_get_active (GTK_CHECK_BUTTON (control))
                         ? pl_scenario_objective (self->scenario, (guint) i)->side
                         : PL_NONE;

        if (pl_page_is_current (PL_PAGE (self))
            && (exits != state->exits[i] || holder != state->holders[i]))
          amend (self, i, holder, exits);
      }
}

static int
count_stands (const PlState *state, int side)
{
  int count = 0;

  for (int i = 0; i < state->n_stands; i++)
    count += state->stands[i].side == side && state->stands[i].post != PL_POST_OFF_BOARD;

  return count;
}

static GtkWidget *
control_new (PlObjectiveList *self, const PlCampaign *campaign, int index)
{
  const char *const holders[] = { pl_campaign_side (campaign, self->scenario, 0)->name,
                                  pl_campaign_side (campaign, self->scenario, 1)->name,
                                  _ ("Nobody"), NULL };
  const PlObjective *objective = pl_scenario_objective (self->scenario, (guint) index);
  GtkWidget *control;

  if (objective->goal == PL_GOAL_PRESERVE)
    return pl_line_new ("", NULL);

  if (objective->goal == PL_GOAL_EXIT)
    control = gtk_spin_button_new_with_range (
        0, count_stands (pl_campaign_open_battle (campaign)->opening, objective->side), 1);
  else if (objective->goal >= PL_GOAL_CONDITION && objective->side != PL_NONE)
    control = gtk_check_button_new_with_label (_ ("Achieved"));
  else
    return pl_switch_row_new (objective->name, holders, "objectives.hold", index);

  g_signal_connect_swapped (control, GTK_IS_SPIN_BUTTON (control) ? "value-changed" : "toggled",
                            G_CALLBACK (control_changed), self);
  pl_widget_set_label (control, objective->name);

  return control;
}

/* @terms may be NULL. */
static GtkWidget *
heading_new (const char *name, const char *terms)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);
  const char *const lines[] = { name, terms };

  for (gsize i = 0; i < G_N_ELEMENTS (lines) && lines[i] != NULL; i++)
    {
      GtkWidget *label = pl_text_new (lines[i], i > 0 ? "caption dim-label" : NULL);

      g_object_set (label, "width-chars", (int) MIN (g_utf8_strlen (lines[i], -1), NAME_CHARS),
                    "max-width-chars", NAME_CHARS, NULL);
      gtk_box_append (box, label);
    }

  return GTK_WIDGET (box);
}

static void
build (PlObjectiveList *self, const PlCampaign *campaign)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, NULL);

  memset (self->controls, 0, sizeof self->controls);

  for (int i = 0; i < (int) self->scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (self->scenario, (guint) i);
      g_autofree char *name =
          g_strdup_printf (objective->goal == PL_GOAL_EXIT ? _ ("%s (%d each)") : "%s (%d)",
                           objective->name, objective->points);
      g_autofree char *terms = pl_plan_words_objective (campaign, self->scenario, objective);
      gboolean is_plain =
          objective->goal == PL_GOAL_HOLD && objective->turn == 0 && objective->side == PL_NONE;

      if (objective->goal == PL_GOAL_TARGET)
        continue;

      self->controls[i] = control_new (self, campaign, i);
      g_object_set (self->controls[i], "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_grid_attach (grid, heading_new (name, is_plain ? NULL : terms), 0, i, 1, 1);
      gtk_grid_attach (grid, self->controls[i], 1, i, 1, 1);
    }

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

static void
update_control (GtkWidget *control, const PlObjective *objective, const PlState *state, guint index)
{
  if (GTK_IS_LABEL (control))
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Has %d%% of its stands, and needs %d%%"),
                           pl_score_strength (state, objective->side), objective->share);

      gtk_label_set_text (GTK_LABEL (control), text);
    }
  else if (GTK_IS_SPIN_BUTTON (control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), state->exits[index]);
  else if (GTK_IS_CHECK_BUTTON (control))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control),
                                 state->holders[index] == objective->side);
  else
    pl_switch_row_set (control,
                       state->holders[index] == PL_NONE ? PL_N_SIDES : state->holders[index]);
}

static void
pl_objective_list_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlObjectiveList *self = PL_OBJECTIVE_LIST (page);
  const PlBattle *battle = pl_campaign_open_battle (campaign);

  if (battle->setting.scenario != self->scenario)
    {
      g_clear_pointer (&self->scenario, pl_scenario_unref);
      self->scenario = g_atomic_rc_box_acquire (battle->setting.scenario);
      build (self, campaign);
    }

  for (guint i = 0; i < self->scenario->objectives->len; i++)
    if (self->controls[i] != NULL)
      update_control (self->controls[i], pl_scenario_objective (self->scenario, i), battle->state,
                      i);
}

static void
pl_objective_list_finalize (GObject *object)
{
  g_clear_pointer (&PL_OBJECTIVE_LIST (object)->scenario, pl_scenario_unref);

  G_OBJECT_CLASS (pl_objective_list_parent_class)->finalize (object);
}

static void
pl_objective_list_class_init (PlObjectiveListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_objective_list_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_objective_list_refresh;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "objectives.hold", "(ii)",
                                   hold_activated);
}

static void
pl_objective_list_init (PlObjectiveList *self)
{
}
