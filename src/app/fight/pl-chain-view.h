/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps of an order in which several units act and react, in the order in which they come. */

#pragma once

#include <gtk/gtk.h>

#include "app/fight/pl-fight-scene.h"

/* It appends nothing unless the waiting order has a chain of more than one step. */
void pl_chain_view_append (GtkBox *box, const PlFightScene *scene);
