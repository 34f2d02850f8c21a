/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shape of a campaign: where each result of each scenario leads, and what it grants. It is kept
 * apart from the scenarios, which cannot change once they are begun.
 *
 * A course is shared, so change only a fresh copy. Its ids are interned strings. */

#pragma once

#include "model/pl-state.h"

typedef struct
{
  const char *next;       /* the id of a scenario or an ending, or NULL */
  int points[PL_N_SIDES]; /* for replacements */
  PlId units[PL_N_SIDES]; /* that come as reinforcements, or 0 */
} PlSequel;

typedef struct
{
  const char *scenario;
  PlSequel sequels[PL_N_RESULTS];
} PlFork;

typedef struct
{
  const char *id;
  char *title;
  char *text;
  PlId winner; /* a side, or 0 for whichever leads the standings */
} PlFinale;

typedef struct
{
  GArray *forks;          /* of PlFork */
  GArray *finales;        /* of PlFinale */
  gboolean is_open_ended; /* it does not end for want of battles */
} PlCourse;

PlCourse *pl_course_new (void);
PlCourse *pl_course_copy (const PlCourse *self);
void pl_course_unref (PlCourse *self);

/* A scenario that has no fork of its own leads nowhere. */
const PlSequel *pl_course_sequel (const PlCourse *self, const char *scenario, PlResult result);

/* Gives @scenario a fork if it has none. */
PlFork *pl_course_edit_fork (PlCourse *self, const char *scenario);

/* Copies the strings. */
PlFinale *
pl_course_add_finale (PlCourse *self, const char *id, const char *title, const char *text);

/* Returns NULL if there is none. @id may be NULL. */
PlFinale *pl_course_find_finale (const PlCourse *self, const char *id);

/* Drops the fork or the ending of this id. A result that led to it leads on to where the same
 * result would have led from there. */
void pl_course_remove (PlCourse *self, const char *id);

/* For a scenario whose forces have changed hands, so that each side's victory still leads where it
 * did. */
void pl_course_swap_sides (PlCourse *self, const char *scenario);

/* Whether any result of @from leads straight to @to. With a NULL @from, any result at all. */
gboolean pl_course_links (const PlCourse *self, const char *from, const char *to);

/* The same by any number of steps, or none. */
gboolean pl_course_reaches (const PlCourse *self, const char *from, const char *to);

/* Whether any result brings @unit as a reinforcement. */
gboolean pl_course_grants (const PlCourse *self, PlId unit);

static inline PlFork *
pl_course_fork (const PlCourse *self, guint index)
{
  return &g_array_index (self->forks, PlFork, index);
}

static inline PlFinale *
pl_course_finale (const PlCourse *self, guint index)
{
  return &g_array_index (self->finales, PlFinale, index);
}

static inline gboolean
pl_sequel_equal (const PlSequel *a, const PlSequel *b)
{
  return a->next == b->next && a->points[0] == b->points[0] && a->points[1] == b->points[1]
         && a->units[0] == b->units[0] && a->units[1] == b->units[1];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlCourse, pl_course_unref)
