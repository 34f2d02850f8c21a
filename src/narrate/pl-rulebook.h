/* SPDX-License-Identifier: GPL-3.0-or-later */

/* docs/rules.md, which says how each section of the book is read, as Pango markup. */

#pragma once

#include "base/pl-vocabulary.h"

/* What a link to a section has before its number. */
#define PL_SECTION_SCHEME "section:"

typedef struct
{
  char *markup;
  gboolean is_bullet;
} PlParagraph;

typedef struct
{
  char *number; /* empty if it has none */
  char *title;
  int depth;          /* 0 for a chapter */
  GArray *paragraphs; /* of PlParagraph */
  GString *words;     /* its title and text, in one letter case */
} PlSection;

/* These return the PlSections in order. */
GPtrArray *pl_rulebook_load (void);
GPtrArray *pl_rulebook_parse (const char *markdown);

/* The index of the section with this number or else of the nearest around it, or PL_NONE. */
int pl_rulebook_find (const GPtrArray *sections, const char *number);

/* @query is the start of a number, or words that must all be in the section. */
gboolean pl_section_matches (const PlSection *self, const char *query);

/* Plain @text as markup, in which each § with a number is a link. */
char *pl_rulebook_link_citations (const char *text);
