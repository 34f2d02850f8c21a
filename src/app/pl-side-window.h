/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A modal window whose pages show a campaign: the open one, or a scratch copy of it. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_SIDE_WINDOW (pl_side_window_get_type ())
G_DECLARE_FINAL_TYPE (PlSideWindow, pl_side_window, PL, SIDE_WINDOW, AdwWindow)

/* Presents @content over the window of @widget. */
PlSideWindow *pl_side_window_show (GtkWidget *widget,
                                   PlCampaignModel *model,
                                   const char *title,
                                   GtkWidget *content);

/* Gives it Undo and Redo. */
void pl_side_window_allow_undo (PlSideWindow *self);
