/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of the side panel that only tell: warnings, strength, data card and service record. */

#pragma once

#include <gtk/gtk.h>

#include "app/forces/pl-forces-scene.h"

/* Those about the selection, its parent or anything in it. With no selection, all of them. */
void pl_element_summary_append_warnings (GtkBox *box, const PlForcesScene *scene);

void pl_element_summary_append_details (GtkBox *box, const PlForcesScene *scene);

/* A warning as a notice of its own. */
GtkWidget *pl_warning_notice_new (const char *text);
