/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main window: the start page, or one campaign and its file. */

#pragma once

#include <adwaita.h>

#include "model/pl-campaign.h"

#define PL_TYPE_WINDOW (pl_window_get_type ())
G_DECLARE_FINAL_TYPE (PlWindow, pl_window, PL, WINDOW, AdwApplicationWindow)

PlWindow *pl_window_new (GtkApplication *application);

/* Shows @file: in the window that has it open, in this one if it is free, or else in a new one. */
void pl_window_open (PlWindow *self, GFile *file);

/* Takes @campaign, and shows its @page as a draft: here if this window is free, or else in a new
 * one. With no @page it shows the one that suits. */
void pl_window_start (PlWindow *self, PlCampaign *campaign, const char *page);

/* Refuses a @file that any window has open, and would go on saving to. */
gboolean pl_window_check_is_free (PlWindow *self, GFile *file, GError **error);

/* A toast. */
void pl_window_announce (PlWindow *self, const char *text);
