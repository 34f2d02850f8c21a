/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The referee's changes between battles, each with a note for the record. */

#pragma once

#include <adwaita.h>

#include "model/pl-roster.h"

void pl_ruling_ask (GtkWidget *widget, const char *name, GPtrArray *stands);
void pl_ruling_ask_points (GtkWidget *widget, const PlSide *side);
