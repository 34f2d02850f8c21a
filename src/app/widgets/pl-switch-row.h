/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Linked buttons of which one is down. Each activates an action with (subject, its own index). */

#pragma once

#include <gtk/gtk.h>

/* @subject_name goes before each button's label for a screen reader. */
GtkWidget *pl_switch_row_new (const char *subject_name,
                              const char *const *labels,
                              const char *action,
                              int subject);
void pl_switch_row_set (GtkWidget *row, int index);
