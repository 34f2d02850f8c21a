/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every side's roster, and the data card of one stand. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_FORCES_PAGE (pl_forces_page_get_type ())
G_DECLARE_FINAL_TYPE (PlForcesPage, pl_forces_page, PL, FORCES_PAGE, PlPage)

/* Offers the army lists for one side. The page must be on screen. */
void pl_forces_page_raise (PlForcesPage *self, PlId side);

/* Selects one id, or nothing for 0, and brings it into view. */
void pl_forces_page_select (PlForcesPage *self, PlId id);
