/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A roll of the dice as a rule asks for it, with the working behind its numbers. */

#pragma once

#include "base/pl-vocabulary.h"

#define PL_MAX_PARTS 16
#define PL_MAX_DICE 9999
#define PL_MAX_SIDES 100

/* In a roll of the referee's own, whose faces are added up. */
#define PL_MAX_FREE_DICE (PL_MAX_DICE / PL_MAX_SIDES)

typedef struct
{
  gint16 reason; /* a term of the rule set */
  gint16 value;
} PlPart;

/* A number and how it came about. The first part is the base, and the rest are modifiers. */
typedef struct
{
  int total;
  int n_parts;
  PlPart parts[PL_MAX_PARTS];
} PlWorking;

/* What matters about a roll, which is all that a player with real dice has to say. */
typedef enum
{
  PL_READING_COUNT, /* how many dice reach the number */
  PL_READING_PASS,  /* 1 if the one die reaches it, else 0 */
  PL_READING_BEST,  /* the highest face */
  PL_READING_LOW,   /* 1 if the one die is no higher than the number, else 0 */
  PL_READING_SUM,   /* the faces added up, with no number to reach */
  PL_READING_GRADE, /* 2 if the one die reaches the number, 1 if it is within the margin, else 0 */

  /* Of these the faces matter, and those that fall short of the number may be left untold. */
  PL_READING_POOL,  /* how many dice reach the number */
  PL_READING_MATCH, /* the same, to be matched against the last pool */
} PlReading;

typedef struct
{
  int purpose; /* a term of the rule set */
  PlReading reading;
  int side;  /* who rolls */
  int stand; /* whose fate it decides, or PL_NONE */
  int sides; /* of each die */
  PlWorking dice;
  PlWorking needs; /* the total is the lowest face that succeeds */
  int margin;      /* a face this far short of that, or less, still has a lesser effect */
  int number;      /* of the token that it is for, or 0 */
} PlRoll;

extern const PlVocabulary pl_readings;

PlWorking pl_working_start (int reason, int value);

/* More of something: raises the total. A value of 0 is left out. */
void pl_working_add (PlWorking *self, int reason, int value);

/* A bonus to the die: lowers the face needed. A value of 0 is left out. */
void pl_working_modify (PlWorking *self, int reason, int value);

/* Something that tells in another way than by a number, such as on the size of the dice. */
void pl_working_remark (PlWorking *self, int reason);

int pl_roll_read (const PlRoll *self, GBytes *faces);
/* Of one outcome of a roll of one die. */
double pl_roll_chance (const PlRoll *self, int outcome);

int pl_roll_least_outcome (const PlRoll *self);
int pl_roll_greatest_outcome (const PlRoll *self);

/* Whether its outcomes have names, and are not numbers. */
static inline gboolean
pl_roll_has_verdict (const PlRoll *self)
{
  return self->reading == PL_READING_PASS || self->reading == PL_READING_LOW
         || self->reading == PL_READING_GRADE;
}

static inline gboolean
pl_roll_is_pool (const PlRoll *self)
{
  return self->reading == PL_READING_POOL || self->reading == PL_READING_MATCH;
}
