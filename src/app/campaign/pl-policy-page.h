/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The campaign rules. Each change takes effect at once, and can be undone. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_POLICY_PAGE (pl_policy_page_get_type ())
G_DECLARE_FINAL_TYPE (PlPolicyPage, pl_policy_page, PL, POLICY_PAGE, PlPage)

void pl_policy_page_present (GtkWidget *widget);
