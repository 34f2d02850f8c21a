/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lines of the order-of-battle tree, as a list model: every element whose parents are open.
 * Sides and formations start open, and units closed. */

#pragma once

#include <gio/gio.h>

#include "model/pl-element.h"

#define PL_TYPE_FORCE_OUTLINE (pl_force_outline_get_type ())
G_DECLARE_FINAL_TYPE (PlForceOutline, pl_force_outline, PL, FORCE_OUTLINE, GObject)

PlForceOutline *pl_force_outline_new (void);

/* With a @player, it leaves out the units of everyone else. */
void pl_force_outline_show (PlForceOutline *self, const PlRoster *roster, const char *player);

/* The id on one line, or of an item of the model. */
PlId pl_force_outline_get_id (PlForceOutline *self, guint position);
PlId pl_force_outline_item_id (gpointer item);

gboolean pl_force_outline_is_open (PlForceOutline *self, const PlElement *element);

/* These take effect at the next pl_force_outline_show(). */
void pl_force_outline_set_open (PlForceOutline *self, PlId id, gboolean is_open);
void pl_force_outline_reveal (PlForceOutline *self, const PlElement *element);
