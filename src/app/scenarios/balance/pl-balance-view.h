/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The balance run of one scenario: its findings, with the places of losses on its map. */

#pragma once

#include <adwaita.h>

#define PL_TYPE_BALANCE_VIEW (pl_balance_view_get_type ())
G_DECLARE_FINAL_TYPE (PlBalanceView, pl_balance_view, PL, BALANCE_VIEW, AdwBin)

/* Opens it in a window over that of @widget, for the scenario at @index, and starts a run. */
void pl_balance_view_show (GtkWidget *widget, guint index);
