/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-briefing-pane.h"

#include "app/scenarios/pl-briefing.h"
#include "app/widgets/pl-parts.h"

struct _PlBriefingPane
{
  PlPlanPane parent_instance;

  GtkBox *column;
};

G_DEFINE_FINAL_TYPE (PlBriefingPane, pl_briefing_pane, PL_TYPE_PLAN_PANE)

static void
pl_briefing_pane_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  PlBriefingPane *self = PL_BRIEFING_PANE (pane);

  pl_container_clear (self->column);
  gtk_box_append (self->column,
                  pl_briefing_new (scene->campaign, scene->deployed, scene->opening, PL_REFEREE));
}

static void
pl_briefing_pane_class_init (PlBriefingPaneClass *klass)
{
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_briefing_pane_refresh;
}

static void
pl_briefing_pane_init (PlBriefingPane *self)
{
  self->column = pl_plan_pane_add_column (self);
}
