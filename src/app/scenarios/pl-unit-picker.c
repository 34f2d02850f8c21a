/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-unit-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "narrate/pl-plan-words.h"
#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-muster-roll.h"

typedef struct
{
  PlPlanner *planner;
  int side;
  GtkCheckButton *rest;
  GtkCheckButton *checks[]; /* for each of the side's units */
} Picker;

/* The slot that takes whatever is left, or PL_NONE. */
static int
find_rest (const PlForce *force)
{
  for (guint i = 0; i < force->calls->len; i++)
    {
      const PlCall *call = pl_force_call (force, i);

      if (call->unit == 0 && pl_call_arm (call) == PL_ARM_ANY && call->n_units == 0
          && call->points == 0)
        return (int) i;
    }

  return PL_NONE;
}

static int
find_call (const PlForce *force, PlId unit)
{
  const PlCall *call = pl_force_find_call (force, unit);

  return call != NULL ? (int) (call - pl_force_call (force, 0)) : PL_NONE;
}

/* With a @unit of 0 it is about the slot for the rest. */
static void
apply (const Picker *self, PlScenario *plan, PlId unit, GtkCheckButton *check)
{
  PlForce *force = &plan->forces[self->side];
  int index = unit != 0 ? find_call (force, unit) : find_rest (force);

  if (index == PL_NONE && gtk_check_button_get_active (check))
    g_array_append_vals (force->calls, &(PlCall){ unit, .is_mounted = TRUE }, 1);
  else if (index != PL_NONE && !gtk_check_button_get_active (check))
    pl_muster_roll_remove_call (pl_planner_get_scene (self->planner)->campaign, plan, self->side,
                                (guint) index);
}

static void
accepted (const Picker *self)
{
  const PlPlanScene *scene = pl_planner_get_scene (self->planner);
  const GPtrArray *units = pl_campaign_side (scene->campaign, scene->plan, self->side)->units;
  PlScenario *plan = pl_scenario_copy (scene->plan);

  for (guint i = 0; i < units->len; i++)
    apply (self, plan, ((const PlUnit *) g_ptr_array_index (units, i))->id, self->checks[i]);
  apply (self, plan, 0, self->rest);
  pl_planner_commit (self->planner, plan, NULL, NULL);
}

static GtkCheckButton *
append_check (GtkListBox *list, const char *title, const char *subtitle, gboolean is_active)
{
  AdwActionRow *row = pl_row_new (title, subtitle);
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "active", is_active, "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_prefix (row, check);
  adw_action_row_set_activatable_widget (row, check);
  gtk_list_box_append (list, GTK_WIDGET (row));

  return GTK_CHECK_BUTTON (check);
}

void
pl_unit_picker_ask (PlPlanner *planner, int side)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  const PlForce *force = &scene->plan->forces[side];
  const GPtrArray *units = pl_campaign_side (scene->campaign, scene->plan, side)->units;
  Picker *self = g_malloc (sizeof (Picker) + units->len * sizeof (gpointer));
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  AdwMessageDialog *dialog;

  self->planner = planner;
  self->side = side;
  self->rest =
      append_check (list, _ ("All remaining units"), _ ("Whatever the roster has on the day"),
                    find_rest (force) != PL_NONE);

  for (guint i = 0; i < units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (units, i);
      int price = MAX (pl_call_up_price (scene->campaign, unit), 0);
      g_autofree char *cost = g_strdup_printf (ngettext ("%d point", "%d points", price), price);
      g_autofree char *subtitle =
          g_strjoin (" · ", cost, unit->formation != NULL ? unit->formation->name : NULL, NULL);

      self->checks[i] =
          append_check (list, unit->name, subtitle, find_call (force, unit->id) != PL_NONE);
    }

  gtk_widget_add_css_class (GTK_WIDGET (list), "compact-rows");
  dialog =
      pl_widget_ask (pl_planner_get_page (planner), _ ("Name Units"), NULL,
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "has-frame", TRUE, "min-content-height",
                                   MIN (44 * ((int) units->len + 1), 400), "child", list, NULL),
                     _ ("_Apply"));
  g_object_set_data_full (G_OBJECT (dialog), "picker", self, g_free);
  g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (accepted), self);
}
