/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Children at their natural sizes, in lines that wrap. Unlike a GtkFlowBox it makes no columns. */

#pragma once

#include <gtk/gtk.h>

#define PL_TYPE_WRAP_BOX (pl_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (PlWrapBox, pl_wrap_box, PL, WRAP_BOX, GtkBox)

GtkBox *pl_wrap_box_new (int spacing);
