/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-problem-button.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/widgets/pl-job.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-problems.h"

#define LINE_CHARS 44

struct _PlProblemButton
{
  PlPlanPane parent_instance;

  GtkMenuButton *button;
  GtkImage *icon;
  GtkLabel *count;
  GtkListBox *list;

  GCancellable *job;
  GArray *problems; /* that the rows are for, or NULL */
};

G_DEFINE_FINAL_TYPE (PlProblemButton, pl_problem_button, PL_TYPE_PLAN_PANE)

typedef struct
{
  PlCampaign *campaign;
  PlScenario *plan;
  GArray *box;
  GArray *problems;
} Review;

static void
free_review (gpointer data)
{
  Review *review = data;

  pl_campaign_unref (review->campaign);
  pl_scenario_unref (review->plan);
  g_array_unref (review->box);
  g_clear_pointer (&review->problems, g_array_unref);
  g_free (review);
}

static gboolean
run_review (gpointer task, const PlProgress *progress, GError **error)
{
  Review *review = task;

  review->problems = pl_problems_list (review->campaign, review->plan, review->box);

  return TRUE;
}

static void
reviewed (gpointer owner, gpointer task, const GError *error)
{
  PlProblemButton *self = owner;
  GArray *problems = ((Review *) task)->problems;
  g_autofree char *count =
      problems->len > 0
          ? g_strdup_printf (ngettext ("%u Problem", "%u Problems", problems->len), problems->len)
          : g_strdup (_ ("No Problems"));

  g_clear_pointer (&self->problems, g_array_unref);
  self->problems = g_array_ref (problems);

  gtk_label_set_text (self->count, count);
  pl_widget_set_label (GTK_WIDGET (self->button), count);
  gtk_image_set_from_icon_name (self->icon, problems->len > 0 ? "dialog-warning-symbolic"
                                                              : "emblem-ok-symbolic");
  pl_widget_set_style (GTK_WIDGET (self->icon), "warning", problems->len > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->button), problems->len > 0);

  pl_container_clear (self->list);
  for (guint i = 0; i < problems->len; i++)
    {
      GtkWidget *label = pl_text_new (g_array_index (problems, PlProblem, i).text, "problem");

      g_object_set (label, "width-chars", LINE_CHARS, "max-width-chars", LINE_CHARS, NULL);
      gtk_list_box_append (self->list, label);
    }
}

static void
row_activated (PlProblemButton *self, GtkListBoxRow *row)
{
  const PlProblem *problem =
      &g_array_index (self->problems, PlProblem, gtk_list_box_row_get_index (row));
  GArray *selection = pl_selection_new ();

  gtk_menu_button_popdown (self->button);
  if (problem->concern != PL_CONCERN_MAP)
    gtk_widget_activate_action (GTK_WIDGET (self), "page.pane", "s",
                                problem->concern == PL_CONCERN_VICTORY ? "victory"
                                : problem->concern == PL_CONCERN_GUNS  ? "guns"
                                                                       : "sides");

  if (pl_item_outline (pl_plan_pane_get_scene (self)->deployed, problem->item).n_points > 0)
    g_array_append_val (selection, problem->item);
  pl_planner_select (pl_plan_pane_get_planner (self), selection);
}

static void
pl_problem_button_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  static const PlJobKind reviewing = { run_review, reviewed, free_review };
  PlProblemButton *self = PL_PROBLEM_BUTTON (pane);
  Review *review;

  gtk_widget_set_visible (GTK_WIDGET (self->button), !scene->is_locked);
  pl_job_cancel (&self->job);
  if (scene->is_locked)
    return;

  review = g_new (Review, 1);
  *review = (Review){ g_atomic_rc_box_acquire (scene->campaign),
                      g_atomic_rc_box_acquire (scene->plan), g_array_ref (scene->box) };
  pl_job_start (&self->job, &reviewing, review, self, NULL);
}

static void
pl_problem_button_dispose (GObject *object)
{
  pl_job_cancel (&PL_PROBLEM_BUTTON (object)->job);
  g_clear_pointer (&PL_PROBLEM_BUTTON (object)->problems, g_array_unref);

  G_OBJECT_CLASS (pl_problem_button_parent_class)->dispose (object);
}

static void
pl_problem_button_class_init (PlProblemButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pl_problem_button_dispose;
  PL_PLAN_PANE_CLASS (klass)->interests = PL_CHANGE_PLAN | PL_CHANGE_BOX;
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_problem_button_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("problem-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlProblemButton, button);
  gtk_widget_class_bind_template_child (widget_class, PlProblemButton, icon);
  gtk_widget_class_bind_template_child (widget_class, PlProblemButton, count);
  gtk_widget_class_bind_template_child (widget_class, PlProblemButton, list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
pl_problem_button_init (PlProblemButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
