/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How each section of the book is read, in a window that can stay open beside a battle. */

#pragma once

#include <adwaita.h>

#define PL_TYPE_RULES_WINDOW (pl_rules_window_get_type ())
G_DECLARE_FINAL_TYPE (PlRulesWindow, pl_rules_window, PL, RULES_WINDOW, AdwWindow)

/* Closing it only hides it. It goes when @parent does. */
PlRulesWindow *pl_rules_window_new (GtkWindow *parent);

/* An empty @number leaves it where it was, ready for a search. */
void pl_rules_window_present (PlRulesWindow *self, const char *number);
