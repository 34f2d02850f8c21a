/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A document as a list of blocks, which can become plain text or printed pages. */

#pragma once

#include "model/pl-campaign.h"

typedef enum
{
  PL_BLOCK_TITLE, /* starts a page */
  PL_BLOCK_LEAD,
  PL_BLOCK_HEADING,
  PL_BLOCK_TEXT,
  PL_BLOCK_NOTE,
  PL_BLOCK_ITEM,
  PL_BLOCK_TABLE,
  PL_BLOCK_MAP,    /* with a caption */
  PL_BLOCK_TRENDS, /* every side's strength and quality */
} PlBlockKind;

typedef struct
{
  PlBlockKind kind;
  char *text;             /* for a table, a letter for each column: l, or r to align it right */
  GPtrArray *cells;       /* of a table, row by row, the headings first */
  const PlBattle *battle; /* of a map */
  PlState *state;
} PlBlock;

typedef struct
{
  PlCampaign *campaign; /* held */
  GArray *blocks;
} PlReport;

/* It starts with @title. */
PlReport *pl_report_new (const PlCampaign *campaign, const char *title);
void pl_report_free (PlReport *self);

/* These take their strings and states. Empty text adds nothing. */
void pl_report_add (PlReport *self, PlBlockKind kind, char *text);
void pl_report_add_map (PlReport *self, const PlBattle *battle, PlState *state, char *caption);

/* @headings has one for each letter of @columns. Cells go to the last table. */
void pl_report_add_table (PlReport *self, const char *columns, const char *const *headings);
void pl_report_add_cell (PlReport *self, char *text);
void pl_report_add_figure (PlReport *self, int figure);

/* Without the pictures, and needing no fixed-width font. */
GString *pl_report_to_text (const PlReport *self);

static inline const PlBlock *
pl_report_block (const PlReport *self, guint index)
{
  return &g_array_index (self->blocks, PlBlock, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlReport, pl_report_free)
