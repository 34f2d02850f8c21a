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
  const char *summary;    /* a phase: what happens in it, for a reference sheet */
  const char *key;        /* an accelerator, as GTK spells them */
  const char *yes,
      *no; /* a roll of one die: what its two outcomes are called, if not passed and failed */
  const char *partly;   /* a graded roll: what the outcome between those is called */
  gboolean is_ruling;   /* an option: whether it is another reading of the book, not one of its
                            optional rules */
  gboolean is_news;     /* a note: whether the assistant shows it, as well as the log */
  gboolean is_personal; /* a roll: whether it is for one figure, and not for its unit */
  const char *ending;   /* a phase: the button that ends it */
  const char *context;  /* of the label, if that is marked with NC_() */
} PlPhrase;

typedef struct
{
  const PlPhrase *phrases;
  int n_phrases;
} PlPhraseList;

#define PL_PHRASE_LIST(phrases)                                                                    \
  {                                                                                                \
    (phrases), G_N_ELEMENTS (phrases)                                                              \
  }

/* Words of the shared pages that a rule set puts another way. */
typedef struct
{
  const char *usual; /* untranslated */
  const char *own;
} PlIdiom;

typedef struct
{
  const char *title;
  PlPhraseList topics[PL_N_TOPICS];
  const char *qualities[PL_N_QUALITIES];
  const char *statuses[PL_STATUS_UNSEEN + 1];
  const char *conditions[PL_CONDITION_AWAITED + 1]; /* in the context "condition" */
  const char *provenance; /* how to tell its published rules from ours, or NULL */

  struct
  {
    const PlIdiom *all;
    int count;
  } idioms;
} PlPhrasebook;

extern const PlPhrasebook pl_fft2_phrasebook;
extern const PlPhrasebook pl_fof_phrasebook;

const PlPhrasebook *pl_phrasebook_for (const PlRuleSet *rules);

/* Untranslated. */
const PlPhrase *pl_phrase (const PlRuleSet *rules, PlTopic topic, int term);

const char *pl_phrase_label (const PlRuleSet *rules, PlTopic topic, int term);
const char *pl_phrase_text (const PlRuleSet *rules, PlTopic topic, int term);

/* Translates @usual, or whatever the rule set says in its place. */
const char *pl_phrase_idiom (const PlRuleSet *rules, const char *usual) G_GNUC_FORMAT (2);
