/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dialogs that change a campaign's course. */

#pragma once

#include <adwaita.h>

#include "model/pl-state.h"

/* What the results from @first to @last lead to, and grant. */
void pl_course_ask_sequel (GtkWidget *widget, const char *id, PlResult first, PlResult last);

/* With a NULL @id it adds an ending. */
void pl_course_ask_finale (GtkWidget *widget, const char *id);

/* A past battle has no table, and the campaign turns to it. */
AdwMessageDialog *pl_course_ask_battle (GtkWidget *widget, gboolean is_past);

/* The title and summary, and whether it is open-ended. */
void pl_course_ask_heading (GtkWidget *widget);
