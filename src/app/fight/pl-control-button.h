/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Controls and their keys as widgets. */

#pragma once

#include <gtk/gtk.h>

#include "app/fight/pl-controls.h"

/* A button that shows the control's key, and activates "fight.control". */
GtkWidget *pl_control_button_new (const PlControl *control);

/* An accelerator as a small key cap. */
GtkWidget *pl_key_cap_new (const char *key);
