/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Before a battle: the briefing, the way to play and the dice. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_SETUP_PAGE (pl_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (PlSetupPage, pl_setup_page, PL, SETUP_PAGE, PlPage)

void pl_setup_page_expect_result (PlSetupPage *self);
