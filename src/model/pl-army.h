/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An army list: the formations and units that a nation fields, and how good they are in each year.
 * It owns everything in it, and never changes once it is read. */

#pragma once

#include "model/pl-roster.h"

typedef struct _PlArmy PlArmy;
typedef struct _PlPattern PlPattern;

typedef struct
{
  int first, last;
} PlYears;

/* The types that may fill a place. The first that is in service is the usual one. */
typedef struct
{
  char *id;
  char *name;
  GStrv types;
} PlArmyChoice;

typedef struct
{
  int from;
  PlQuality quality;
} PlArmyBand;

/* A class of troops, such as Category I or the Territorials. */
typedef struct
{
  char *id;
  char *name;
  gboolean is_reserve;     /* green in their first battle */
  GArray *bands;           /* of PlArmyBand, earliest first */
  PlAttributes attributes; /* of figures */
} PlArmyGrade;

/* Some stands of a unit. */
typedef struct
{
  int count;
  const PlArmyChoice *choice;
  PlYears years;
  PlAssignment assignment;
  int n_batteries; /* that they are shared among, or 0 */
  int n_special;   /* how many of them may form a company of their own */
} PlArmyLine;

typedef struct
{
  int count;
  const PlPattern *pattern;
  PlYears years;
} PlArmyPart;

typedef enum
{
  PL_USE_PART, /* only of another pattern */
  PL_USE_COMBAT,
  PL_USE_SUPPORT,
  PL_USE_FORMATION,
} PlUse;

/* One entry of a list. Its lines make a unit, and its parts make more. */
struct _PlPattern
{
  const PlArmy *army;
  char *id;
  char *key; /* its army's id, a slash and its own, by which a roster names it */
  char *name;
  char *title; /* what follows a unit's letter or number, or NULL if it goes by @name */
  PlUse use;
  PlEchelon echelon;
  PlYears years;
  gboolean is_attachable; /* it may be cross-attached */
  gboolean is_fixed;      /* it may not be exchanged for one that is */
  gboolean is_divisible;  /* its stands may be shared among the formation's other units */
  gboolean is_unique;     /* on its side */
  gboolean is_house;      /* the book names it, and what is in it is our guess */
  char *only_for;         /* the id of the one formation that it may support, or NULL */
  const PlArmyGrade *grade;
  GArray *lines; /* of PlArmyLine */
  GArray *parts; /* of PlArmyPart */
};

struct _PlArmy
{
  char *id;
  char *name;
  PlColour colour;
  PlYears years;
  int most_supports; /* for one formation */
  GStrv designators; /* A, B, C or 1st, 2nd, 3rd */
  GPtrArray *grades;
  GPtrArray *choices;
  GPtrArray *patterns;
};

extern const PlVocabulary pl_uses;

PlArmy *pl_army_new (void);
void pl_army_free (PlArmy *self);

/* These append a blank one, for a reader to fill in. */
PlArmyGrade *pl_army_add_grade (PlArmy *self);
PlArmyChoice *pl_army_add_choice (PlArmy *self);
PlPattern *pl_army_add_pattern (PlArmy *self);

/* These return NULL if there is none. @key may be NULL. */
const PlArmyGrade *pl_army_find_grade (const PlArmy *self, const char *id);
const PlArmyChoice *pl_army_find_choice (const PlArmy *self, const char *id);
const PlPattern *pl_army_find_pattern (const PlArmy *self, const char *id);
const PlPattern *pl_armies_find_pattern (const GPtrArray *armies, const char *key);

PlQuality pl_army_grade_quality (const PlArmyGrade *self, int year);

/* An array of PlArmyLine: all the stands of a pattern and its parts in @year. */
GArray *pl_pattern_list_lines (const PlPattern *self, int year);

static inline gboolean
pl_years_include (PlYears years, int year)
{
  return years.first <= year && year <= years.last;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlArmy, pl_army_free)
