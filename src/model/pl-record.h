/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One order as it was played: the answers that it was given, and the events that followed.
 * A record is shared, and never changes once it is in a battle. */

#pragma once

#include "base/pl-pool.h"
#include "model/pl-order.h"

#define PL_MAX_OPTIONS 32

/* What a stand is that has come through an attack, but not unharmed. */
typedef enum
{
  PL_HINDRANCE_PINNED,
  PL_HINDRANCE_SUPPRESSED,
  PL_HINDRANCE_NEUTRALIZED,
} PlHindrance;

/* Exact chances of a target's fate, its quality check included. They sum to 1. */
typedef struct
{
  double destroyed, removed, pinned, unharmed;
  PlHindrance hindrance; /* the word for its being pinned */
} PlOdds;

typedef struct
{
  int choice;      /* a term of the rule set */
  int stand;       /* or PL_NONE */
  int weapon;      /* or PL_NONE */
  PlOdds odds;     /* where there is a weapon, and the players may know them; else all 0 */
  PlLength length; /* that it is about, or 0 */
} PlOption;

/* A roll, or if it has options a choice. A choice uses only the roll's purpose, side and stand. */
typedef struct
{
  PlRoll roll;
  PlAudience audience;
  guint number;  /* of the roll within its order */
  guint results; /* bit n: result n may be given in place of the rest of this attack's rolls */
  gboolean is_lottery; /* a choice that is left to chance, and so to a side's dice */
  int n_options;
  PlOption options[PL_MAX_OPTIONS];
} PlQuestion;

/* Enough of a question to tell whether a stored answer still fits it. */
typedef struct
{
  int purpose, stand, dice, needs;
} PlTag;

typedef enum
{
  PL_ANSWER_FACES,
  PL_ANSWER_GENERATED,
  PL_ANSWER_OUTCOME,
  PL_ANSWER_RESULT,
  PL_ANSWER_CHOICE,
  PL_ANSWER_EDIT, /* no answer: the referee stepped in while the question stood */
} PlAnswerKind;

typedef struct
{
  PlAnswerKind kind;
  PlTag tag;
  GBytes *faces; /* owned; for faces and generated */

  union
  {
    int outcome;
    int result;
    PlOption option;
    PlEvent edit;
  };
} PlAnswer;

typedef enum
{
  PL_LINK_DONE,
  PL_LINK_NEXT,
  PL_LINK_LATER,
  PL_LINK_DROPPED,
} PlLinkStage;

/* One step of an order in which several stands act and react. */
typedef struct
{
  int duty;         /* the term that tells it */
  int stand, other; /* the second may be PL_NONE */
  PlLinkStage stage;
  PlHandful dice; /* that it rolled or would now roll, or none */
  int n_more;     /* dice that its other weapons roll apart from those */
} PlLink;

typedef struct
{
  PlOrder order;
  GArray *tape;   /* of PlAnswer */
  GArray *events; /* of PlEvent */
  gboolean unfinished;
  PlQuestion *question; /* what it waits for; NULL if finished, or read and not yet resumed */
  GArray *chain;        /* of PlLink, as it stands at that question; or NULL */
} PlRecord;

extern const PlVocabulary pl_answer_kinds;

/* A choice for @side alone to see, with no options yet. */
PlQuestion pl_question_for_choice (int purpose, int side, int stand);
void pl_question_add_option (PlQuestion *self, int choice, int stand);

PlTag pl_question_tag (const PlQuestion *self);

/* Whether @answer is a possible reply. Its tag is not looked at. */
gboolean pl_question_accepts (const PlQuestion *self, const PlAnswer *answer);

void pl_answer_clear (PlAnswer *self);

PlRecord *pl_record_new (const PlOrder *order);
void pl_record_unref (PlRecord *self);
void pl_record_add_answer (PlRecord *self, const PlAnswer *answer);

/* For the event of a roll that reads as a match. */
PlMatch pl_record_match (const PlRecord *self, const PlEvent *event);

static inline const PlEvent *
pl_record_event (const PlRecord *self, guint index)
{
  return &g_array_index (self->events, PlEvent, index);
}

static inline const PlAnswer *
pl_record_answer (const PlRecord *self, guint index)
{
  return &g_array_index (self->tape, PlAnswer, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlRecord, pl_record_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlAnswer, pl_answer_clear)
