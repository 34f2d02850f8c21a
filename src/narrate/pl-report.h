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
  /* The rest are only for printing. */
  PL_BLOCK_PART,    /* names the pages that follow, at their heads */
  PL_BLOCK_CARD,    /* a title, for a page that is shrunk to hold all that follows if it can */
  PL_BLOCK_COLUMNS, /* the rest of the sheet is in two; another ends the first of them */
  PL_BLOCK_PLAN,    /* a map with its deployment */
  PL_BLOCK_LAYOUT,  /* a map with its pieces numbered */
  PL_BLOCK_CUTOUTS,
} PlBlockKind;

/* Something to cut out, at its true size. */
typedef struct
{
  PlExtent size; /* in inches of the table, whatever the scale of the game */
  gboolean is_round;
  gboolean is_template;
  PlColour colour;
  char *text;
  char *detail;
} PlCutout;

typedef struct
{
  PlBlockKind kind;
  char
      *text; /* for a table, a letter for each column: l, c or r to align it, or w to write in it */
  GPtrArray
      *cells; /* of a table, row by row, the headings first; NULL after one that spans a row */
  GArray *cutouts;
  PlSetting setting; /* of a map; it holds the scenario */
  PlState *state;
} PlBlock;

typedef struct
{
  PlCampaign *campaign; /* held */
  GArray *blocks;
} PlReport;

/* It starts with @title, unless that is NULL. */
PlReport *pl_report_new (const PlCampaign *campaign, const char *title);
void pl_report_free (PlReport *self);

/* These take their strings and states. Empty text adds nothing. */
void pl_report_add (PlReport *self, PlBlockKind kind, char *text);
void pl_report_add_map (
    PlReport *self, PlBlockKind kind, const PlSetting *setting, PlState *state, char *caption);
void pl_report_add_cutout (PlReport *self, PlCutout cutout);

/* @headings has one for each letter of @columns. Cells go to the last table. */
void pl_report_add_table (PlReport *self, const char *columns, const char *const *headings);
void pl_report_add_cell (PlReport *self, char *text);
void pl_report_add_figure (PlReport *self, int figure);

/* A heading across the table. */
void pl_report_add_band (PlReport *self, char *text);

/* The last table goes if it has nothing but headings, and so does a heading just before it. */
void pl_report_drop_empty_table (PlReport *self);

/* Without the pictures, and needing no fixed-width font. */
GString *pl_report_to_text (const PlReport *self);

static inline const PlBlock *
pl_report_block (const PlReport *self, guint index)
{
  return &g_array_index (self->blocks, PlBlock, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlReport, pl_report_free)
