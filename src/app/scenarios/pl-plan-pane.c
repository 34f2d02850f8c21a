/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-plan-pane.h"

#include "app/pl-page.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"

typedef struct
{
  PlPlanner *planner;
} PlPlanPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PlPlanPane, pl_plan_pane, ADW_TYPE_BIN)

PlPlanner *
pl_plan_pane_get_planner (gpointer self)
{
  return ((PlPlanPanePrivate *) pl_plan_pane_get_instance_private (PL_PLAN_PANE (self)))->planner;
}

const PlPlanScene *
pl_plan_pane_get_scene (gpointer self)
{
  return pl_planner_get_scene (pl_plan_pane_get_planner (self));
}

static void
catch_up (PlPlanPane *self, PlPlanChanges changes)
{
  const PlPlanPaneClass *klass = PL_PLAN_PANE_GET_CLASS (self);
  const PlPlanScene *scene = pl_plan_pane_get_scene (self);

  if (scene->plan != NULL && (changes & klass->interests) != 0)
    klass->refresh (self, scene, changes);
}

static void
pl_plan_pane_map (GtkWidget *widget)
{
  PlPlanPanePrivate *priv = pl_plan_pane_get_instance_private (PL_PLAN_PANE (widget));

  if (priv->planner == NULL)
    g_object_get (gtk_widget_get_ancestor (widget, PL_TYPE_PAGE), "planner", &priv->planner, NULL);

  g_signal_connect_swapped (priv->planner, "changed", G_CALLBACK (catch_up), widget);
  catch_up (PL_PLAN_PANE (widget),
            PL_CHANGE_PLAN | PL_CHANGE_SELECTION | PL_CHANGE_TOOL | PL_CHANGE_BOX);

  GTK_WIDGET_CLASS (pl_plan_pane_parent_class)->map (widget);
  pl_widget_set_hidden (widget, FALSE);
}

static void
pl_plan_pane_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (pl_plan_pane_get_planner (widget), catch_up, widget);

  GTK_WIDGET_CLASS (pl_plan_pane_parent_class)->unmap (widget);
  pl_widget_set_hidden (widget, TRUE);
}

static void
pl_plan_pane_finalize (GObject *object)
{
  PlPlanPanePrivate *priv = pl_plan_pane_get_instance_private (PL_PLAN_PANE (object));

  g_clear_object (&priv->planner);

  G_OBJECT_CLASS (pl_plan_pane_parent_class)->finalize (object);
}

static void
pl_plan_pane_class_init (PlPlanPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_plan_pane_finalize;
  GTK_WIDGET_CLASS (klass)->map = pl_plan_pane_map;
  GTK_WIDGET_CLASS (klass)->unmap = pl_plan_pane_unmap;
  klass->interests = PL_CHANGE_PLAN;
}

static void
pl_plan_pane_init (PlPlanPane *self)
{
  pl_widget_set_hidden (GTK_WIDGET (self), TRUE);
}

GtkBox *
pl_plan_pane_add_column (gpointer self)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  gtk_widget_add_css_class (column, "pane-column");
  adw_bin_set_child (self, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                         GTK_POLICY_NEVER, "child",
                                         g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE,
                                                       "child", column, NULL),
                                         NULL));

  return GTK_BOX (column);
}

typedef struct
{
  PlPlanPane *pane;
  PlPlanLocate locate;
  int side;
  guint index;
  PlScenario *draft; /* while a row is being written */
  gsize member;      /* that was last written */
  gboolean turn;     /* flips with that, and so tells one run of typing from the next */
} Binding;

/* A page that is off screen is out of date, and so must change nothing. */
static gpointer
open_part (gpointer data, gboolean for_writing)
{
  Binding *binding = data;
  PlPlanner *planner = pl_plan_pane_get_planner (binding->pane);
  PlScenario *plan = planner != NULL && pl_planner_can_edit (planner)
                             && pl_page_is_current (PL_PAGE (pl_planner_get_page (planner)))
                         ? pl_planner_get_scene (planner)->plan
                         : NULL;

  if (plan == NULL)
    return NULL;
  if (for_writing)
    plan = binding->draft = pl_scenario_copy (plan);

  return binding->locate != NULL ? binding->locate (plan, binding->side, binding->index) : plan;
}

static void
commit_part (gpointer data, gsize member)
{
  Binding *binding = data;

  binding->turn ^= member != binding->member;
  binding->member = member;
  pl_planner_commit (pl_plan_pane_get_planner (binding->pane), g_steal_pointer (&binding->draft),
                     NULL, binding->turn ? (gpointer) &binding->turn : &binding->member);
}

PlForm *
pl_plan_pane_new_form (gpointer self, PlPlanLocate locate, int side, guint index)
{
  Binding *binding = g_new (Binding, 1);
  PlForm *form = pl_form_new (&(PlFormSource){ open_part, commit_part, binding });

  *binding = (Binding){ self, locate, side, index };
  g_object_set_data_full (G_OBJECT (form), "binding", binding, g_free);

  return form;
}

void
pl_plan_pane_offer_sides (gpointer self, AdwActionRow *row, const char *neither)
{
  const PlPlanScene *scene = pl_plan_pane_get_scene (self);

  pl_choice_row_begin (row);
  if (neither != NULL)
    pl_choice_row_add (row, neither, GINT_TO_POINTER (PL_NONE));
  for (int side = 0; side < PL_N_SIDES; side++)
    pl_choice_row_add (row, pl_campaign_side (scene->campaign, scene->plan, side)->name,
                       GINT_TO_POINTER (side));
  pl_choice_row_end (row);
}
