/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A dialog that makes a whole table on another thread, and shows it before it replaces the
 * scenario's. A subclass supplies the form, and the work. */

#pragma once

#include "app/scenarios/pl-planner.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-job.h"

#define PL_TYPE_MAP_DIALOG (pl_map_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (PlMapDialog, pl_map_dialog, PL, MAP_DIALOG, AdwWindow)

struct _PlMapDialogClass
{
  AdwWindowClass parent_class;
};

gpointer pl_map_dialog_new (GType type, PlPlanner *planner, const char *title);

const PlPlanScene *pl_map_dialog_get_scene (gpointer self);
void pl_map_dialog_append (gpointer self, GtkWidget *widget);

/* Adds a view before the table's own, and shows that. */
void pl_map_dialog_add_view (gpointer self, GtkWidget *view, const char *title);

/* In place of any job that is running. Nothing can be accepted until it offers a table. */
void pl_map_dialog_start (gpointer self, const PlJobKind *kind, gpointer task);

/* @plan is the scenario with its new map. @notes, which may be NULL, are sentences about that. */
void pl_map_dialog_offer (gpointer self, PlScenario *plan, const GPtrArray *notes);
void pl_map_dialog_refuse (gpointer self, const char *reason);
