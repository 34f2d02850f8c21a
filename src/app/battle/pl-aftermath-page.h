/* SPDX-License-Identifier: GPL-3.0-or-later */

/* After a battle: each stand's fate and quality, to review before it goes in the ledger. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_AFTERMATH_PAGE (pl_aftermath_page_get_type ())
G_DECLARE_FINAL_TYPE (PlAftermathPage, pl_aftermath_page, PL, AFTERMATH_PAGE, PlPage)
