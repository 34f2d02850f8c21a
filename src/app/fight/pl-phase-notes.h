/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the assistant says of the phase as a whole. Each of these appends to @box. */

#pragma once

#include <gtk/gtk.h>

#include "app/fight/pl-fight-scene.h"

/* What the last order came to, since with generated dice it is over in an instant. */
void pl_phase_notes_append_news (GtkBox *box, const PlFightScene *scene);

/* What the phase is for. */
void pl_phase_notes_append_guidance (GtkBox *box, const PlFightScene *scene);

/* What must be settled before it ends, and how many stands may still act. */
void pl_phase_notes_append_duties (GtkBox *box, const PlFightScene *scene);

/* The markers that should be on the table, where there is no map to show them. */
void pl_phase_notes_append_tokens (GtkBox *box, const PlFightScene *scene);
