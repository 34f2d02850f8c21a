/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A type's data card: its ratings, and where they come from. */

#pragma once

#include <gtk/gtk.h>

#include "draw/pl-counter.h"

GtkWidget *pl_type_card_new (const PlStandType *type);

/* Everything but the name. */
void pl_type_card_append_figures (GtkBox *card, const PlStandType *type);

/* Its symbol when it is on no side and has no quality. */
PlCounter pl_type_card_counter (const PlStandType *type);
void pl_type_card_set_symbol (GtkDrawingArea *area, const PlStandType *type);

/* Where its ratings come from, in one word. */
GtkWidget *pl_type_card_source_tag_new (PlSource source);
