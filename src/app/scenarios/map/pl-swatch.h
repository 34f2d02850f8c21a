/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A small picture of a terrain, as the map draws it. */

#pragma once

#include <gtk/gtk.h>

#include "model/pl-tables.h"

/* With no @shape it shows a typical patch. */
GtkWidget *
pl_swatch_new (PlTables *tables, int terrain, const GArray *shape, int width, int height);
