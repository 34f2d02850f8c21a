/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-objective-list.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-switch-row.h"

struct _PlObjectiveList
{
  PlPage parent_instance;

  PlScenario *scenario;
  GtkWidget *switches[PL_MAX_OBJECTIVES];
};

G_DEFINE_FINAL_TYPE (PlObjectiveList, pl_objective_list, PL_TYPE_PAGE)

/* The choices are the two sides, and then nobody. */
static void
hold_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlOrder order = pl_order_make (PL_ORDER_EDIT, 0);
  int index;
  int choice;

  g_variant_get (parameter, "(ii)", &index, &choice);
  order.edit = (PlEvent){ PL_EVENT_OBJECTIVE, PL_NONE,
                          .objective = { index, choice < PL_N_SIDES ? choice : PL_NONE } };
  pl_campaign_model_give_order (pl_page_get_model (PL_PAGE (widget)), &order);
}

static void
build (PlObjectiveList *self, const PlCampaign *campaign)
{
  const char *const holders[] = { pl_campaign_side (campaign, self->scenario, 0)->name,
                                  pl_campaign_side (campaign, self->scenario, 1)->name,
                                  _ ("Nobody"), NULL };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, NULL);

  for (int i = 0; i < (int) self->scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (self->scenario, i);
      g_autofree char *name = g_strdup_printf ("%s (%d)", objective->name, objective->points);

      self->switches[i] = pl_switch_row_new (objective->name, holders, "objectives.hold", i);
      gtk_grid_attach (grid, gtk_label_new (name), 0, i, 1, 1);
      gtk_widget_set_halign (gtk_grid_get_child_at (grid, 0, i), GTK_ALIGN_START);
      gtk_grid_attach (grid, self->switches[i], 1, i, 1, 1);
    }

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

static void
pl_objective_list_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlObjectiveList *self = PL_OBJECTIVE_LIST (page);
  const PlBattle *battle = pl_campaign_open_battle (campaign);

  if (battle->setting.scenario != self->scenario)
    {
      self->scenario = battle->setting.scenario;
      build (self, campaign);
    }

  for (guint i = 0; i < self->scenario->objectives->len; i++)
    pl_switch_row_set (self->switches[i], battle->state->holders[i] == PL_NONE
                                              ? PL_N_SIDES
                                              : battle->state->holders[i]);
}

static void
pl_objective_list_class_init (PlObjectiveListClass *klass)
{
  PL_PAGE_CLASS (klass)->refresh = pl_objective_list_refresh;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "objectives.hold", "(ii)",
                                   hold_activated);
}

static void
pl_objective_list_init (PlObjectiveList *self)
{
}
