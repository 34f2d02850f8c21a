/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A rule set's terms in words. Sentences may hold {stand}, {unit}, {other}, {number}, {length},
 * the {objective} of that number, the {first} and {second} sides, and a phase's {waiting}, which is
 * the side whose turn it is not. */

#pragma once

#include "rules/pl-rule-set.h"

typedef struct
{
  const char *label;
  /* A phase: what to do on the map. A marker: its badge. An order, a choice or an option: a
   * tooltip. A roll: what its outcome is called, or what a choice is about. A result: a sentence
   * for the log. */
  const char *text;
  const char *table_text; /* a phase: what to do on the table, if that is different */
  const char *key;        /* an accelerator, as GTK spells them */
  const char *yes,
      *no; /* a roll of one die: what its two outcomes are called, if not passed and failed */
  const char *partly; /* a graded roll: what the outcome between those is called */
  gboolean is_ruling; /* an option: whether it is another reading of the book, not one of its
                          optional rules */
  gboolean is_news;   /* a note: whether the assistant shows it, as well as the log */
} PlPhrase;

typedef struct
{
  const PlPhrase *phrases;
  int n_phrases;
} PlPhraseList;

typedef struct
{
  const char *title;
  PlPhraseList topics[PL_N_TOPICS];
} PlPhrasebook;

extern const PlPhrasebook pl_fft2_phrasebook;

const PlPhrasebook *pl_phrasebook_for (const PlRuleSet *rules);

/* Untranslated. */
const PlPhrase *pl_phrase (const PlRuleSet *rules, PlTopic topic, int term);

const char *pl_phrase_label (const PlRuleSet *rules, PlTopic topic, int term);
const char *pl_phrase_text (const PlRuleSet *rules, PlTopic topic, int term);
