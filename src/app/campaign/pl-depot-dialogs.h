/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dialogs that buy for a unit, or merge it. The unit must have had stands. */

#pragma once

#include <adwaita.h>

#include "model/pl-roster.h"

/* One new stand or, for a refit, other equipment for all its stands of one type. */
void pl_depot_ask_purchase (GtkWidget *widget, const PlUnit *unit, gboolean is_refit);
void pl_depot_ask_merge (GtkWidget *widget, const PlUnit *unit);
