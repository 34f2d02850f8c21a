/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A type's data card: its ratings, and where they come from. */

#pragma once

#include <gtk/gtk.h>

#include "model/pl-catalogue.h"

GtkWidget *pl_type_card_new (const PlStandType *type);
