/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dice that were matched: each attack die, over the defence die that stops it. */

#pragma once

#include <gtk/gtk.h>

#include "app/fight/pl-fight-scene.h"

/* Those of the latest order's last pools, if it has any. While a defence is still to be rolled,
 * it shows the dice that are to be stopped. */
void pl_match_view_append (GtkBox *box, const PlFightScene *scene);
