/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A finished battle's aftermath, on a scratch copy of the campaign, beside what would follow from
 * the changes. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_CORRECTION_PAGE (pl_correction_page_get_type ())
G_DECLARE_FINAL_TYPE (PlCorrectionPage, pl_correction_page, PL, CORRECTION_PAGE, PlPage)

/* @id is that of a scenario whose battle is accepted. */
void pl_correction_page_present (GtkWidget *widget, const char *id);
