/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files of the Forces page share. */

#pragma once

#include "app/forces/pl-chart-view.h"
#include "app/forces/pl-element-panel.h"
#include "app/forces/pl-force-tree.h"
#include "app/forces/pl-forces-page.h"
#include "rules/campaign/pl-roster-edit.h"
#include "rules/pl-rule-set.h"

struct _PlForcesPage
{
  PlPage parent_instance;

  GtkStack *views;
  GtkToggleButton *chart_toggle;
  PlForceTree *tree;
  PlChartView *chart;
  PlElementPanel *panel;
  GtkLabel *totals;
  GtkWidget *warnings_button;
  AdwButtonContent *warnings;

  PlForcesScene scene;
  const PlRuleSet *rules; /* that the scene's armies are for */
  gboolean follows_selection;
};

/* Takes @campaign as one step of the history, and selects @ids in it. */
void pl_forces_page_commit (PlForcesPage *self, PlCampaign *campaign, const GArray *ids);

/* The same for an edit, and one id or 0. */
void pl_forces_page_finish (PlForcesPage *self, PlRosterEdit *edit, PlId id);

/* For the "done" signal of a dialog that has made a new campaign. */
void pl_forces_page_present (PlForcesPage *self, gpointer dialog);

/* Returns NULL, having said why, if the user's types cannot be read. */
PlCatalogue *pl_forces_page_load_library (PlForcesPage *self);

void pl_forces_install_editing (GtkWidgetClass *widget_class);
void pl_forces_install_exchange (GtkWidgetClass *widget_class);
void pl_forces_enable_editing (PlForcesPage *self);
