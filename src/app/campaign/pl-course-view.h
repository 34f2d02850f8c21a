/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The campaign's battles and endings as a graph. Each is a button, which activates
 * "campaign.select" with its id. */

#pragma once

#include <adwaita.h>

#include "model/pl-campaign.h"

#define PL_TYPE_COURSE_VIEW (pl_course_view_get_type ())
G_DECLARE_FINAL_TYPE (PlCourseView, pl_course_view, PL, COURSE_VIEW, AdwBin)

void pl_course_view_show (PlCourseView *self, const PlCampaign *campaign);

/* @id is interned. */
void pl_course_view_select (PlCourseView *self, const char *id);
