/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A report set on paper, to be shown, printed or written as a PDF. Any thread may make one. */

#pragma once

#include "draw/pl-ink.h"
#include "narrate/pl-report.h"

typedef enum
{
  PL_PAPER_A4,
  PL_PAPER_LETTER,
} PlPaper;

extern const PlVocabulary pl_papers;

typedef struct _PlPages PlPages;

/* It keeps nothing of @report, which must start with a title or a part. */
PlPages *pl_pages_new (const PlReport *report, PlPaper paper);
PlPages *pl_pages_ref (PlPages *self);
void pl_pages_unref (PlPages *self);

int pl_pages_count (const PlPages *self);

/* These two are in points. */
PlSpot pl_pages_size (const PlPages *self);
void pl_pages_draw (const PlPages *self, int page, cairo_t *cr);

GBytes *pl_pages_to_pdf (const PlPages *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlPages, pl_pages_unref)
