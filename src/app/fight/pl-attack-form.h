/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A proposed attack: the facts that it depends on, its odds, and each roll with its working. */

#pragma once

#include <gtk/gtk.h>

#include "app/fight/pl-fight.h"

/* For the fight's scene as it is now. */
GtkWidget *pl_attack_form_new (PlFight *fight);

/* A bar and its figures. */
GtkWidget *pl_odds_view_new (const PlOdds *odds);

/* @prefix goes before the roll's name, and may be NULL. */
GtkWidget *pl_roll_view_new (const PlNarrator *narrator, const PlRoll *roll, const char *prefix);
