/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Between battles: spending one side's replacement points, and putting its units in order. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_DEPOT_PAGE (pl_depot_page_get_type ())
G_DECLARE_FINAL_TYPE (PlDepotPage, pl_depot_page, PL, DEPOT_PAGE, PlPage)

void pl_depot_page_present (GtkWidget *widget);
