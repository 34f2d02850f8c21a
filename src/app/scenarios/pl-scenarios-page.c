/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-scenarios-page.h"

#include <glib/gi18n.h>

#include "app/scenarios/pl-briefing.h"
#include "app/widgets/pl-map-view.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-sight-tools.h"
#include "draw/pl-overlay.h"
#include "rules/campaign/pl-ledger.h"

struct _PlScenariosPage
{
  PlPage parent_instance;

  GtkWidget *content;
  GtkWidget *none;
  GtkListBox *list;
  PlMapView *map;
  AdwBin *briefing;

  PlSightTools *sight;
  PlScenario *scenario;
  PlState *opening;
};

G_DEFINE_FINAL_TYPE (PlScenariosPage, pl_scenarios_page, PL_TYPE_PAGE)

static void
paint (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  PlScenariosPage *self = data;
  const PlCampaign *campaign = pl_page_get_campaign (data);

  pl_overlay_draw_objectives (cr, viewport, campaign, self->scenario, self->opening);
  pl_overlay_draw_deployment (cr, viewport, campaign, self->scenario, self->opening);
}

static void
show_sight (PlScenariosPage *self, int picked)
{
  PlCampaign *campaign = (PlCampaign *) pl_page_get_campaign (PL_PAGE (self));
  const PlSetting setting = { campaign->tables, campaign->catalogue, self->scenario,
                              campaign->year };

  pl_sight_tools_show (self->sight,
                       &(PlSightScene){ campaign, { &setting, self->opening }, picked, PL_NONE });
}

static void
map_clicked (PlScenariosPage *self, int n_presses, double x, double y)
{
  show_sight (self, pl_overlay_stand_at (pl_map_view_get_viewport (self->map), self->opening,
                                         (PlSpot){ x, y }));
}

/* A battle that has begun is shown as it began, and any other with the stands that are left. */
static void
row_selected (PlScenariosPage *self, GtkListBoxRow *row)
{
  const PlCampaign *campaign = pl_page_get_campaign (PL_PAGE (self));
  guint index = row != NULL ? (guint) gtk_list_box_row_get_index (row) : G_MAXUINT;
  PlScenario *scenario;

  if (index >= campaign->scenarios->len)
    return;

  scenario = g_ptr_array_index (campaign->scenarios, index);
  self->scenario = scenario;
  g_clear_pointer (&self->opening, pl_state_unref);

  if (index < campaign->battles->len)
    self->opening =
        pl_state_copy (((const PlBattle *) g_ptr_array_index (campaign->battles, index))->opening);
  else
    self->opening = pl_ledger_muster (campaign, scenario, PL_MODE_MAP);

  pl_map_view_show (self->map, scenario, campaign->tables);
  show_sight (self, PL_NONE);
  adw_bin_set_child (self->briefing, pl_briefing_new (campaign, scenario, self->opening));
}

static void
pl_scenarios_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlScenariosPage *self = PL_SCENARIOS_PAGE (page);
  int current = MIN (pl_campaign_battles_fought (campaign), (int) campaign->scenarios->len - 1);

  gtk_widget_set_visible (self->content, campaign->scenarios->len > 0);
  gtk_widget_set_visible (self->none, campaign->scenarios->len == 0);
  gtk_list_box_unselect_all (self->list);
  pl_container_clear (self->list);

  for (guint i = 0; i < campaign->scenarios->len; i++)
    {
      const PlScenario *scenario = g_ptr_array_index (campaign->scenarios, i);
      g_autofree char *number = g_strdup_printf (_ ("Battle %u"), i + 1);

      gtk_list_box_append (self->list, GTK_WIDGET (pl_row_new (scenario->title, number)));
    }

  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, current));
}

static void
pl_scenarios_page_finalize (GObject *object)
{
  g_clear_pointer (&PL_SCENARIOS_PAGE (object)->opening, pl_state_unref);

  G_OBJECT_CLASS (pl_scenarios_page_parent_class)->finalize (object);
}

static void
pl_scenarios_page_class_init (PlScenariosPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_scenarios_page_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_scenarios_page_refresh;

  g_type_ensure (PL_TYPE_MAP_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("scenarios-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, content);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, none);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, list);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, map);
  gtk_widget_class_bind_template_child (widget_class, PlScenariosPage, briefing);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
}

static void
pl_scenarios_page_init (PlScenariosPage *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  pl_map_view_set_painter (self->map, paint, self);
  self->sight = pl_sight_tools_add (self->map);

  g_signal_connect_swapped (click, "released", G_CALLBACK (map_clicked), self);
  gtk_widget_add_controller (pl_map_view_get_surface (self->map), GTK_EVENT_CONTROLLER (click));
}
