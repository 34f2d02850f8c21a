/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main window: the start page, or one campaign and its file. */

#pragma once

#include <adwaita.h>

#define PL_TYPE_WINDOW (pl_window_get_type ())
G_DECLARE_FINAL_TYPE (PlWindow, pl_window, PL, WINDOW, AdwApplicationWindow)

PlWindow *pl_window_new (GtkApplication *application);

/* Shows @file: in the window that has it open, in this one if it is free, or else in a new one. */
void pl_window_open (PlWindow *self, GFile *file);
