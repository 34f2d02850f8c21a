/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The figures behind Force on Force, for reading and for changing in the open campaign. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_VALUES_PAGE (pl_values_page_get_type ())
G_DECLARE_FINAL_TYPE (PlValuesPage, pl_values_page, PL, VALUES_PAGE, PlPage)

void pl_values_page_present (GtkWidget *widget, PlCampaignModel *model);
