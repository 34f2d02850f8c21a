/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign's course, laid out from left to right. It draws the arrows, and says where the battles
 * and endings go. */

#pragma once

#include "draw/pl-ink.h"
#include "model/pl-campaign.h"

#define PL_STOP_WIDTH 160
#define PL_STOP_HEIGHT 116

typedef struct
{
  const char *id; /* interned; NULL where an arrow only passes through a column */
  PlSpot at;      /* the middle of its left side */
  int column;
} PlStop;

typedef struct
{
  GArray *stops; /* of PlStop */
  GArray *legs;
  PlSpot size;
} PlCourseChart;

/* Battles that are linked to nothing come last, in rows. */
PlCourseChart *pl_course_chart_new (const PlCampaign *campaign);
void pl_course_chart_free (PlCourseChart *self);

/* @ink is that of text on the background. */
void pl_course_chart_draw (const PlCourseChart *self, cairo_t *cr, PlInk ink);

static inline PlStop *
pl_course_chart_stop (const PlCourseChart *self, guint index)
{
  return &g_array_index (self->stops, PlStop, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlCourseChart, pl_course_chart_free)
