/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's part in losing nothing: backups, and files that are damaged or have changed. */

#pragma once

#include "app/pl-window.h"

/* win.backups, win.reload and win.overwrite. */
void pl_safekeeping_install (GtkWidgetClass *widget_class);

/* Says why @file did not open and, if it is damaged, offers its newest good backup. */
void pl_safekeeping_refuse (PlWindow *window, GFile *file, const GError *error);
