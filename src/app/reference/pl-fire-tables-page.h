/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The artillery variant's tables, for reading and for changing in the open campaign. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_FIRE_TABLES_PAGE (pl_fire_tables_page_get_type ())
G_DECLARE_FINAL_TYPE (PlFireTablesPage, pl_fire_tables_page, PL, FIRE_TABLES_PAGE, PlPage)

void pl_fire_tables_page_present (GtkWidget *widget, PlCampaignModel *model);
