/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle played without the program: tick off what happened to each stand. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_RESULT_PAGE (pl_result_page_get_type ())
G_DECLARE_FINAL_TYPE (PlResultPage, pl_result_page, PL, RESULT_PAGE, PlPage)
