/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The open battle's result and what it would do to each stand, with the means to change any of it.
 */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_AFTERMATH_SHEET (pl_aftermath_sheet_get_type ())
G_DECLARE_FINAL_TYPE (PlAftermathSheet, pl_aftermath_sheet, PL, AFTERMATH_SHEET, PlPage)
