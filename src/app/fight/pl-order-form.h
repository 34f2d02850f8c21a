/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A proposed order: the facts that it depends on, and what it would come to. That is an attack's
 * odds and rolls, a move's cost, or a barrage's strength and victims. */

#pragma once

#include <gtk/gtk.h>

#include "app/fight/pl-fight.h"

/* For the fight's scene as it is now. */
GtkWidget *pl_order_form_new (PlFight *fight);

/* A bar and its figures, if there are any, under @title unless that is NULL. */
GtkWidget *pl_odds_view_new (const char *title, const PlOdds *odds);

/* @prefix goes before the roll's name, and may be NULL. */
GtkWidget *pl_roll_view_new (const PlNarrator *narrator, const PlRoll *roll, const char *prefix);
