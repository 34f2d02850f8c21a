/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Having the computer fight the current battle out, on another thread. */

#pragma once

#include <adwaita.h>

/* The campaign of @widget's window must pass pl_settlement_check(). It ends on the aftermath, which
 * is for the players to accept. */
void pl_settling_start (GtkWidget *widget);
