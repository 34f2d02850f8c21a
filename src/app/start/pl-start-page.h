/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a window shows with no campaign: the recent ones, and examples to start from. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_START_PAGE (pl_start_page_get_type ())
G_DECLARE_FINAL_TYPE (PlStartPage, pl_start_page, PL, START_PAGE, AdwBin)
